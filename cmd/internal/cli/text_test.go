package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/cli"
)

const hostile = "Волк\x1b[2J\r\n\x7f\u009b\u202e\U000e0001"

func TestPrintable(t *testing.T) {
	assert.Equal(t, `Волк\x1b[2J\r\n\x7f\u009b\u202e\U000e0001`, cli.Printable(hostile))
	assert.Equal(t, "a b\ufffd", cli.Printable("a\tb\x9b"))
}

func TestJSONIsSafeAndLosesNothing(t *testing.T) {
	var out strings.Builder
	require.NoError(t, cli.WriteJSON(&out, hostile))
	assert.Equal(t, `"Волк\u001b[2J\r\n\u007f\u009b\u202e\udb40\udc01"`+"\n", out.String())
	var back string
	require.NoError(t, json.Unmarshal([]byte(out.String()), &back))
	assert.Equal(t, hostile, back)
}

func TestTableLinesUpWideAndHostileText(t *testing.T) {
	table := cli.NewTable("lr")
	table.Add("狼", "1")
	table.Add("e\u0301", "22")
	table.Add("\a", "333", "4")
	var out strings.Builder
	table.Write(&out)
	assert.Equal(t, "狼    1\ne\u0301    22\n\\a  333  4\n", out.String())
}
