//go:build unix

package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
)

func TestBrowserJoinsAndSignsIn(t *testing.T) {
	t.Parallel()
	contest := startServer(t, contestPath(t))
	ann, other := newGuest(t, contest), newGuest(t, contest)
	ann.Visit("data:text/html,<title>off</title><script>document.title='on'</script>")
	require.Equal(t, "off", browsertest.Eval[string](ann.Tab, "document.title"), "a guest's pages run no scripts")

	ann.goTo("table/?still")
	assert.Contains(t, ann.text("main"), "No team has been entered yet.")
	ann.checkPage("no-team")
	ann.goTo("")
	ann.checkPage("home")
	assert.Equal(t, http.StatusForbidden, ann.tryToJoin("Ann", "wrong"))
	assert.Contains(t, ann.text("#problem"), "code")
	assert.Equal(t, "Ann", browsertest.Eval[string](ann.Tab, `document.querySelector("[name=name]").value`), "the form is kept")
	ann.checkPage("wrong-code")
	link := ann.join("Ann")
	assert.True(t, isInView(ann.Tab, ".secret"), "a newcomer is shown the link")
	ann.checkPage("new-entry")

	other.goTo("")
	assert.Equal(t, http.StatusConflict, other.tryToJoin("ANN", contest.joinCode))
	assert.Contains(t, other.text("#problem"), "taken")
	assert.Equal(t, http.StatusUnauthorized, other.Load(link+"X"))
	other.checkPage("wrong-link")
	assert.Equal(t, http.StatusOK, other.Load(link))
	assert.Equal(t, "Ann", other.text("h1"))
	assert.Equal(t, contest.url+"/entry", browsertest.Eval[string](other.Tab, "location.href"), "the token leaves the address")

	other.follow(`[action$="leave"] button`)
	assert.Equal(t, http.StatusUnauthorized, other.Load(contest.url+"/entry"))
	assert.Equal(t, http.StatusUnauthorized, ann.Load(contest.url+"/organiser"))
	assert.Equal(t, http.StatusNotFound, ann.Load(contest.url+"/no/such/page"))
	ann.checkPage("not-found")

	ann.paste(pastedRobot("Alone"))
	ann.awaitVerdict("no opponent yet")
	ann.goTo("table/?still")
	assert.Equal(t, "Ann", ann.text("#standings a > span > bdi"))
	assert.Empty(t, texts(ann.Tab, ".cross"))
	ann.checkPage("one-team")
	ann.follow("#standings a")
	assert.Contains(t, ann.text("main"), "has not played a battle yet")
	assert.Empty(t, texts(ann.Tab, "table"))
}

func TestBrowserSubmitsVersions(t *testing.T) {
	t.Parallel()
	ann := newGuest(t, startServer(t, contestPath(t), "walker", "--ticks", "200"))
	ann.join("Ann")
	const faulty = "ROBOT \"R\"\nSTART:\nSTEPP\nEND\n"
	ann.Fill("#paste textarea", faulty)
	assert.Equal(t, http.StatusUnprocessableEntity, ann.Press("#paste button"))
	assert.Contains(t, ann.text("#receipt"), "robot.rw1:3:1: error: unknown command STEPP")
	assert.Equal(t, faulty, ann.text("textarea"), "the source is not lost")
	ann.checkPage("refused")

	ann.Fill("#paste textarea", pastedRobot("Pasted"))
	ann.Fill("#paste select", "3")
	ann.follow("#paste button")
	ann.awaitRank()
	assert.Equal(t, []string{"Pasted", "Pasted", "Pasted"}, texts(ann.Tab, "#receipt li b"))
	assert.Contains(t, ann.text("#rank"), "of 2")
	assert.Equal(t, "Ann", ann.text(".own .name"))
	ann.checkPage("version")
	zip := ann.Download(`[href$="download"]`)
	assert.Equal(t, "Ann-1.zip", filepath.Base(zip))

	ann.upload(sparringTeams+"/hunter.rw1", sparringTeams+"/hunter.txt")
	ann.awaitRank()
	assert.Equal(t, "Version 2 of Ann", ann.text("h1"))
	assert.Len(t, texts(ann.Tab, "#receipt ol li"), 5)

	ann.goTo("entry")
	assert.Equal(t, []string{"Version 2, playing", "Version 1"}, texts(ann.Tab, "#versions th a"))
	assert.Contains(t, ann.text("#playing"), "Version 2 of your team plays.")
	ann.checkPage("versions")
	ann.follow("#versions button")
	ann.awaitRank()
	assert.Len(t, texts(ann.Tab, "#receipt ol li"), 3, "the first version plays again")

	ann.upload(sparringTeams + "/dodger.rw1")
	ann.awaitRank()
	source, err := os.ReadFile(sparringTeams + "/dodger.rw1")
	require.NoError(t, err)
	assert.Equal(t, string(source), stdoutOf(t, "cat", ann.Download(`[href$="download"]`)))

	ann.upload(zip)
	ann.awaitRank()
	assert.Equal(t, []string{"Pasted", "Pasted", "Pasted"}, texts(ann.Tab, "#receipt li b"))
}

func TestBrowserFollowsATableInPlay(t *testing.T) {
	t.Parallel()
	ann := newGuest(t, startServer(t, contestPath(t), "walker", "--rounds", "10000000"))
	ann.join("Ann")
	ann.paste(pastedRobot("R"))
	// The form led here by a redirect, so a page that came without one has reloaded.
	ann.Await(`performance.getEntriesByType("navigation")[0].redirectCount === 0 && document.querySelector("#rank")`)

	ann.Visit(ann.contest.url + "/entry/versions/1?still")
	assert.Contains(t, ann.text("#verdict"), "to go")
	assert.NotContains(t, ann.text("#verdict"), "reloads")
	ann.goTo("table/?still")
	assert.Contains(t, ann.text("body > .calm"), "being played")
}

func TestBrowserShowsHostileNamesAsText(t *testing.T) {
	t.Parallel()
	const markup = `<img src=x onerror=alert(1)>&amp;'</bdi></title>`
	names := []string{markup, strings.Repeat("W", 60), "فريق الروبوتات 12 (أ)!"}
	contest := startServer(t, contestPath(t), "--open-code", "--title", markup, "--maps", "generated,open", "--ticks", "5")
	g := newGuest(t, contest)
	g.AllowScripts(true) // so that markup which got through would run
	for i, name := range names {
		g.join(name)
		assert.Equal(t, name, g.text("h1"))
		g.paste(pastedRobot(markup))
		g.awaitVerdict([]string{"no opponent yet", "all its battles", "all its battles"}[i])
		assert.Equal(t, markup, g.text("#receipt li b"))
		g.checkPage(fmt.Sprint("hostile-version-", i))
		g.goTo("")
		assert.Equal(t, markup, browsertest.Eval[string](g.Tab, "document.title"))
		g.checkPage(fmt.Sprint("hostile-home-", i))
		g.goTo("entry")
		g.follow(`[action$="leave"] button`)
	}

	g.Load(contest.organiserLink())
	assert.Equal(t, names, texts(g.Tab, "#everyone bdi"))
	g.checkPage("hostile-organiser")
	g.follow("#everyone a")
	assert.Equal(t, markup, browsertest.Eval[string](g.Tab, `document.querySelector("#rename input").value`))
	g.checkPage("hostile-entrant")

	g.goTo("table/?still")
	assert.ElementsMatch(t, names, texts(g.Tab, "#standings a > span > bdi"))
	g.checkPage("hostile-table")
	g.follow("#standings a")
	assert.Contains(t, g.text("pre"), markup, "the source is open")
	g.checkPage("hostile-team")
	g.watchBattle()
	assert.Subset(t, names, texts(g.Tab, "h1 bdi"))
	assert.LessOrEqual(t, browsertest.Eval[int](g.Tab, "document.documentElement.scrollWidth"), 320)
}

func TestBrowserShowsALargeTableWithClosedCode(t *testing.T) {
	t.Parallel()
	teams := t.TempDir()
	for i := range 33 {
		writeSpender(t, fmt.Sprintf("%s/school-%d.rw1", teams, i), 600+10*i)
	}
	g := newGuest(t, startServer(t, contestPath(t), teams))
	g.join("Ann")
	g.paste(pastedRobot("R"))
	g.awaitRank()
	g.follow(".own a")
	assert.Equal(t, "Ann", g.text("h1 > bdi"))
	assert.Empty(t, texts(g.Tab, "pre"), "the source is closed")

	g.goTo("table/")
	g.awaitFinishedTable()
	g.Visit(g.contest.url + "/table/?still")
	g.checkPage("large-table")
	g.follow(".sheets a")
	assert.Len(t, texts(g.Tab, ".cross thead th"), 34)
	g.checkPage("cross-table")

	g.AllowScripts(true)
	g.follow(".cross tbody tr:first-child td a")
	g.Do(chromedp.WaitReady(chromedp.CSS(".programme li")))
	assert.Contains(t, g.text("#pair > .note"), "cannot be watched")
	assert.Empty(t, texts(g.Tab, "iframe"))
	g.checkPage("closed-battles")
}
