//go:build unix

package main

import (
	"context"
	"flag"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/rw1g/rw1/tournaments"
)

var readCount = flag.Int("reads", 6, "how many times TestReadersOfABusyServerFindNoDamage runs each command")

var busyOptions = []string{"--rounds", "20", "--ticks", "300", "walker", "sparring"}

// keepChanging has entrants change the contest until stop is called, or the test ends.
func keepChanging(s *serverProcess) (stop func()) {
	ctx, cancel := context.WithCancel(s.t.Context())
	var entrants errgroup.Group
	for _, p := range newRandomEntrants(4, 1) {
		entrants.Go(func() (err error) {
			for err == nil && ctx.Err() == nil {
				err = p.act(s)
				time.Sleep(20 * time.Millisecond) // to bound the load
			}
			return err
		})
	}
	stop = func() {
		cancel()
		require.NoError(s.t, entrants.Wait(), s.log.String())
	}
	s.t.Cleanup(stop)
	s.await("some teams", func() bool { return len(s.table(provisionalPath).Standings) > 3 })
	return stop
}

func TestABackupOfABusyServerCanBeServed(t *testing.T) {
	t.Parallel()
	s := startServer(t, contestPath(t), busyOptions...)
	ann := s.enter(threeSpenders())["ann"]
	s.organise("official", nil)
	official := s.awaitComplete(officialPath(1))
	stopChanging := keepChanging(s)
	var backups []string
	for range 3 {
		s.expect(http.StatusOK, submitRequest(ann, spenderSource(len(backups))))
		backup := contestPath(t)
		require.NoError(t, os.WriteFile(backup, []byte(s.get("/organiser/backup", s.organiser)), 0o666))
		backups = append(backups, backup)
	}
	stopChanging()
	s.stop()

	for i, backup := range backups {
		requireVerifies(t, backup)
		restored := startServer(t, backup, busyOptions...)
		assert.Equal(t, s.joinCode, restored.joinCode)
		restored.get("/organiser", s.organiser)
		assert.Equal(t, spenderSource(i), restored.get(fmt.Sprintf("/entry/versions/%d/download", i+2), ann))
		assert.Equal(t, official, restored.table(officialPath(1)))
		restored.awaitComplete(provisionalPath)
		restored.stop()
	}
}

func TestVerifyDoesNotTakeANewTeamForOneThatHasLeft(t *testing.T) {
	t.Parallel()
	db := contestPath(t)
	// The file has more blocks than verify reads at a time.
	s := startServer(t, db, "--rounds", "20000", "--ticks", "20", "--field", "8x8", "--rule", "energy=1", "walker", "sparring")
	s.awaitLog(`"the provisional table is complete","teams":2`)
	s.submit(s.join("ann"), spenderSource(999))
	s.awaitLog(`"the provisional table is complete","teams":3`)
	replaceAnn := sync.OnceFunc(func() {
		s.organise("entrants/"+entrantIDIn(s.get("/organiser", s.organiser), "ann")+"/remove", url.Values{"sure": {"on"}})
		s.awaitComplete(provisionalPath)
		s.submit(s.join("bob"), spenderSource(0))
		s.await("bob's battles", func() bool { return strings.Count(s.log.String(), `is complete","teams":3`) == 2 })
	})

	store, err := tournaments.ReadStore(db)
	require.NoError(t, err)
	defer store.Close()
	_, err = store.Verify(t.Context(), tournaments.VerifyOptions{Sample: math.MaxInt64, Jobs: 1, Progress: func(played, total int64) {
		if played > total/2 {
			replaceAnn()
		}
	}})
	assert.ErrorContains(t, err, "the database changed while it was being read")
}

func TestReadersOfABusyServerFindNoDamage(t *testing.T) {
	t.Parallel()
	db := contestPath(t)
	s := startServer(t, db, busyOptions...)
	s.organise("official", nil)
	official := s.awaitComplete(officialPath(1))
	keepChanging(s)
	askedToRetry := map[string]int{}
	for range *readCount {
		for _, args := range [][]string{{"report"}, {"verify"}, {"leagues"}, {"battles", "--limit", "5"}} {
			var stderr strings.Builder
			command := exec.Command("rw1tour", append(args, "--db", db)...)
			command.Stderr = &stderr
			if command.Run() != nil {
				assert.Contains(t, stderr.String(), "the database changed while it was being read", args[0])
				askedToRetry[args[0]]++
			}
		}
		// An official table never changes, so there is nothing to try again.
		assert.Equal(t, official, standings(t, "report", "--db", db, "--league", "Official 1"))
	}
	t.Logf("of %d runs of each command, these asked to be tried again: %v", *readCount, askedToRetry)
}
