//go:build unix

package main

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// limitFiles makes every write of the server fail beyond an offset in its file. Unlike
// a small disk, that needs no root.
func (s *serverProcess) limitFiles(size uint64) {
	s.t.Helper()
	var limit unix.Rlimit
	require.NoError(s.t, unix.Getrlimit(unix.RLIMIT_FSIZE, &limit))
	limit.Cur = min(size, limit.Max)
	require.NoError(s.t, unix.Prlimit(s.command.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func (s *serverProcess) fillDisk() { s.limitFiles(0) }
func (s *serverProcess) freeDisk() { s.limitFiles(unix.RLIM_INFINITY) }

func startOnFullDisk(t *testing.T, db string, options ...string) *serverProcess {
	t.Helper()
	s := launchServer(t, exec.Command("sh", append([]string{"-c", `ulimit -S -f 0 && exec "$@"`, "sh"}, serveCommand(db, options...).Args...)...))
	s.awaitInvitation()
	return s
}

func (s *serverProcess) awaitHealth(status int) {
	s.t.Helper()
	s.await("the health "+http.StatusText(status), func() bool { return s.send(getRequest("/healthz", "")).status == status })
}

func (s *serverProcess) expectNoRoom(db string, r contestRequest) {
	s.t.Helper()
	body := s.expect(http.StatusInsufficientStorage, r).body
	assert.NotContains(s.t, body, filepath.Base(db))
	assert.NotContains(s.t, body, os.TempDir())
	if strings.HasPrefix(r.path, "/api/") {
		body = decoded[struct{ Message string }](s.t, body).Message
	}
	assert.Contains(s.t, body, "disk is full")
}

func TestAFullDiskRefusesChangesAndRecovers(t *testing.T) {
	t.Parallel()
	db, sources, options := contestPath(t), threeSpenders(), []string{"--rounds", "5", "--ticks", "300"}
	s := startServer(t, db, options...)
	ann := s.enter(sources)["ann"]
	s.awaitLog(`"the provisional table is complete","teams":3`)
	before := s.get(provisionalPath, "")

	s.fillDisk()
	s.expectNoRoom(db, s.organiserRequest("official", nil))
	s.expect(http.StatusServiceUnavailable, getRequest("/healthz", ""))
	s.expectNoRoom(db, submitRequest(ann, spenderSource(900)))
	s.expectNoRoom(db, s.joinRequest("dee"))
	s.expectNoRoom(db, getRequest("/organiser/backup", s.organiser))
	assert.NotContains(t, s.expect(http.StatusServiceUnavailable, getRequest("/healthz", "")).body, filepath.Base(db))
	assert.Equal(t, before, s.get(provisionalPath, ""))
	assert.Contains(t, s.get("/entry", ann), "Version 1, playing")
	assert.Equal(t, sources["ann"], s.get("/entry/versions/1/download", ann))
	for _, page := range []string{"/", "/table/", "/official/", "/organiser"} {
		s.get(page, s.organiser)
	}
	requireVerifies(t, db)

	s.freeDisk()
	s.awaitHealth(http.StatusOK)
	sources["dee"] = spenderSource(5)
	s.submit(s.join("dee"), sources["dee"])
	s.organise("official", nil)
	requireSameAsRun(t, s.awaitComplete(officialPath(1)), sources, options...)
	s.stop()
	requireVerifies(t, db)
}

func TestADiskThatFillsDuringACommitKeepsTheEarlierVersion(t *testing.T) {
	t.Parallel()
	db, sources := contestPath(t), threeSpenders()
	s := startServer(t, db)
	ann := s.enter(sources)["ann"]
	s.awaitLog(`"the provisional table is complete","teams":3`)
	info, err := os.Stat(db)
	require.NoError(t, err)

	// The journal fits, so the file is partly overwritten before it fails to grow.
	s.limitFiles(uint64(info.Size()))
	large := spenderSource(900) + strings.Repeat("% padding\n", 30_000)
	s.expectNoRoom(db, submitRequest(ann, large))
	assert.Contains(t, s.get("/entry", ann), "Version 1, playing")
	assert.Equal(t, sources["ann"], s.get("/entry/versions/1/download", ann))
	requireVerifies(t, db)

	s.freeDisk()
	s.submit(ann, large)
	assert.Equal(t, large, s.get("/entry/versions/2/download", ann))
}

func TestAServerStartsOnAFullDisk(t *testing.T) {
	t.Parallel()
	db, sources, options := contestPath(t), threeSpenders(), []string{"--ticks", "300", "--seed", "fresh", "walker"}
	first := startServer(t, db, options...)
	ann := first.enter(sources)["ann"]
	first.stop()

	// It has another port, and more to play.
	options = append(options, "--rounds", "5")
	s := startOnFullDisk(t, db, options...)
	s.awaitHealth(http.StatusServiceUnavailable)
	s.expectNoRoom(db, submitRequest(ann, spenderSource(900)))
	assert.Equal(t, sources["ann"], s.get("/entry/versions/1/download", ann))
	assert.Equal(t, []string{"ann", "bob", "cy", "walker"}, teamNames(s.table(provisionalPath)))

	s.freeDisk()
	s.awaitHealth(http.StatusOK)
	requireSameAsRun(t, s.awaitComplete(provisionalPath), sources, "--ticks", "300", "--rounds", "5", "walker")
	assert.Contains(t, stdoutOf(t, "rw1tour", "organiser-link", "--db", db), s.url+"/enter")
	s.stop()
	requireVerifies(t, db)
}

func TestABusyServerFindsThatThereIsRoomAgain(t *testing.T) {
	t.Parallel()
	start := func(t *testing.T) (s *serverProcess, db string) {
		t.Parallel()
		db = contestPath(t)
		s = startServer(t, db, "--rounds", endlessRounds, "walker", "sparring")
		s.await("a battle", func() bool { return s.table(provisionalPath).Battles > 0 })
		return s, db
	}
	t.Run("after a change has failed", func(t *testing.T) {
		s, db := start(t)
		s.fillDisk()
		s.expectNoRoom(db, s.joinRequest("ann"))
		s.freeDisk()
		s.awaitHealth(http.StatusOK)
	})
	t.Run("after play has failed, with two tables in turn", func(t *testing.T) {
		s, _ := start(t)
		s.organise("official", nil)
		s.fillDisk()
		s.awaitHealth(http.StatusServiceUnavailable)
		s.freeDisk()
		s.awaitHealth(http.StatusOK)
	})
}
