//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/report"
)

// tableRows gives each row of the page's table of pairs, with its attributes in order and without editions.
const tableRows = `[...document.querySelectorAll(".cross tr, #opponents tr")].map(function describe(node) {
	if (!node.attributes) return node.textContent;
	const attributes = [...node.attributes].map(a => a.name + "=" + a.value.replace(/\?v=\w+/, "")).sort();
	return "<" + [node.localName, ...attributes].join(" ") + ">" + [...node.childNodes].map(describe).join("") + "</>";
})`

// A hosted site has its tables as HTML at any size, which is what the script must match.
func TestSiteScriptMakesTheSameTablesAsTheTemplates(t *testing.T) {
	tab := browsertest.Start(t)
	tab.ForbidViolations()
	const markup = `<img src=x onerror=alert(1)>&amp;'`
	teams, folder := t.TempDir(), t.TempDir()
	writeSpender(t, filepath.Join(teams, markup+".rw1"), 700)
	for i := range 200 {
		writeSpender(t, fmt.Sprintf("%s/the-robotics-club-of-school-%d.rw1", teams, i), 400+i)
	}
	// A shard leaves some pairs without battles.
	stdoutOf(t, "rw1tour", "run", teams, "--db", folder+"/league.db", "--rounds", "2", "--shard", "1/3")
	store, err := tournaments.ReadStore(folder + "/league.db")
	require.NoError(t, err)
	defer store.Close()
	league, err := store.League()
	require.NoError(t, err)
	results, err := store.Results(league)
	require.NoError(t, err)

	rowsOf := func(site, path string) []string {
		tab.Open(filepath.Join(folder, site, path))
		return browsertest.Eval[[]string](tab, tableRows)
	}
	for _, battles := range []*tournaments.Store{nil, store} {
		require.NoError(t, report.Site{Results: results, Store: battles}.Write(folder+"/scripted"))
		require.NoError(t, report.Site{Results: results, Store: battles, Host: &report.Host{}}.Write(folder+"/html"))
		for path, rows := range map[string]int{"rw1tour-files/cross-3.html": 53, report.TeamPath(markup): 200} {
			want := rowsOf("html", path)
			require.Len(t, want, 1+rows, path)
			require.Equal(t, want, rowsOf("scripted", path), path)
		}
	}

	tab.AllowScripts(false)
	assert.Len(t, rowsOf("scripted", report.TeamPath(markup)), 1)
	assert.Contains(t, texts(tab, "noscript .notice")[0], "This table needs JavaScript, because the league has 201 teams.")
}
