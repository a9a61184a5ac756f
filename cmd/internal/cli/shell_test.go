package cli

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestShellWord(t *testing.T) {
	for word, want := range map[string][2]string{
		"команды/a-1.txt": {"команды/a-1.txt", "команды/a-1.txt"},
		"":                {`""`, `""`},
		"@list":           {`"@list"`, `"@list"`},
		"Ann's (1), b&c":  {`"Ann's (1), b&c"`, `"Ann's (1), b&c"`},
		"$(it's)":         {`'$(it'\''s)'`, `'$(it''s)'`},
		"“a” ’b":          {`'“a” ’b'`, `'“a” ’’b'`},
	} {
		assert.Equal(t, want, [2]string{shellWord(word, false), shellWord(word, true)})
	}
}

func TestShGivesTheWordsBack(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	words := []string{""}
	for r := ' '; r <= '~'; r++ {
		words = append(words, string(r), "a"+string(r)+"b c")
	}
	out, err := exec.Command("sh", "-c", `printf '%s\n' `+ShellCommand(words...)).Output()
	require.NoError(t, err)
	assert.Equal(t, strings.Join(words, "\n")+"\n", string(out))
}
