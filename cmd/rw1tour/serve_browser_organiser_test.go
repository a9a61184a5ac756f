//go:build unix

package main

import (
	"net/http"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func newOrganiser(t *testing.T, contest *serverProcess) guest {
	t.Helper()
	organiser := newGuest(t, contest)
	require.Equal(t, http.StatusOK, organiser.Load(contest.organiserLink()))
	return organiser
}

func TestBrowserOrganisesEntrants(t *testing.T) {
	t.Parallel()
	contest := startServer(t, contestPath(t))
	organiser, ann := newOrganiser(t, contest), newGuest(t, contest)
	assert.Equal(t, contest.joinCode, organiser.text("#join-code"))
	organiser.Fill("#add input", "Ann")
	organiser.follow("#add button")
	firstLink := organiser.text(".secret")
	organiser.checkPage("added-entrant")
	ann.Load(firstLink)
	ann.paste(pastedRobot("R"))
	ann.awaitVerdict("no opponent yet")

	organiser.Fill("#rename input", "Anna")
	organiser.follow("#rename button")
	ann.goTo("entry")
	assert.Equal(t, "Anna", ann.text("h1"))
	assert.Equal(t, pastedRobot("R"), stdoutOf(t, "cat", organiser.Download(`[href$="download"]`)))

	organiser.follow("#reissue button")
	assert.Equal(t, http.StatusUnauthorized, ann.Load(contest.url+"/entry"))
	assert.Equal(t, http.StatusUnauthorized, ann.Load(firstLink))
	assert.Equal(t, http.StatusOK, ann.Load(organiser.text(".secret")))

	organiser.follow("nav [href$=organiser]")
	organiser.follow("#entry button")
	ann.goTo("entry")
	assert.Contains(t, ann.text("#status"), "closed")
	assert.Empty(t, texts(ann.Tab, "#upload, #paste"))
	ann.checkPage("closed-entry")
	organiser.follow("#entry button")
	ann.goTo("entry")
	assert.Len(t, texts(ann.Tab, "#upload, #paste"), 2)

	organiser.follow("#everyone a")
	organiser.Do(chromedp.Click(chromedp.CSS("#remove input")))
	organiser.follow("#remove button")
	assert.Empty(t, texts(organiser.Tab, "#everyone"))
	assert.Equal(t, http.StatusUnauthorized, ann.Load(contest.url+"/entry"))
}

func TestBrowserOrganisesTables(t *testing.T) {
	t.Parallel()
	organiser := newOrganiser(t, startServer(t, contestPath(t), "--ticks", "100"))
	organiser.Press("#official button")
	assert.Contains(t, organiser.text("#problem"), "at least two teams")
	organiser.Do(chromedp.Click(chromedp.CSS("[value=wolves]")), chromedp.Click(chromedp.CSS("[value=hornets]")))
	organiser.follow("#benchmarks button")
	assert.ElementsMatch(t, []string{"wolves", "hornets"}, texts(organiser.Tab, "#everyone bdi"))

	organiser.playOfficialTable()
	assert.ElementsMatch(t, []string{"wolves", "hornets"}, texts(organiser.Tab, "#standings a > span > bdi"))
	organiser.checkPage("official-table")
	organiser.follow(`nav [href$="official/"]`)
	assert.Len(t, texts(organiser.Tab, "#officials tbody tr"), 1)
	organiser.checkPage("official-tables")

	organiser.goTo("organiser")
	organiser.Fill("#deadline input", "2001-05-20T16:00")
	assert.Equal(t, http.StatusBadRequest, organiser.Press("#deadline button"))
	organiser.Fill("#deadline input", "2201-05-20T16:00")
	organiser.follow("#deadline button")
	organiser.Fill("#schedule [name=every]", "2")
	organiser.Fill("#schedule select", "hour")
	organiser.follow("#schedule button")
	assert.Contains(t, organiser.text("#status"), "20 May 2201, 16:00")
	assert.Contains(t, organiser.text("#schedule"), "every 2 hours")
	organiser.checkPage("organiser")
	organiser.follow("#deadline [name=clear]")
	organiser.follow("#schedule [name=clear]")
	assert.Equal(t, "Entry is open.", organiser.text("#status"))

	backup := organiser.Download("#backup")
	assert.Equal(t, ".db", filepath.Ext(backup))
	assert.Len(t, standings(t, "report", "--db", backup).Standings, 2)
	organiser.follow(`[action$="leave"] button`)
	assert.Equal(t, http.StatusUnauthorized, organiser.Load(organiser.contest.url+"/organiser"))
}
