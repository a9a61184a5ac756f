package lang_test

import (
	"encoding/json"
	"flag"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/help"
)

var update = flag.Bool("update", false, "write the tables of package help into the manual")

const keywords = ast.CommandWords + " " + ast.HeaderWords + " " + ast.StructuredWords + " " + ast.ContextualWords +
	" MOD EYE GUN HIT X Y D N K R T E M I S"

func page(t *testing.T, name string) string {
	text, err := os.ReadFile("../docs/" + name)
	require.NoError(t, err)
	return string(text)
}

func TestTheManualHasTheHelp(t *testing.T) {
	for group, name := range map[help.Group]string{
		help.Header: "language.md", help.Registers: "language.md", help.Commands: "language.md", help.Statements: "language-2.md",
		help.Extensions: "extensions.md",
	} {
		opening, closing := "<!-- "+string(group)+" -->\n\n", "\n<!-- end -->"
		before, rest, found := strings.Cut(page(t, name), opening)
		require.True(t, found, group)
		table, after, _ := strings.Cut(rest, closing)
		if *update {
			require.NoError(t, os.WriteFile("../docs/"+name, []byte(before+opening+help.Table(group)+closing+after), 0o644))
			continue
		}
		assert.Equal(t, help.Table(group), table, "run: go test ./lang -run Manual -update")
	}
}

func TestEveryKeywordHasHelpAndColour(t *testing.T) {
	grammar, err := os.ReadFile("../cmd/vscode/rw1.tmLanguage.json")
	require.NoError(t, err)
	require.True(t, json.Valid(grammar))
	for word := range strings.FieldsSeq(keywords) {
		assert.NotEmpty(t, help.About(word), word)
		assert.Regexp(t, `[(|+b]`+word+`[)|\\]`, string(grammar))
	}
}

func TestTheManualsRobotsHaveNoWarnings(t *testing.T) {
	robots := regexp.MustCompile("(?s)```rw1\n(.*?)```").FindAllStringSubmatch(page(t, "language.md")+page(t, "language-2.md")+page(t, "extensions.md"), -1)
	require.NotEmpty(t, robots)
	for _, robot := range robots {
		_, _, err := lang.Compile("manual.rw1", []byte(robot[1]), lang.Options{Strict: true})
		assert.NoError(t, err)
	}
}

func TestTheManualsCosts(t *testing.T) {
	rows := regexp.MustCompile("(?m)^\\| `(.*)` \\| (\\d+) \\|$").FindAllStringSubmatch(page(t, "language-2.md")+page(t, "extensions.md"), -1)
	require.NotEmpty(t, rows)
	for _, row := range rows {
		program := compile(t, "robot \"a\"\n+rw1_std.rwi\ndef row[4]\ndef grid[4][4]\n"+
			"sum(a, b) { return a + b }\ninline twice(a) { return a * 2 }\nmain() { "+row[1]+" }")
		assert.Equal(t, row[2], strconv.Itoa(run(t, program, nil).ticks), row[1])
	}
}
