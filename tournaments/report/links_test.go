//go:build !wasm

package report_test

import (
	"encoding/base64"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/report"
)

// checkLinks checks that every link leads to a file of the site, and that every link
// to a page names the edition.
func checkLinks(t *testing.T, pages *report.Pages) {
	t.Helper()
	paths, edition := pages.Paths(), query(t, pages)
	for _, from := range paths {
		// The pages of a large site's teams are all alike, so one of them will do.
		if path.Ext(from) != ".html" || strings.Contains(from, "team-t0") && !strings.Contains(from, "t001") {
			continue
		}
		links := find(` (?:href|src|data-edition)="([^"#]+)`, render(t, pages, from))
		require.NotEmpty(t, links, from)
		for _, link := range links {
			if strings.HasPrefix(link, "data:") {
				continue
			}
			file, hasEdition := strings.CutSuffix(link, edition)
			require.Contains(t, paths, path.Join(path.Dir(from), file), "a link in %s", from)
			require.Equal(t, path.Ext(file) == ".html", hasEdition, "the link to %s in %s", link, from)
		}
	}
}

func TestEveryLinkLeadsToAFileOfTheSameEdition(t *testing.T) {
	for _, teams := range []int{3, 33} {
		checkLinks(t, pagesOf(t, largeSite(t, teams)))
	}
}

func TestASiteWithoutAStoreHasNoBattles(t *testing.T) {
	pages := pagesOf(t, report.Site{Results: siteOf(t, smallLeague(t)).Results, Player: []byte("the player")})
	checkLinks(t, pages)
	for _, file := range pages.Paths() {
		assert.NotRegexp(t, `player|(team|site|battles)-.*\.js`, file)
		assert.NotContains(t, render(t, pages, file), "battles.html", file)
	}
	assert.Equal(t, "3 slow 0 0 100", rows(t, render(t, pages, "index.html"), `id="cross"`)[2])
	assert.Contains(t, render(t, pages, "rw1tour-files/battles.html"), "but not its battles")
}

func TestTheEditionChangesWithWhatASiteShows(t *testing.T) {
	edited := func(edit func(*tournaments.League)) report.Site {
		league := smallLeague(t)
		edit(&league)
		return report.Site{Results: siteOf(t, league).Results}
	}
	site := siteOf(t, smallLeague(t))
	renamedAuthor := compile(t, "/home/organiser/sitter.rw1", strings.Replace(sitter, "Ann", "Eve", 1))
	names := map[string]string{} // by edition
	for name, each := range map[string]report.Site{
		"plain":        site,
		"player":       {Results: site.Results, Store: site.Store, Player: []byte("the player")},
		"results only": {Results: site.Results, Store: site.Store, ResultsOnly: true},
		"no battles":   {Results: site.Results},
		"source":       {Results: site.Results, WithSource: true},
		"title":        {Results: site.Results, Title: "Cup"},
		"seed":         edited(func(l *tournaments.League) { l.Conditions.Seed++ }),
		"team's name":  edited(func(l *tournaments.League) { l.Teams[0].Name = "sat" }),
		"author":       edited(func(l *tournaments.League) { l.Teams[0].Robots[0] = renamedAuthor }),
	} {
		edition := query(t, pagesOf(t, each))
		assert.Empty(t, names[edition], "has the edition of %s", name)
		names[edition] = name
	}
	assert.Equal(t, "plain", names[query(t, pagesOf(t, siteOf(t, smallLeague(t))))], "the same site has the same edition")
}

func TestResultsOnlyLeavesNoCodeInTheFolder(t *testing.T) {
	league, folder := smallLeague(t), t.TempDir()
	site := siteOf(t, league)
	site.Player = []byte("the player's code")
	everything := func() (text string) {
		require.NoError(t, site.Write(folder))
		for _, file := range contents(t, folder) {
			text += file
		}
		return text
	}
	bytecode := base64.StdEncoding.EncodeToString(league.Teams[0].Robots[0].Strip().Encode())
	published := everything()
	require.Contains(t, published, bytecode)
	assert.Contains(t, published, "This site publishes the robots’ bytecode")
	_, want := parseScript(t, render(t, pagesOf(t, site), teamFile(t, pagesOf(t, site), "fast", ".js")))

	writeFile(t, folder, ".rw1-1.tmp/old/team.js", bytecode)
	site.ResultsOnly = true
	published = everything()
	for _, code := range []string{bytecode, `"programs"`, "private note", "sitter.rw1", "the player's code"} {
		assert.NotContains(t, published, code)
	}
	assert.Contains(t, published, "This site publishes results only")
	_, listed := parseScript(t, render(t, pagesOf(t, site), teamFile(t, pagesOf(t, site), "fast", ".js")))
	assert.Equal(t, want, listed)
}
