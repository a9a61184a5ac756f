package manual

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// unixOnly is the language of a code block whose commands are only for a Unix shell.
const unixOnly = "bash"

var (
	codeSpan     = regexp.MustCompile("`([^`]+)`")
	programCall  = regexp.MustCompile(`^(rw1(comp|duel|tour|view)|go|make)\s`)
	doubleQuoted = regexp.MustCompile(`"[^"]*"`)
)

// unportable describes the syntax that sh, cmd and PowerShell do not all accept.
var unportable = []struct {
	syntax  *regexp.Regexp
	problem string
}{
	{regexp.MustCompile(`(^|\s)@`), "PowerShell takes a word that begins with @ for its own syntax"},
	{regexp.MustCompile(`'`), "cmd has no single quotes"},
	{regexp.MustCompile(`(^|\s)#`), "cmd has no # comments"},
}

func TestCommandsPasteIntoEveryShell(t *testing.T) {
	t.Parallel()
	pages, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for _, page := range append(pages, filepath.Join(root, "README.md")) {
		for _, line := range commandsIn(read(t, page)) {
			assert.Empty(t, shellProblems(line), "%s: %s", filepath.Base(page), line)
		}
	}
}

func TestCommandsIn(t *testing.T) {
	t.Parallel()
	page := strings.Join([]string{
		"Run `rw1duel a\nb`, but not `rw1duel` or `@weak`.",
		"```sh\ncd teams\n```",
		"```console\n$ rw1tour run\n#  Team\n```",
		"```\nrw1comp FILE\n% a comment\n```",
		"```bash\nrw1tour merge 'a b.db'\n```",
		"| `go test .` | Tests. |",
	}, "\n\n")
	assert.Equal(t, []string{"cd teams", "rw1tour run", "rw1comp FILE", "rw1duel a\nb", "go test ."}, commandsIn(page))
}

func TestShellProblems(t *testing.T) {
	t.Parallel()
	for line, want := range map[string][]string{
		`go test -run "^$"`:           nil,
		`rw1duel "Ann's #1.rw1" a#b`:  nil,
		`go test -run '^$'`:           {"cmd has no single quotes"},
		`rw1duel "@list.txt" a@b.txt`: nil,
		`rw1duel @list.txt`:           {"PowerShell takes a word that begins with @ for its own syntax"},
		`rw1duel mine # watch`:        {"cmd has no # comments"},
	} {
		assert.Equal(t, want, shellProblems(line), line)
	}
}

// commandsIn returns the commands of a page that are meant for every shell: first
// those in code blocks, and then those in the text.
func commandsIn(page string) []string {
	var commands []string
	for _, block := range fence.FindAllStringSubmatch(page, -1) {
		commands = append(commands, commandsInBlock(block[1], block[3])...)
	}
	for _, span := range codeSpan.FindAllStringSubmatch(fence.ReplaceAllString(page, ""), -1) {
		if programCall.MatchString(span[1]) {
			commands = append(commands, span[1])
		}
	}
	return commands
}

func commandsInBlock(language, body string) []string {
	if language == unixOnly {
		return nil
	}
	var commands []string
	for line := range strings.Lines(body) {
		typed, prompted := strings.CutPrefix(strings.TrimSpace(line), "$ ")
		if language == "sh" || prompted || programCall.MatchString(typed) {
			commands = append(commands, typed)
		}
	}
	return commands
}

// shellProblems returns the reasons why some shell would misread a command.
func shellProblems(line string) []string {
	unquoted := doubleQuoted.ReplaceAllString(line, `""`)
	var problems []string
	for _, rule := range unportable {
		if rule.syntax.MatchString(unquoted) {
			problems = append(problems, rule.problem)
		}
	}
	return problems
}
