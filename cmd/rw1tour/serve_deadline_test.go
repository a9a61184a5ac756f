//go:build unix

package main

import (
	"net/http"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADeadlineWhileTheServerIsDownGivesOneFinalTable(t *testing.T) {
	t.Parallel()
	db, sources, options := contestPath(t), threeSpenders(), []string{"--rounds", "300", "--ticks", "300"}
	s := startServer(t, db, options...)
	tokens := s.enter(sources)
	s.organise("official", nil) // which has the same entries, and must not pass for the final one
	time.Sleep(time.Until(killBeforeADeadline(s)))

	// The kills step through the start, in which the final table is frozen.
	for delay := time.Duration(0); delay < 100*time.Millisecond; delay += 10 * time.Millisecond {
		s = launchServer(t, serveCommand(db, options...))
		time.Sleep(delay)
		s.kill()
	}
	s = startServer(t, db, options...)
	s.await("the final table", func() bool { return s.send(getRequest(officialPath(2), "")).status == http.StatusOK })
	seed := s.table(officialPath(2)).Seed
	s.kill()

	s = startServer(t, db, options...)
	s.expect(http.StatusForbidden, submitRequest(tokens["ann"], spenderSource(1)))
	final := s.awaitComplete(officialPath(2))
	assert.Equal(t, seed, final.Seed)
	requireSameAsRun(t, final, sources, options...)
	s.stop()
	var names []string
	for _, league := range storedLeagues(t, db) {
		names = append(names, league.Name)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "Provisional" })
	assert.Equal(t, []string{"Official 2", "Official 1"}, names)
}

// killBeforeADeadline sets a deadline that is soon, kills the server, and returns the
// deadline. A machine that is too slow for one is given a later one.
func killBeforeADeadline(s *serverProcess) time.Time {
	for lead := time.Second; ; lead *= 2 {
		deadline := time.Now().Add(lead)
		reply := s.send(s.organiserRequest("deadline", url.Values{"deadline": {deadline.Format(time.RFC3339Nano)}}))
		if reply.status == http.StatusSeeOther {
			s.kill()
			return deadline
		}
		require.Contains(s.t, reply.body, "That time has passed")
	}
}
