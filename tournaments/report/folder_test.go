//go:build !wasm

package report_test

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"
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
	earlier := later
	earlier.Player = []byte("the player")
	earlier.WithSource = true
	require.NoError(t, earlier.Write(folder))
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

func TestAnInterruptedReportChangesNothing(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, largeSite(t, 3).Write(folder))
	before := contents(t, folder)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	dropped, err := siteOf(t, smallLeague(t)).Publish(ctx, folder)
	assert.ErrorIs(t, err, context.Canceled)
	assert.Empty(t, dropped)
	assert.Equal(t, before, contents(t, folder))
}

func TestWriteRemovesWhatKilledReportsLeft(t *testing.T) {
	site, folder := siteOf(t, smallLeague(t)), filepath.Join(t.TempDir(), "[site]")
	writeFile(t, folder, ".rw1-0a1b2c3d.tmp", "another command's draft")
	require.NoError(t, site.Write(folder))
	want := contents(t, folder)
	assert.Contains(t, want, ".rw1-0a1b2c3d.tmp")

	writeFile(t, folder, ".rw1-report.lock", "")
	writeFile(t, folder, ".rw1-1.tmp/rw1tour-files/team-a.js", "killed while rendering")
	writeFile(t, folder, ".rw1-2.tmp/old/team-a.js", "killed while removing the old site")
	require.NoError(t, site.Write(folder))
	assert.Equal(t, want, contents(t, folder))
}

// The report that recovers the site fails, so that what it recovered can be seen.
func TestASiteIsRecoveredAfterAKillBetweenTheRenames(t *testing.T) {
	failing := siteOf(t, smallLeague(t))
	require.NoError(t, failing.Store.Close())
	for _, newFolder := range []string{".rw1-1.tmp/rw1tour-files", "rw1tour-files"} {
		folder := t.TempDir()
		require.NoError(t, largeSite(t, 3).Write(folder))
		want := contents(t, folder)

		writeFile(t, folder, ".rw1-1.tmp/index.html", "the new index")
		require.NoError(t, os.Rename(filepath.Join(folder, "rw1tour-files"), filepath.Join(folder, ".rw1-1.tmp/old")))
		writeFile(t, folder, newFolder+"/battles.html", "the new page")
		assert.Error(t, failing.Write(folder))
		assert.Equal(t, want, contents(t, folder), newFolder)

		// A site that was written after the kill stays.
		writeFile(t, folder, ".rw1-2.tmp/index.html", "an index of long ago")
		writeFile(t, folder, ".rw1-2.tmp/old/battles.html", "a page of long ago")
		require.NoError(t, os.Chtimes(filepath.Join(folder, ".rw1-2.tmp/index.html"), time.Time{}, time.Unix(1e9, 0)))
		assert.Error(t, failing.Write(folder))
		assert.Equal(t, want, contents(t, folder), newFolder)
	}
}

func TestASecondReportLeavesTheFirstAlone(t *testing.T) {
	site, folder := siteOf(t, smallLeague(t)), t.TempDir()
	first := flock.New(filepath.Join(folder, ".rw1-report.lock"))
	require.NoError(t, first.Lock())
	writeFile(t, folder, ".rw1-1.tmp/index.html", "being written")
	before := contents(t, folder)
	assert.EqualError(t, site.Write(folder), "cannot write the site to "+folder+": another report is writing there")
	assert.Equal(t, before, contents(t, folder))

	require.NoError(t, first.Close())
	assert.NoError(t, site.Write(folder))
}

func TestReportsAtOnceLeaveAWholeSite(t *testing.T) {
	alone, folder := t.TempDir(), t.TempDir()
	require.NoError(t, largeSite(t, 3).Write(alone))
	var group sync.WaitGroup
	for range 4 {
		site := largeSite(t, 3)
		group.Go(func() {
			for range 5 {
				if err := site.Write(folder); err != nil {
					assert.ErrorContains(t, err, "another report is writing there")
				}
			}
		})
	}
	group.Wait()
	assert.Equal(t, contents(t, alone), contents(t, folder))
}
