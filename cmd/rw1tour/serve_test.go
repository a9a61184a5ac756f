//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// endlessRounds is more than a test's server can play.
const endlessRounds = "10000000"

// serverProcess is a running 'rw1tour serve', which ends with its test.
type serverProcess struct {
	t           testing.TB
	command     *exec.Cmd
	stdout, log processOutput
	exited      chan struct{}

	url, joinCode string
	organiser     string // the token, if this start printed it or the test has passed it on
}

// processOutput can be read while a process writes to it.
type processOutput struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (o *processOutput) Write(data []byte) (int, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.Write(data)
}

func (o *processOutput) String() string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.String()
}

func contestPath(t testing.TB) string { return filepath.Join(t.TempDir(), "contest.db") }

func serveCommand(db string, options ...string) *exec.Cmd {
	return exec.Command("rw1tour", append([]string{"serve", "--db", db, "--listen", "127.0.0.1:0", "--jobs", "1"}, options...)...)
}

// launchServer does not wait for the server to be ready.
func launchServer(t testing.TB, command *exec.Cmd) *serverProcess {
	t.Helper()
	s := &serverProcess{t: t, command: command, exited: make(chan struct{})}
	command.Stdout, command.Stderr = &s.stdout, &s.log
	require.NoError(t, command.Start())
	go func() {
		_ = command.Wait() // the exit code is in ProcessState
		close(s.exited)
	}()
	t.Cleanup(s.kill)
	return s
}

func startServer(t *testing.T, db string, options ...string) *serverProcess {
	t.Helper()
	s := launchServer(t, serveCommand(db, options...))
	s.awaitInvitation()
	return s
}

var (
	invitationPattern = regexp.MustCompile(`(?s)^The contest is at (\S+)/\n.*The code to join with: ([^\n]+)\n.*(token=\w+|organiser-link .*)\n`)
	tokenPattern      = regexp.MustCompile(`/enter\?token=(\w+)`)
)

// tokenIn returns the token of the first secret link in a text, or "".
func tokenIn(text string) string {
	if match := tokenPattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

func (s *serverProcess) awaitInvitation() {
	s.t.Helper()
	s.await("the invitation", func() bool { return invitationPattern.MatchString(s.stdout.String()) })
	match := invitationPattern.FindStringSubmatch(s.stdout.String())
	s.url, s.joinCode, s.organiser = match[1], match[2], tokenIn(match[0])
}

func (s *serverProcess) organiserLink() string { return s.url + "/enter?token=" + s.organiser }

// listenAddress differs from the host of url behind a proxy.
func (s *serverProcess) listenAddress() string {
	s.t.Helper()
	s.awaitLog(`"msg":"serving"`)
	return regexp.MustCompile(`"listen":"(.+?)"`).FindStringSubmatch(s.log.String())[1]
}

// await runs the condition on the test's goroutine, so that it may use require. It is patient,
// since with --open-code a checkout that has no built player builds one first.
func (s *serverProcess) await(what string, holds func() bool) {
	s.t.Helper()
	for giveUp := time.After(3 * time.Minute); !holds(); {
		select {
		case <-s.exited:
			require.True(s.t, holds(), "the server ended before %s:\n%s", what, &s.log)
			return
		case <-giveUp:
			s.t.Fatalf("gave up waiting for %s:\n%s", what, &s.log)
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func (s *serverProcess) awaitLog(text string) {
	s.t.Helper()
	s.await(text, func() bool { return strings.Contains(s.log.String(), text) })
}

func (s *serverProcess) kill() {
	_ = s.command.Process.Kill() // it may have ended
	<-s.exited
}

func (s *serverProcess) terminate() {
	s.t.Helper()
	require.NoError(s.t, s.command.Process.Signal(syscall.SIGTERM))
}

func (s *serverProcess) awaitSuccess() {
	s.t.Helper()
	s.await("its end", func() bool {
		select {
		case <-s.exited:
			return true
		default:
			return false
		}
	})
	require.Zero(s.t, s.command.ProcessState.ExitCode(), s.log.String())
}

func (s *serverProcess) stop() {
	s.t.Helper()
	s.terminate()
	s.awaitSuccess()
}

// refusalOf runs a command that must exit with 1, and returns all that it printed.
func refusalOf(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	s := launchServer(t, command)
	s.await("a refusal", func() bool { return strings.Contains(s.log.String(), "\n") })
	require.NotContains(t, s.log.String(), `"msg":`, "it is serving")
	<-s.exited
	require.Equal(t, 1, command.ProcessState.ExitCode(), s.log.String())
	return s.stdout.String() + s.log.String()
}
