//go:build !wasm

package report_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/report"
)

// tableOf returns a table in which three teams finish in the order given.
func tableOf(t *testing.T, name string, day int, first, second, third string) report.Table {
	t.Helper()
	results := siteOf(t, leagueOf(1, team(first, compile(t, "a.rw1", sitter)), team(second, compile(t, "b.rw1", slowSpender)),
		team(third, compile(t, "c.rw1", fastSpender)))).Results
	results.League.Name = name
	results.League.Started = time.Date(2030, time.March, day, 12, 0, 0, 0, time.UTC)
	return report.TableOf(results)
}

// siteWithHistory has the small league after two earlier ones, in which a team that has left played.
func siteWithHistory(t *testing.T) report.Site {
	site := siteOf(t, smallLeague(t))
	site.Earlier = []report.Table{tableOf(t, "<Spring>", 1, "fast", "gone", "slow"), tableOf(t, "", 8, "gone", "slow", "sitter")}
	return site
}

// lines returns the path of each team's line in a page's plot, by name.
func lines(page string) map[string]string {
	paths := map[string]string{}
	for _, group := range find(`<g class(.*?)</g>`, page) {
		paths[find(`<title>(.*?)<`, group)[0]] = find(`<path d="(.*?)"`, group)[0]
	}
	return paths
}

func TestHistory(t *testing.T) {
	pages := pagesOf(t, siteWithHistory(t))
	checkLinks(t, pages)
	history := render(t, pages, "rw1tour-files/history.html")
	assert.Equal(t, []string{"Table 1 <Spring> , 1 Mar 2030 fast 3", "Table 2 8 Mar 2030 gone 3"}, rows(t, history, `id="tables"`))
	assert.Equal(t, []string{"mixed – – 1", "sitter – 3 1", "slow 3 2 3", "fast 1 – 4"}, rows(t, history, `id="ranks"`))

	// Ranks 1 to 4 are at 14, 36, 58 and 80.
	want := map[string]string{"mixed": "M100 14", "sitter": "M50 58L100 14", "slow": "M0 58L50 36L100 58", "fast": "M0 14M100 80"}
	assert.Equal(t, want, lines(history))
	assert.Equal(t, want, lines(render(t, pages, "index.html")))
	assert.Equal(t, []string{"80", "58", "36", "14"}, find(`<text x="19" y="(\d+)"`, history), "the names of tied teams stand apart")

	first := render(t, pages, "rw1tour-files/"+find(`href="(table-\w+\.html)`, history)[0])
	assert.Equal(t, []string{"fast", "gone", "slow"}, find(`<span><bdi>(.*?)<`, first))
	assert.Contains(t, rows(t, first, `id="standings"`)[1], "2 gone 2 won, 0 drawn, 2 lost")
}

func TestATeamsOwnHistory(t *testing.T) {
	pages := pagesOf(t, siteWithHistory(t))
	slow := render(t, pages, teamFile(t, pages, "slow", ".html"))
	assert.Equal(t, map[string]string{"slow": "M0 36L50 14L100 36"}, lines(slow))
	assert.Equal(t, []string{"2", "3"}, find(`class="rank-tick".*?>(.*?)<`, slow))
	assert.Equal(t, []string{"Table 1 <Spring> , 1 Mar 2030 3 of 3 0.0%", "Table 2 8 Mar 2030 2 of 3 50.0%"}, rows(t, slow, `id="past"`))
	assert.NotContains(t, render(t, pages, teamFile(t, pages, "mixed", ".html")), "Rank over time", "a newcomer")

	gone := render(t, pages, teamFile(t, pages, "gone", ".html"))
	assert.Contains(t, gone, "This team has left the league.")
	assert.Len(t, rows(t, gone, `id="past"`), 2)
}

func TestThePlotOfALargeLeagueIsBounded(t *testing.T) {
	if testing.Short() {
		t.Skip("large leagues are slow under the race detector")
	}
	site := largeSite(t, 70)
	reversed := *site.Results
	reversed.Standings = slices.Clone(reversed.Standings)
	for i := range reversed.Standings {
		reversed.Standings[i].Rank = 70 - i
	}
	site.Earlier = []report.Table{report.TableOf(&reversed)}
	pages := pagesOf(t, site)
	for path, want := range map[string]struct {
		lines  int
		lowest string
	}{"index.html": {10, "11+"}, "rw1tour-files/history.html": {64, "65+"}} {
		page := render(t, pages, path)
		assert.Len(t, lines(page), want.lines)
		assert.Equal(t, want.lowest, plain(find(`class="rank-tick".*?>(.*?)<`, page)[want.lines]))
	}
	assert.Len(t, rows(t, render(t, pages, "rw1tour-files/history.html"), `id="ranks"`), 70)
}

func TestStandingsOnEachMap(t *testing.T) {
	league := smallLeague(t)
	league.Maps = []tournaments.Map{{Name: "<small>", Width: 10, Height: 10}, {Name: "maze", Terrain: arena.Maze, Width: 21, Height: 11}}
	site := siteOf(t, league)
	pages := pagesOf(t, site)
	checkLinks(t, pages)
	index := render(t, pages, "index.html")
	assert.Contains(t, find(`<li>(.*?)</li>`, index), "2 maps")
	assert.Equal(t, "3 slow #3 33.3% #3 33.3%", rows(t, index, `id="maps"`)[2])
	assert.Equal(t, []string{"<small> rank 3 3 6 0 12 33.3%", "maze rank 3 3 6 0 12 33.3%"},
		find(`([^|]*%)`, strings.Join(rows(t, render(t, pages, teamFile(t, pages, "slow", ".html")), `id="maps"`), "|")))

	maze := render(t, pages, find(`href="([^"?]*map-[^"?]*)`, index)[1])
	assert.Contains(t, plain(maze), "Standings on maze Maps <small> maze 4 teams 3 rounds from seed 7 36 battles 21×11 maze")
	assert.Contains(t, rows(t, maze, `id="standings"`)[2], "3 slow Bob 6 won, 0 drawn, 12 lost")

	maps := leagueIn(t, render(t, pages, "rw1tour-files/battles.html")).Maps
	require.Len(t, maps, 2)
	assert.NotEqual(t, maps[0].Hash, maps[1].Hash)
	_, listed := parseScript(t, render(t, pages, teamFile(t, pages, "fast", ".js")))
	var onMaps []int
	for _, battle := range listed[hashOf("slow")] {
		onMaps = append(onMaps, battle[4])
	}
	assert.Equal(t, []int{0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1}, onMaps)
}

func TestTheTitleAndTheRefusedEntrants(t *testing.T) {
	league := smallLeague(t)
	league.Name = "Cup <1>\x1b"
	league.Skipped = []string{"<late>", "cut\u202e"}
	site := siteOf(t, league)
	index := render(t, pagesOf(t, site), "index.html")
	assert.Contains(t, index, "<h1><bdi>Cup &lt;1&gt;\ufffd</bdi></h1>")
	assert.Equal(t, []string{"&lt;late&gt;", "cut\ufffd"}, find(`<bdi>(.*?)<`, find(`<p id="skipped"(.*?)</p>`, index)[0]))

	site.Title = "The final"
	assert.Contains(t, render(t, pagesOf(t, site), "index.html"), "<title>Standings · The final</title>")
}
