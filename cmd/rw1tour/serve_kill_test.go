//go:build unix

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/summary"
)

var (
	killCount = flag.Int("kills", 8, "how many times TestAKilledServerLosesNothing kills the server")
	killSeed  = flag.Uint64("kill-seed", 1, "the seed of that test's moments and operations")
)

// killedContest is a contest whose server keeps being killed, with all that it has acknowledged.
type killedContest struct {
	t         *testing.T
	db        string
	options   []string
	random    *rand.Rand
	entrants  []*randomEntrant
	organiser string
	startUp   time.Duration // how long the last one took

	// officials are by number. One is nil if the server died before it could be read.
	officials map[string]*summary.League

	startUpKills, journalsLeft, unansweredKept int
}

func TestAKilledServerLosesNothing(t *testing.T) {
	t.Parallel()
	c := &killedContest{
		t: t, db: contestPath(t), options: []string{"--rounds", "40", "--ticks", "300"}, startUp: 60 * time.Millisecond,
		random: rand.New(rand.NewPCG(*killSeed, 100)), entrants: newRandomEntrants(4, *killSeed), officials: map[string]*summary.League{},
	}
	for i := range *killCount {
		if i%4 == 0 {
			c.killDuringStartUp()
		} else {
			c.killDuringChanges(c.restart())
		}
		if _, err := os.Stat(c.db + "-journal"); err == nil {
			c.journalsLeft++
		}
	}

	s := c.restart()
	sources := threeSpenders() // so that there is a table, whoever is left
	s.enter(sources)
	maps.Copy(sources, playingSources(c.entrants))
	requireSameAsRun(t, s.awaitComplete(provisionalPath), sources, c.options...)
	for number := range c.officials {
		s.awaitComplete(officialPath(number))
	}
	s.stop()
	requireVerifies(t, c.db)
	c.logFigures()
}

func (c *killedContest) killDuringStartUp() {
	s := launchServer(c.t, serveCommand(c.db, c.options...))
	time.Sleep(time.Duration(c.random.Float64() * float64(c.startUp)))
	c.kill(s)
	c.startUpKills++
}

func (c *killedContest) kill(s *serverProcess) {
	s.kill()
	require.False(c.t, s.command.ProcessState.Exited(), "it ended by itself: %s", &s.log)
	require.NotContains(c.t, s.log.String(), `"level":"ERROR"`)
}

func (c *killedContest) killDuringChanges(s *serverProcess) {
	const longestLife = 400 * time.Millisecond
	life := time.Duration(c.random.Int64N(int64(longestLife)))
	untilOfficial := time.Duration(c.random.Float64() * float64(life))
	errs := make([]error, len(c.entrants)+1)
	var clients sync.WaitGroup
	for i, p := range c.entrants {
		clients.Go(func() {
			for errs[i] == nil {
				errs[i] = p.act(s)
			}
		})
	}
	clients.Go(func() {
		time.Sleep(untilOfficial)
		errs[len(c.entrants)] = c.askForOfficial(s)
	})
	time.Sleep(life)
	s.kill()
	clients.Wait()
	c.kill(s)
	for _, err := range errs {
		if !errors.Is(err, errNoAnswer) {
			require.NoError(c.t, err, s.log.String())
		}
	}
}

func (c *killedContest) askForOfficial(s *serverProcess) error {
	reply, err := s.try(s.organiserRequest("official", nil))
	switch {
	case err != nil:
		return errNoAnswer
	case reply.status == http.StatusConflict: // too few teams, or the same ones
		return nil
	case reply.status != http.StatusSeeOther:
		return fmt.Errorf("an official table: status %d: %s", reply.status, reply.body)
	}
	number := reply.redirectNumber()
	if _, taken := c.officials[number]; taken {
		return fmt.Errorf("two official tables have the number %s", number)
	}
	c.officials[number] = nil
	reply, err = s.try(getRequest(officialPath(number), ""))
	if err != nil {
		return errNoAnswer
	}
	c.officials[number] = new(summary.League)
	return json.Unmarshal([]byte(reply.body), c.officials[number])
}

// restart starts the server, and checks that it has all that was acknowledged.
func (c *killedContest) restart() *serverProcess {
	launched := time.Now()
	s := startServer(c.t, c.db, c.options...)
	c.startUp = time.Since(launched)
	c.organiser = cmp.Or(c.organiser, s.organiser)
	if c.organiser == "" { // it was printed by a start that was killed, if at all
		c.organiser = tokenIn(stdoutOf(c.t, "rw1tour", "organiser-link", "--db", c.db))
	}
	s.organiser = c.organiser
	s.get("/organiser", s.organiser)

	for _, p := range c.entrants {
		if p.check(s) {
			c.unansweredKept++
		}
	}
	require.Equal(c.t, sortedNames(playingSources(c.entrants)), teamNames(s.table(provisionalPath)))
	for number, known := range c.officials {
		served := s.table(officialPath(number))
		if known != nil {
			require.Equal(c.t, known.Seed, served.Seed, served.Name)
			require.Equal(c.t, teamNames(*known), teamNames(served), served.Name)
		}
		c.officials[number] = &served
	}
	return s
}

func (c *killedContest) logFigures() {
	counts, total := map[string]int{"official": len(c.officials)}, len(c.officials)
	for _, p := range c.entrants {
		for kind, count := range p.counts {
			counts[kind] += count
			total += count
		}
	}
	c.t.Logf("%d kills, of which %d in start-up and %d with a journal left; %d acknowledged operations %v, none lost; %d unanswered ones took effect",
		*killCount, c.startUpKills, c.journalsLeft, total, counts, c.unansweredKept)
}
