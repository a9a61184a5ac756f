package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTutorial(t *testing.T) {
	t.Parallel()
	follow(t, "tutorial.md", t.TempDir())
}

func TestRobotsPage(t *testing.T) {
	t.Parallel()
	follow(t, "robots.md", root)
}

var fence = regexp.MustCompile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```$")

// follow does in a folder what a page tells its reader to do. A code block with
// a file name after its language is that file, or in diff a change to it. A
// console block is commands, each with some lines of its output.
func follow(t *testing.T, page, folder string) {
	t.Helper()
	text := read(t, filepath.Join(root, "docs", page))
	blocks := fence.FindAllStringSubmatch(text, -1)
	require.NotEmpty(t, blocks)
	require.Len(t, blocks, strings.Count(text, "\n```")/2, "every code block names its language")
	for _, block := range blocks {
		language, name, body := block[1], block[2], block[3]
		path := filepath.Join(folder, name)
		switch {
		case language == "console":
			for _, session := range strings.Split("\n"+body, "\n$ ")[1:] {
				lines := strings.Split(strings.TrimSpace(session), "\n")
				run(t, folder, lines[0], lines[1:])
			}
		case language == "diff":
			write(t, path, patched(t, read(t, path), body))
		case name != "":
			write(t, path, body)
		}
	}
}

// run checks that a command succeeds, and prints the wanted lines in their order.
func run(t *testing.T, folder, line string, wanted []string) {
	t.Helper()
	if words := strings.Fields(line); words[0] == "cp" {
		write(t, filepath.Join(folder, words[2]), read(t, filepath.Join(folder, words[1])))
		return
	}
	output, err := command(t, folder, line).CombinedOutput()
	require.NoError(t, err, "%s\n%s", line, output)
	rest := strings.Split(string(output), "\n")
	for _, want := range wanted {
		if want == "" || want == "..." {
			continue
		}
		at := slices.Index(rest, want)
		require.GreaterOrEqual(t, at, 0, "%s does not print\n%s\nbut\n%.4000s", line, want, output)
		rest = rest[at+1:]
	}
}

// patched applies the hunks of a diff, which lines of @@ separate. A hunk that
// only adds goes at the end.
func patched(t *testing.T, text, diff string) string {
	t.Helper()
	for hunk := range strings.SplitSeq(diff, "@@\n") {
		var before, after strings.Builder
		for line := range strings.Lines(hunk) {
			if line[0] != '+' {
				before.WriteString(line[1:])
			}
			if line[0] != '-' {
				after.WriteString(line[1:])
			}
		}
		if before.Len() == 0 {
			text += after.String()
			continue
		}
		require.Equal(t, 1, strings.Count(text, before.String()), "places that this hunk fits:\n%s", hunk)
		text = strings.Replace(text, before.String(), after.String(), 1)
	}
	return text
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
}
