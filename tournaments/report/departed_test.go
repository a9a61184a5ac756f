//go:build !wasm

package report_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments"
)

// publishTeams writes a site of some sitters, and returns the teams that it drops.
func publishTeams(t *testing.T, folder string, names ...string) []string {
	t.Helper()
	var teams []tournaments.Team
	for _, name := range names {
		teams = append(teams, team(name, compile(t, "sitter.rw1", sitter)))
	}
	site := siteOf(t, leagueOf(1, teams...))
	site.WithSource = true
	dropped, err := site.Publish(t.Context(), folder)
	require.NoError(t, err)
	return dropped
}

func TestATeamThatLeavesKeepsAPage(t *testing.T) {
	const odd, fastPage = `Шура & <main id="departed">`, "rw1tour-files/team-fast-115dc3606f.html"
	folder := t.TempDir()
	assert.Empty(t, publishTeams(t, folder, "a", "b", "fast", odd))
	assert.Equal(t, []string{"fast", odd}, publishTeams(t, folder, "a", "b", "c"))
	assert.Equal(t, []string{"c"}, publishTeams(t, folder, "a", "b"), "a team is dropped only once")
	assert.Empty(t, publishTeams(t, folder, "a", "b"))

	files := contents(t, folder)
	assert.Contains(t, plain(files[fastPage]), "fast This team has left the league.")
	assert.NotContains(t, files[fastPage], "private note")
	var departed []string
	for _, each := range leagueIn(t, files["rw1tour-files/battles.html"]).Teams {
		if each.Script == "" {
			departed = append(departed, each.Label)
		}
	}
	assert.ElementsMatch(t, []string{"c", "fast", odd}, departed)

	assert.Equal(t, []string{"b"}, publishTeams(t, folder, "a", "fast"))
	assert.Contains(t, plain(contents(t, folder)[fastPage]), "fast by Ann Rank 1 of 2", "a team can come back")
}

func TestTheTeamsOfTheFirstReleasesSiteAreKnown(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, folder, "index.html", `<meta name="generator" content="rw1tour">`)
	writeFile(t, folder, "rw1tour-files/team-fast-115dc3606f.html", "<main>\n<h1><bdi>fast</bdi></h1>")
	writeFile(t, folder, "rw1tour-files/team-fast-115dc3606f.js", "rw1Team()")
	writeFile(t, folder, "rw1tour-files/team-r-d-0123456789.html", "<main>\n<h1><bdi>R&amp;D</bdi> <small>by <bdi>Ann</bdi></small></h1>")
	writeFile(t, folder, "rw1tour-files/team-cut-0123456789.html", "<!DOCTYPE")
	assert.Equal(t, []string{"R&D", "team-cut-0123456789"}, publishTeams(t, folder, "fast", "b"))
	assert.NotContains(t, contents(t, folder), "rw1tour-files/team-fast-115dc3606f.js")
}
