package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTutorial(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	follow(t, "tutorial.md", folder)

	listing := "```rw1 scout.rw1\n" + read(t, filepath.Join(folder, "scout.rw1")) + "```\n"
	require.Contains(t, read(t, filepath.Join(root, "docs", "tutorial.md")), listing, "the tutorial lists the finished robot")
}

func TestTuningPage(t *testing.T) {
	t.Parallel()
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round differently, which can lead the search another way")
	}
	follow(t, "tuning.md", t.TempDir())
}

func TestRobotsPage(t *testing.T) {
	t.Parallel()
	follow(t, "robots.md", root)
}

var (
	// fence matches a code block, with its language, file name and body.
	fence = regexp.MustCompile("(?ms)^```(\\w*) ?(\\S*)\n(.*?)^```$")

	// copyRequest matches a sentence that asks the reader to copy a file.
	copyRequest = regexp.MustCompile("[Cc]opy\\s`(\\S+)`\\sto\\s`(\\S+)`")
)

// follow does in a folder what a page tells its reader to do, in the page's order.
func follow(t *testing.T, page, folder string) {
	t.Helper()
	text := read(t, filepath.Join(root, "docs", page))
	blocks := fence.FindAllStringSubmatch(text, -1)
	require.NotEmpty(t, blocks)
	require.Len(t, blocks, strings.Count(text, "\n```")/2, "every code block is recognised")
	proseBefore := fence.Split(text, -1)
	for i, block := range blocks {
		for _, request := range copyRequest.FindAllStringSubmatch(proseBefore[i], -1) {
			write(t, filepath.Join(folder, request[2]), read(t, filepath.Join(folder, request[1])))
		}
		followBlock(t, folder, block[1], block[2], block[3])
	}
}

// followBlock carries out one code block. A console block holds commands, each
// with some lines of its output. A diff block changes the file that it names. Any
// other block that names a file creates that file or, if earlier steps have built
// the file, must equal it.
func followBlock(t *testing.T, folder, language, name, body string) {
	t.Helper()
	require.NotEmpty(t, language, "this code block does not name its language:\n%s", body)
	path := filepath.Join(folder, name)
	switch {
	case language == "console":
		for _, example := range strings.Split("\n"+body, "\n$ ")[1:] {
			lines := strings.Split(strings.TrimSpace(example), "\n")
			run(t, folder, lines[0], lines[1:])
		}
	case name == "":
	case language == "diff":
		write(t, path, patched(t, read(t, path), body))
	case exists(path):
		require.Equal(t, read(t, path), body, "the listing of %s differs from what the steps built", name)
	default:
		write(t, path, body)
	}
}

// run checks that a command succeeds, and prints the wanted lines in their order.
func run(t *testing.T, folder, line string, wanted []string) {
	t.Helper()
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

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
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
