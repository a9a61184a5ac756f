//go:build unix

package main

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOrganiserLinkReplacesTheOldOne(t *testing.T) {
	t.Parallel()
	db := contestPath(t)
	s := startServer(t, db, "--rounds", endlessRounds, "walker", "sparring")
	s.get("/organiser", s.organiser)

	link := stdoutOf(t, "rw1tour", "organiser-link", "--db", db)
	whileRunning := tokenIn(link)
	assert.Equal(t, s.url+"/enter?token="+whileRunning+"\n", link)
	s.expect(http.StatusUnauthorized, getRequest("/organiser", s.organiser))
	s.join("ann") // a later write must not bring the old one back
	s.get("/organiser", whileRunning)
	s.stop()

	whileStopped := tokenIn(stdoutOf(t, "rw1tour", "organiser-link", "--db", db))
	s = startServer(t, db)
	assert.Empty(t, s.organiser)
	s.expect(http.StatusUnauthorized, getRequest("/organiser", whileRunning))
	s.get("/organiser", whileStopped)
}

func TestARestartKeepsTheCodeAndTheFreshSeed(t *testing.T) {
	t.Parallel()
	db := contestPath(t)
	s := startServer(t, db, "--seed", "fresh")
	drawn, seed := s.joinCode, s.table(provisionalPath).Seed
	assert.NotEqualValues(t, 1, seed)
	s.kill()

	s = startServer(t, db, "--seed", "fresh")
	assert.Equal(t, drawn, s.joinCode)
	assert.Equal(t, seed, s.table(provisionalPath).Seed)
	oldJoin := s.joinRequest("ann")
	s.kill()

	s = startServer(t, db, "--join-code", "class 7b", "--seed", "5")
	assert.EqualValues(t, 5, s.table(provisionalPath).Seed)
	s.expect(http.StatusForbidden, oldJoin)
	s.kill()

	s = startServer(t, db, "--seed", "fresh")
	assert.Equal(t, "class 7b", s.joinCode)
	assert.Equal(t, seed, s.table(provisionalPath).Seed)
	s.join("ann")
}

func TestOtherConditionsKeepTheBattlesThatStillCount(t *testing.T) {
	t.Parallel()
	db, sources := contestPath(t), threeSpenders()
	s := startServer(t, db, "--rounds", "3")
	s.enter(sources)
	s.organise("official", nil)
	official := s.awaitComplete(officialPath(1))
	s.stop()
	for _, options := range [][]string{
		{"--rounds", "70"}, {"--rounds", "70", "--maps", "open,generated"}, {"--rounds", "20", "--maps", "open,generated"},
	} {
		s = startServer(t, db, options...)
		requireSameAsRun(t, s.awaitComplete(provisionalPath), sources, options...)
		assert.Equal(t, official, s.table(officialPath(1)))
		s.stop()
	}

	// This server is stopped once it has recorded its league, so what the file then has was kept, and not played again.
	s = startServer(t, db, "--rounds", endlessRounds, "--maps", "maze,generated,open")
	assert.GreaterOrEqual(t, s.table(provisionalPath).Battles, int64(3*2*20*2))
	s.await("the new league", func() bool { return s.table(provisionalPath).Maps[0].Battles > 0 })
	s.stop()
	again := standings(t, "run", "--db", db, "--entrants", entrantsFolder(t, sources), "--rounds", "20", "--maps", "open,generated")
	assert.Zero(t, again.Played)
}

func TestAServedFileHasNoSecondWriter(t *testing.T) {
	t.Parallel()
	db := contestPath(t)
	s := startServer(t, db, "walker", "sparring")
	for _, command := range []*exec.Cmd{
		serveCommand(db, "--join-code", "other"), exec.Command("rw1tour", "run", "walker", "sparring", "--db", db), exec.Command("rw1tour", "prune", "--db", db),
	} {
		assert.Contains(t, refusalOf(t, command), "another process is writing")
	}
	s.join("ann")
	s.stop()
	assert.Equal(t, s.joinCode, startServer(t, db).joinCode)
}

func TestAPortInUseCreatesNoDatabase(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	db := contestPath(t)
	assert.Contains(t, refusalOf(t, serveCommand(db, "--listen", listener.Addr().String())), "choose another HOST:PORT with --listen")
	files, err := os.ReadDir(filepath.Dir(db))
	require.NoError(t, err)
	assert.Empty(t, files)
}

func TestAFirstStartThatFailsKeepsTheLinkForTheNext(t *testing.T) {
	t.Parallel()
	db := contestPath(t)
	assert.Contains(t, refusalOf(t, serveCommand(db, "--max-entrants", "1", "walker", "sparring")), "over the limit on entrants")
	assert.Contains(t, refusalOf(t, serveCommand(db, "--field", "3x3", "wolves")), "The team wolves cannot play here")
	s := startServer(t, db)
	s.get("/organiser", s.organiser)
}
