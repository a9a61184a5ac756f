//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestServedTablesAreThoseOfRunAndReport(t *testing.T) {
	t.Parallel()
	for name, options := range map[string][]string{
		"plain":                {"--rounds", "30", "--ticks", "300"},
		"maps and a benchmark": {"--rounds", "5", "--ticks", "300", "--maps", "generated,open,maze", "--rule", "energy=4", "walker"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db, sources := contestPath(t), threeSpenders()
			s := startServer(t, db, options...)
			tokens := s.enter(sources)
			s.organise("official", nil)
			later := map[string]string{"ann": spenderSource(900), "bob": sources["bob"], "cy": sources["cy"], "dee": spenderSource(5)}
			s.submit(tokens["ann"], later["ann"])
			s.submit(s.join("dee"), later["dee"])

			official, provisional := s.awaitComplete(officialPath(1)), s.awaitComplete(provisionalPath)
			requireSameAsRun(t, official, sources, options...)
			requireSameAsRun(t, provisional, later, options...)
			assert.True(t, official.FreshSeed)
			assert.EqualValues(t, 1, provisional.Seed)

			// The served table has its last battles a moment before the file does.
			s.awaitLog(fmt.Sprintf(`"the provisional table is complete","teams":%d`, len(provisional.Standings)))
			assert.JSONEq(t, stdoutOf(t, "rw1tour", "report", "--db", db, "--json"), s.get(provisionalPath, ""))
			assert.JSONEq(t, stdoutOf(t, "rw1tour", "report", "--db", db, "--league", "Official 1", "--json"), s.get(officialPath(1), ""))

			site := filepath.Join(t.TempDir(), "site")
			stdoutOf(t, "rw1tour", "report", "--db", db, "--league", "Official 1", "--html", site, "--results-only")
			index, err := os.ReadFile(filepath.Join(site, "index.html"))
			require.NoError(t, err)
			assert.Contains(t, string(index), "Official 1")
			assert.Contains(t, string(index), ">ann<")
			assert.NotContains(t, string(index), ">dee<")
		})
	}
}
