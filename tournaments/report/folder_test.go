//go:build !wasm

package report_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func writeFile(t *testing.T, folder, name, text string) {
	t.Helper()
	path := filepath.Join(folder, name)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
}

func TestWriteReplacesAnEarlierSiteAndNothingElse(t *testing.T) {
	later := siteOf(t, smallLeague(t))
	fresh := filepath.Join(t.TempDir(), "new", "site")
	require.NoError(t, later.Write(fresh))
	want := contents(t, fresh)
	want["notes.html"] = "mine"

	folder := t.TempDir()
	writeFile(t, folder, "notes.html", "mine")
	require.NoError(t, largeSite(t, 3).Write(folder))
	writeFile(t, folder, "rw1tour-files/.DS_Store", "left by the Finder")
	require.NoError(t, later.Write(folder))
	assert.Equal(t, want, contents(t, folder))
}

func TestWriteRefusesToReplaceForeignFiles(t *testing.T) {
	site := siteOf(t, smallLeague(t))
	for _, foreign := range []string{"index.html", "index.html/a.html", "rw1tour-files", "rw1tour-files/league.db", "rw1tour-files/old.js/a.js"} {
		folder := t.TempDir()
		writeFile(t, folder, foreign, "mine")
		before := contents(t, folder)
		assert.ErrorContains(t, site.Write(folder), "is not from an earlier report", foreign)
		assert.Equal(t, before, contents(t, folder), foreign)
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, largeSite(t, 3).Write(folder))
	before := contents(t, folder)

	// With its store closed, a site fails in the middle of its first script.
	failing := siteOf(t, smallLeague(t))
	require.NoError(t, failing.Store.Close())
	assert.ErrorContains(t, failing.Write(folder), "cannot write the site to "+folder)
	assert.Error(t, failing.Write(filepath.Join(folder, "new")))
	assert.Equal(t, before, contents(t, folder))
}
