//go:build !wasm

package report_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/report"
)

// Links to a team are meant to last, so its ID must not change.
func TestPaths(t *testing.T) {
	league := smallLeague(t)
	league.Teams = league.Teams[:2]
	site := siteOf(t, league)
	site.Player = []byte("the player")
	pages := pagesOf(t, site)
	var paths []string
	for _, path := range pages.Paths() {
		paths = append(paths, strings.Replace(path, hashOf(render(t, pages, path)), "HASH", 1))
	}
	assert.Equal(t, []string{
		"index.html", "rw1tour-files/battles-HASH.js", "rw1tour-files/battles.html", "rw1tour-files/edition-HASH.js",
		"rw1tour-files/player-HASH.html", "rw1tour-files/site-HASH.js", "rw1tour-files/style-HASH.css",
		"rw1tour-files/team-fast-115dc3606f-HASH.js", "rw1tour-files/team-fast-115dc3606f.html",
		"rw1tour-files/team-sitter-a545704a18-HASH.js", "rw1tour-files/team-sitter-a545704a18.html",
	}, paths)
	player := leagueIn(t, render(t, pages, "rw1tour-files/battles.html")).Player
	assert.Equal(t, "the player", render(t, pages, "rw1tour-files/"+player))
}

func hashOf(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))[:10] }

func TestAnUnknownPathDoesNotExist(t *testing.T) {
	pages := pagesOf(t, siteOf(t, smallLeague(t)))
	for _, path := range []string{
		"", ".", "/index.html", "INDEX.HTML", "style.css", "assets/style.css", "rw1tour-files", "rw1tour-files/../index.html",
		"rw1tour-files/player.html", "rw1tour-files/cross-1.html", "rw1tour-files/parts.html", "rw1tour-files/team-nobody.js",
	} {
		var written bytes.Buffer
		assert.ErrorIs(t, pages.Render(&written, path), fs.ErrNotExist, path)
		assert.Zero(t, written.Len(), path)
	}
}

func TestRenderingConcurrentlyGivesTheFilesOfTheFolder(t *testing.T) {
	for name, site := range map[string]report.Site{
		"small":      siteOf(t, smallLeague(t)),
		"unfinished": siteOfShard(t, smallLeague(t), tournaments.Shard{Index: 5, Count: 6}),
		"one lineup": largeSite(t, 6),
	} {
		t.Run(name, func(t *testing.T) {
			site.Player = []byte("the player")
			site.WithSource = true
			folder := t.TempDir()
			require.NoError(t, site.Write(folder))
			files := contents(t, folder)

			pages := pagesOf(t, site)
			assert.Len(t, files, len(pages.Paths())+1, "the files and their folder")
			var group sync.WaitGroup
			for _, path := range pages.Paths() {
				group.Go(func() {
					var text bytes.Buffer
					assert.NoError(t, pages.Render(&text, path))
					assert.Equal(t, files[path], text.String(), path)
				})
			}
			group.Wait()
		})
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

func TestAFailingWritersErrorIsReturned(t *testing.T) {
	errBroken := errors.New("the connection broke")
	broken := writerFunc(func([]byte) (int, error) { return 0, errBroken })
	site := siteOf(t, smallLeague(t))
	site.Player = make([]byte, 1<<20)
	pages := pagesOf(t, site)
	for _, path := range pages.Paths() {
		assert.ErrorIs(t, pages.Render(broken, path), errBroken, path)
		assert.NoError(t, pages.Render(io.Discard, path), path)
	}
}

func TestAScriptThatWaitsForItsWriterDoesNotBlockAnother(t *testing.T) {
	league := smallLeague(t)
	league.Teams = league.Teams[:2]
	league.Conditions.Rules.Ticks = 1
	league.Rounds = 6000 // enough for the script to be written in several parts
	pages := pagesOf(t, siteOf(t, league))
	path := teamFile(t, pages, "fast", ".js")

	var outer, inner bytes.Buffer
	writes := 0
	require.NoError(t, pages.Render(writerFunc(func(data []byte) (int, error) {
		writes++
		if writes == 1 {
			require.NoError(t, pages.Render(&inner, path))
		}
		return outer.Write(data)
	}), path))
	assert.Greater(t, writes, 1)
	assert.Equal(t, inner.String(), outer.String())
}

func TestAScriptFailsWithItsStore(t *testing.T) {
	site := siteOf(t, smallLeague(t))
	pages := pagesOf(t, site)
	require.NoError(t, site.Store.Close())
	var written bytes.Buffer
	assert.ErrorContains(t, pages.Render(&written, teamFile(t, pages, "fast", ".js")), "league.db: ")
	assert.Zero(t, written.Len())
}

func TestAScriptFailsOnceItsNameIsUntrue(t *testing.T) {
	league := smallLeague(t)
	site := siteOfShard(t, league, tournaments.Shard{Index: 5, Count: 6})
	pages := pagesOf(t, site)
	_, err := league.Play(t.Context(), tournaments.Options{Store: site.Store})
	require.NoError(t, err)
	assert.EqualError(t, pages.Render(io.Discard, teamFile(t, pages, "fast", ".js")),
		"the league's battles have changed since its pages were made")
}

func TestAnInvalidSiteIsRefused(t *testing.T) {
	whole := siteOf(t, smallLeague(t))
	for _, c := range []struct {
		site    report.Site
		message string
	}{
		{report.Site{Results: whole.Results, ResultsOnly: true, WithSource: true}, "a site of results only cannot have the robots' source"},
		{report.Site{Store: whole.Store}, "a site needs the results of a league"},
		{report.Site{Store: whole.Store, Results: &tournaments.Results{}}, "a site needs the results of a league"},
	} {
		_, err := c.site.Pages()
		assert.EqualError(t, err, c.message)
		folder := filepath.Join(t.TempDir(), "site")
		assert.EqualError(t, c.site.Write(folder), c.message)
		assert.NoDirExists(t, folder)
	}
}
