//go:build !wasm

package report_test

import (
	"fmt"
	"html"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/vm"
)

func TestStandings(t *testing.T) {
	site := siteOf(t, smallLeague(t))
	index := render(t, pagesOf(t, site), "index.html")
	listed := rows(t, index, `id="standings"`)
	require.Len(t, listed, 4)
	// A narrow screen shows the labelled figures under the name, and a wide one the columns.
	for i, want := range []struct{ name, tally, figures, score string }{
		{"1 mixed Ann", "12 won, 6 drawn, 0 lost", "42 12 6 0", "83.3%"},
		{"1 sitter Ann", "12 won, 6 drawn, 0 lost", "42 12 6 0", "83.3%"},
		{"3 slow Bob", "6 won, 0 drawn, 12 lost", "18 6 0 12", "33.3%"},
		{"4 fast", "0 won, 0 drawn, 18 lost", "0 0 0 18", "0.0%"},
	} {
		standing := site.Results.Standings[i]
		interval := fmt.Sprintf("%.1f–%.1f", 100*standing.Score().Low, 100*standing.Score().High)
		assert.Equal(t, fmt.Sprintf("%s %s score %s (%s), rating %.0f %s %[3]s %[4]s %.0[5]f",
			want.name, want.tally, want.score, interval, standing.Rating, want.figures), listed[i])
	}
	assert.Equal(t, []string{"4 teams", "3 rounds from seed 7", "36 battles", "24×18 field", "a draw at tick 100"},
		find(`<li>(.*?)</li>`, index))
	assert.NotContains(t, index, "unfinished")
}

func TestChangedConditionsAreListedAndGivenToThePlayer(t *testing.T) {
	league := smallLeague(t)
	league.Rounds = 1
	league.Conditions = arena.Setup{Rules: arena.DefaultRules(), Seed: 1<<53 + 1, Terrain: arena.Maze, Width: 21, Height: 11}
	league.Conditions.Rules.Ticks = 1200
	league.Conditions.Rules.Deathmatch = true
	league.Conditions.Rules.Energy = 3
	pages := pagesOf(t, siteOf(t, league))
	assert.Equal(t, []string{
		"4 teams", "1 round on seed 9007199254740993", "12 battles", "21×11 maze", "a draw at tick 1,200", "supplies come back", "energy=3",
	}, find(`<li>(.*?)</li>`, render(t, pages, "index.html")))

	page := render(t, pages, "rw1tour-files/battles.html")
	assert.Contains(t, page, `data-first-seed="9007199254740993"`)
	assert.Equal(t, conditions.Encode(league.Conditions), leagueIn(t, page).Maps[0].Conditions)
}

func TestCrossTable(t *testing.T) {
	pages := pagesOf(t, siteOf(t, smallLeague(t)))
	index := render(t, pages, "index.html")
	assert.Equal(t, []string{"1 mixed 50 100 100", "1 sitter 50 100 100", "3 slow 0 0 100", "4 fast 0 0 0"}, rows(t, index, `id="cross"`))

	cell := func(class, team, opponent, title string) string {
		return fmt.Sprintf(`<td class="%s"><a href="rw1tour-files/battles.html%s#%s/%s" title="%s">`,
			class, query(t, pages), teamID(t, pages, team), teamID(t, pages, opponent), title)
	}
	assert.Contains(t, index, `<td class="self"></td>`+cell("h10", "slow", "fast", "6 won, 0 drawn, 0 lost"))
	assert.Contains(t, index, cell("h0", "fast", "slow", "0 won, 0 drawn, 6 lost"))
	assert.Contains(t, index, cell("h5", "mixed", "sitter", "0 won, 6 drawn, 0 lost"))
}

func TestALargeCrossTableIsSplitIntoSheets(t *testing.T) {
	for teams, sheets := range map[int][]string{32: nil, 33: {"1–33"}, 123: {"1–121", "122–123"}} {
		t.Run(fmt.Sprint(teams), func(t *testing.T) {
			if teams != 33 && testing.Short() {
				t.Skip("large leagues are slow under the race detector")
			}
			pages := pagesOf(t, largeSite(t, teams))
			index := render(t, pages, "index.html")
			assert.Equal(t, sheets, find(`cross-\d.html\?v=\w+">(\d+–\d+)<`, index))
			assert.Equal(t, sheets == nil, strings.Contains(index, `class="panel cross"`))

			var listed []string
			if sheets == nil {
				listed = rows(t, index, `class="panel cross"`)
			}
			for i := range sheets {
				sheet := render(t, pages, fmt.Sprintf("rw1tour-files/cross-%d.html", i+1))
				listed = append(listed, rows(t, sheet, `class="panel cross"`)...)
			}
			require.Len(t, listed, teams)
			for i, row := range listed {
				require.Equal(t, fmt.Sprintf("1 t%03d", i)+strings.Repeat(" 50", teams-1), row)
			}
		})
	}
}

func TestAnUnfinishedLeague(t *testing.T) {
	league := smallLeague(t)
	league.Rounds = 1
	index := render(t, pagesOf(t, siteOfShard(t, league, tournaments.Shard{Index: 1, Count: 6})), "index.html")
	assert.Contains(t, index, "This league is unfinished: 2 of its 12 battles have been played.")
	assert.Equal(t, []string{"1 mixed 100 · ·", "2 fast 0 · ·", "2 sitter · · ·", "2 slow · · ·"}, rows(t, index, `id="cross"`))
}

func TestTeamPage(t *testing.T) {
	pages := pagesOf(t, siteOf(t, smallLeague(t)))
	page := render(t, pages, teamFile(t, pages, "mixed", ".html"))
	assert.Contains(t, plain(page), "mixed by Ann Rank 1 of 4 Points 42 12 won, 6 drawn, 0 lost Score 83.3%")
	assert.Equal(t, []string{"Sitter", "Fast", "Sitter"}, find(`<li>.*?<bdi>(.*?)</bdi>`, page))
	assert.Equal(t, []string{
		"Survived 18 0 18 36 66.7%",
		"Enemy missile 0 0 0 0 0.0%",
		"Friendly missile 0 0 0 0 0.0%",
		"Box blast 0 0 0 0 0.0%",
		"Reactor blast 0 0 0 0 0.0%",
		"Last energy on RADAR 0 18 0 18 33.3%",
		"Last energy on SEND 0 0 0 0 0.0%",
	}, rows(t, page, `id="fates"`))

	opponents := rows(t, render(t, pages, teamFile(t, pages, "slow", ".html")), `id="opponents"`)
	assert.Equal(t, []string{"1 mixed 0 0 6 0.0%", "1 sitter 0 0 6 0.0%", "4 fast 6 0 0 100.0%"},
		find(`([^|]*%)`, strings.Join(opponents, "|")))
}

func TestAStrangersTextStaysText(t *testing.T) {
	const markup = `</script><img src=x onerror='alert(1)'>&amp;`
	const unseen = "\u202e\u200b\x1b"
	source := fmt.Sprintf("%% </pre>%s%s\nROBOT \"%[1]s\"\nAUTHOR \"%[1]s\"\nSTART:\n\tLEFT\nEND\n", markup, unseen)
	bytecode := *compile(t, "<img>"+unseen+".rw1", source).Bytecode()
	bytecode.Name += unseen
	bytecode.Author += unseen
	program, err := vm.Load(bytecode)
	require.NoError(t, err)
	name := `../"x` + markup + unseen
	site := siteOf(t, leagueOf(1, team(name, program), team("other", compile(t, "fast.rw1", fastSpender))))
	site.WithSource = true
	site.Title = name
	pages := pagesOf(t, site)

	for _, file := range pages.Paths() {
		assert.Regexp(t, `^(rw1tour-files/)?[a-z0-9-]+\.(html|css|js)$`, file)
		text := render(t, pages, file)
		assert.NotContains(t, text, "<img src=x", file)
		assert.NotContains(t, text, "<img>", file)
		if path.Ext(file) == ".html" {
			assert.False(t, strings.ContainsAny(text, unseen), file)
			assert.NotContains(t, text, `/"x`, file)
		}
	}

	const shown = markup + "\ufffd\ufffd\ufffd"
	page := render(t, pages, teamFile(t, pages, "x-script-img", ".html"))
	assert.Contains(t, plain(page), `../"x`+shown+" by "+shown)
	assert.Contains(t, plain(page), "Robots 1 "+shown)
	assert.Contains(t, page, "\n\tLEFT\n")
	described, _ := parseScript(t, render(t, pages, teamFile(t, pages, "x-script-img", ".js")))
	assert.Equal(t, `../"x`+shown, described.Label)
	assert.Equal(t, name, described.Name)
}

func TestSourceIsPublishedOnlyOnRequest(t *testing.T) {
	site := siteOf(t, smallLeague(t))
	pages := pagesOf(t, site)
	for _, file := range pages.Paths() {
		assert.NotContains(t, render(t, pages, file), "private note", file)
	}
	assert.Equal(t, []string{"", ""}, sourcesInScript(t, pages, "mixed"))

	site.WithSource = true
	pages = pagesOf(t, site)
	page := render(t, pages, teamFile(t, pages, "mixed", ".html"))
	assert.Equal(t, []string{"sitter.rw1", "fast.rw1"}, find(`<summary><bdi>(.*?)<`, page), "each file once, without its folder")
	assert.Equal(t, sitter, html.UnescapeString(find(`<pre>(.*?)</pre>`, page)[0]))
	assert.Equal(t, []string{sitter, fastSpender}, sourcesInScript(t, pages, "mixed"))
}
