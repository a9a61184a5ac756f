package output

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSpreadsheetText(t *testing.T) {
	for text, want := range map[string]string{
		"plain-name": "plain-name", "=1+1": "'=1+1", "@SUM(A1)": "'@SUM(A1)", "\t-2": "' -2", "a;=b": "a;'=b", "a\r=b": `a\r=b`,
	} {
		assert.Equal(t, want, spreadsheetText(text))
	}
}
