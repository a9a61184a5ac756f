//go:build !wasm

package report_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/report"
)

func longName(team int) string { return fmt.Sprintf("Riverside Robotics Club %04d", team) }

func sizeOf(t testing.TB, folder string) (size int) {
	for _, text := range contents(t, folder) {
		size += len(text)
	}
	return size
}

func TestASiteTakesFewBytesForAPairAndForABattle(t *testing.T) {
	if testing.Short() {
		t.Skip("large leagues are slow under the race detector")
	}
	// These bounds come to 36 MB for 1000 teams and one round.
	const perSite, perTeam, perPair, perBattle = 40_000, 10_000, 32, 10
	for _, c := range []struct{ teams, rounds int }{{400, 1}, {2, 2000}} {
		league, sits := leagueOf(c.rounds), compile(t, "sitter.rw1", sitter)
		league.Conditions.Seed = math.MaxUint64 - 9
		league.Conditions.Rules.Ticks = 1000
		for i := range c.teams {
			league.Teams = append(league.Teams, team(longName(i), sits))
		}
		folder := t.TempDir()
		require.NoError(t, siteOfOneLineup(t, league).Write(folder))
		bound := perSite + perTeam*c.teams + perPair*c.teams*(c.teams-1)/2 + perBattle*int(league.Battles())
		assert.LessOrEqual(t, sizeOf(t, folder), bound, "%+v", c)
	}
}

func TestOnlyAFolderOfOver200TeamsNeedsAScriptForItsTables(t *testing.T) {
	if testing.Short() {
		t.Skip("large leagues are slow under the race detector")
	}
	hosted := largeSite(t, 201)
	hosted.Host = &report.Host{}
	for name, c := range map[string]struct {
		site     report.Site
		scripted bool
	}{"200": {largeSite(t, 200), false}, "201": {largeSite(t, 201), true}, "hosted": {hosted, false}} {
		pages := pagesOf(t, c.site)
		for _, path := range []string{"rw1tour-files/cross-3.html", report.TeamPath("t001")} {
			page := render(t, pages, path)
			assert.Equal(t, c.scripted, strings.Contains(page, "This table needs JavaScript"), "%s of %s", path, name)
			assert.Equal(t, !c.scripted, strings.Contains(page, "<bdi>t199</bdi>"), "%s of %s", path, name)
		}
		if c.scripted {
			checkLinks(t, pages)
		}
	}
}

// BenchmarkLargestSite does what rw1tour report --html does once it has checked the database.
// Every team has its own bytecode, so every pair has its own row there.
func BenchmarkLargestSite(b *testing.B) {
	league := leagueOf(1)
	league.Conditions.Rules.Ticks = 1
	for i := range tournaments.MaxTeams {
		source := strings.Replace(sitter, "LEFT", fmt.Sprint("A = ", i), 1)
		league.Teams = append(league.Teams, team(longName(i), compile(b, "sitter.rw1", source)))
	}
	store, folder := siteOf(b, league).Store, b.TempDir()
	for b.Loop() {
		results, err := store.Results(league)
		require.NoError(b, err)
		require.NoError(b, report.Site{Results: results, Store: store}.Write(folder))
	}
	b.ReportMetric(float64(sizeOf(b, folder))/1e6, "site-MB")
}
