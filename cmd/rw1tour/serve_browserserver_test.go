//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// browserServer is an rw1tour serve on loopback, which lives at most as long as its test.
type browserServer struct {
	url, joinCode, organiserLink string
	listen                       string // differs from the host of url behind a proxy
	db, log                      string // paths

	process *exec.Cmd
}

// startBrowserServer starts a new contest. Its own --db and --listen override any in args.
func startBrowserServer(t *testing.T, args ...string) *browserServer {
	t.Helper()
	folder := t.TempDir()
	s := &browserServer{db: filepath.Join(folder, "contest.db"), log: filepath.Join(folder, "stderr")}
	stdout, err := os.Create(filepath.Join(folder, "stdout"))
	require.NoError(t, err)
	defer stdout.Close()
	stderr, err := os.Create(s.log)
	require.NoError(t, err)
	defer stderr.Close()

	s.process = exec.Command("rw1tour", append(append([]string{"serve"}, args...), "--db", s.db, "--listen", "127.0.0.1:0", "--jobs", "1")...)
	s.process.Stdout, s.process.Stderr = stdout, stderr
	require.NoError(t, s.process.Start())
	t.Cleanup(s.stop)

	// With --open-code, a checkout that has no built player builds one first.
	find := func(path, pattern string) (found string) {
		require.EventuallyWithT(t, func(attempt *assert.CollectT) {
			text, err := os.ReadFile(path)
			require.NoError(attempt, err)
			require.Regexp(attempt, pattern, string(text))
			found = regexp.MustCompile(pattern).FindStringSubmatch(string(text))[1]
		}, 3*time.Minute, 20*time.Millisecond)
		return found
	}
	s.listen = find(s.log, `"listen":"(.+?)"`)
	s.url = find(stdout.Name(), `The contest is at (\S+)\n`)
	s.joinCode = find(stdout.Name(), `The code to join with: (\S+)\n`)
	s.organiserLink = find(stdout.Name(), `(\S+token=\S+)\n`)
	return s
}

// stop waits until the server has ended. A second call does nothing.
func (s *browserServer) stop() {
	_ = s.process.Process.Signal(syscall.SIGTERM)
	_ = s.process.Wait()
}
