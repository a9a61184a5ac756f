//go:build unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/summary"
)

func TestAnInterruptedTuningGivesItsValuesAndWritesNothing(t *testing.T) {
	const source = "robot \"a\"\nconst odds = 500 // tune 0..900\nmain() { if (R < odds) send 0 0 }\n"
	robot := filepath.Join(t.TempDir(), "a.rw1")
	require.NoError(t, os.WriteFile(robot, []byte(source), 0o644))
	endless := exec.Command("rw1tour", "tune", robot, "--against", robot, "--budget", "1000000000", "--seed", "fresh", "--write", "--json")
	var stdout strings.Builder
	endless.Stdout = &stdout
	stderr, err := endless.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, endless.Start())
	t.Cleanup(func() { _ = endless.Process.Kill() })

	// The seed is announced once the signal is being caught.
	messages := bufio.NewScanner(stderr)
	require.True(t, messages.Scan())
	require.NoError(t, endless.Process.Signal(syscall.SIGINT))
	require.True(t, messages.Scan())
	assert.Contains(t, messages.Text(), "the best values so far, and nothing was written")
	require.Error(t, endless.Wait())
	assert.Equal(t, 130, endless.ProcessState.ExitCode())

	tuning := decoded[summary.Tuning](t, stdout.String())
	assert.True(t, tuning.Interrupted)
	assert.Contains(t, tuning.Values, "odds")
	after, err := os.ReadFile(robot)
	require.NoError(t, err)
	assert.Equal(t, source, string(after))
}
