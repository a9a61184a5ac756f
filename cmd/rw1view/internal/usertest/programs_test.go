//go:build linux

package usertest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// signalTimeout is how long a signal may take on a very busy machine.
const signalTimeout = 2 * time.Minute

// buildFolder holds the programs, each built once for all the tests.
var buildFolder string

func TestMain(m *testing.M) {
	var err error
	buildFolder, err = os.MkdirTemp("", "rw1-usertest-")
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	defer os.RemoveAll(buildFolder)
	m.Run()
}

// build returns the path of a program. Those with the same tag share a folder.
func build(t *testing.T, program, tag string) string {
	t.Helper()
	path := filepath.Join(buildFolder, "bin"+tag, program)
	if _, err := os.Stat(path); err == nil {
		return path
	}
	compile := exec.Command("go", "build", "-buildvcs=false", "-tags", tag, "-o", path, "github.com/rw1g/rw1/cmd/"+program)
	if tag != "" {
		compile.Env = append(os.Environ(), "CGO_ENABLED=1")
	}
	out, err := compile.CombinedOutput()
	lacksC := strings.Contains(string(out), "No such file") || strings.Contains(string(out), "C compiler")
	if err != nil && tag != "" && lacksC && os.Getenv("RW1_FULL_TESTS") == "" {
		t.Skip("the window needs a C compiler and the X11 headers")
	}
	require.NoError(t, err, "%s", out)
	return path
}

// The walker stays in the middle of its field, and each of its lines takes a tick.
var (
	walker = "ROBOT \"Ходок <b>\"\nSTART:\n" + strings.Repeat("  n = n + 1\n", 38) + "END\n"
	duel   = []string{"walker.rw1", "idler.rw1", "--map", "room.map", "--ticks", "1000", "--seed", "1"}
)

// duelFolder returns a folder with the files of the duel.
func duelFolder(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	write(t, folder, "walker.rw1", walker)
	write(t, folder, "idler.rw1", "ROBOT \"</script><img src=x onerror=alert(1)>\"\nSTART:\nLEFT\nEND\n")
	write(t, folder, "room.map", strings.Repeat(".....\n", 5)+"start 2 2 east\nstart 0 0 south\n")
	return folder
}

func write(t *testing.T, folder, name, text string) {
	t.Helper()
	path := filepath.Join(folder, name)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o777))
}

// named returns the walker under another name.
func named(name string) string { return strings.Replace(walker, "Ходок <b>", name, 1) }

// command returns a program that has no display but one that env gives it.
func command(t *testing.T, folder string, env []string, words ...string) *exec.Cmd {
	c := exec.CommandContext(t.Context(), words[0], words[1:]...)
	c.Dir, c.WaitDelay = folder, signalTimeout
	c.Env = append(append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "BROWSER="), env...)
	return c
}

func output(t *testing.T, c *exec.Cmd) string {
	t.Helper()
	out, err := c.CombinedOutput()
	require.NoError(t, err, "%s", out)
	return string(out)
}

// ended marks the end of what look returns with a full stop, so that await can look for the end.
func ended(look func() string) func() string { return func() string { return look() + "." } }

// await waits until what look returns holds some text.
func await(t *testing.T, text string, look func() string) {
	t.Helper()
	deadline := time.Now().Add(signalTimeout)
	for seen := look(); !strings.Contains(seen, text); seen = look() {
		require.True(t, time.Now().Before(deadline), "waited for %q, and still see %q", text, seen)
		time.Sleep(20 * time.Millisecond)
	}
}
