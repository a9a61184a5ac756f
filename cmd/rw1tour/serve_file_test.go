//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/summary"
)

func TestServingFromAnOlderFileKeepsItsLeagues(t *testing.T) {
	t.Parallel()
	for _, sample := range []string{"version1.db", "version2.db"} {
		t.Run(sample, func(t *testing.T) {
			t.Parallel()
			file, err := os.ReadFile(filepath.Join("../../tournaments/testdata", sample))
			require.NoError(t, err)
			db := contestPath(t)
			require.NoError(t, os.WriteFile(db, file, 0o666))
			leagues := storedLeagues(t, db)
			oldTables := func() (tables []summary.League) {
				for _, league := range leagues {
					tables = append(tables, standings(t, "report", "--db", db, "--league", league.ID))
				}
				return tables
			}
			before := oldTables()
			require.Len(t, before, 2)

			s := startServer(t, db)
			ann := s.enter(threeSpenders())["ann"]
			s.awaitComplete(provisionalPath)
			s.submit(ann, spenderSource(900)) // which discards a league
			s.awaitComplete(provisionalPath)
			s.stop()
			assert.Subset(t, storedLeagues(t, db), leagues)
			assert.Equal(t, before, oldTables())
			requireVerifies(t, db)
		})
	}
}

// stoppedContest is a finished contest with one official table.
type stoppedContest struct {
	db, organiser, ann    string
	provisional, official summary.League
}

func newStoppedContest(t *testing.T, sources map[string]string) stoppedContest {
	t.Helper()
	db := contestPath(t)
	s := startServer(t, db)
	ann := s.enter(sources)["ann"]
	s.organise("official", nil)
	c := stoppedContest{db, s.organiser, ann, s.awaitComplete(provisionalPath), s.awaitComplete(officialPath(1))}
	s.stop()
	return c
}

func (c stoppedContest) requireUnharmed(t *testing.T) {
	t.Helper()
	requireVerifies(t, c.db)
	s := startServer(t, c.db)
	s.get("/organiser", c.organiser)
	require.Equal(t, threeSpenders()["ann"], s.get("/entry/versions/1/download", c.ann))
	require.Equal(t, c.official, s.table(officialPath(1)))
	require.Equal(t, c.provisional, s.table(provisionalPath))
	s.stop()
}

func TestOtherCommandsDoNotHarmAContest(t *testing.T) {
	t.Parallel()
	c := newStoppedContest(t, threeSpenders())
	battles := decoded[[]summary.Outcome](t, stdoutOf(t, "rw1tour", "battles", "--db", c.db, "--league", "Official 1", "--json"))
	require.Len(t, battles, int(c.official.Battles))
	assert.Contains(t, stdoutOf(t, "rw1tour", "replay", "--db", c.db, battles[0].ID), battles[0].Team)

	other := filepath.Join(t.TempDir(), "other.db")
	stdoutOf(t, "rw1tour", "run", "walker", "sparring", "--db", other)
	stdoutOf(t, "rw1tour", "merge", c.db, other)
	stdoutOf(t, "rw1tour", "run", "walker", "sparring", "--seed", "9", "--db", c.db)
	require.Len(t, storedLeagues(t, c.db), 4)
	assert.Contains(t, stdoutOf(t, "rw1tour", "prune", "--db", c.db), "Dropped 1 league")
	c.requireUnharmed(t)

	stdoutOf(t, "rw1tour", "merge", other, c.db)
	assert.Equal(t, c.official, standings(t, "report", "--db", other, "--league", "Official 1"))
}

func TestNoCommandReplacesAnOfficialTable(t *testing.T) {
	t.Parallel()
	c := newStoppedContest(t, threeSpenders())
	rival := newStoppedContest(t, map[string]string{"dee": spenderSource(1), "eve": spenderSource(2)})
	for _, args := range [][]string{
		{"merge", c.db, rival.db},
		{"run", "walker", "sparring", "--db", c.db, "--league", "Official 1", "--seed", "fresh"},
		{"run", "walker", "sparring", "--db", c.db, "--league", "Official 1"},
	} {
		assert.Contains(t, refusalOf(t, exec.Command("rw1tour", args...)), "holds a served contest")
	}
	c.requireUnharmed(t)
}
