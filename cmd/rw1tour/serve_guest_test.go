//go:build unix

package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
)

// guest is somebody at a served contest, with a browser of their own in which pages run no scripts.
type guest struct {
	*browsertest.Tab
	t       *testing.T
	contest *serverProcess
}

func newGuest(t *testing.T, contest *serverProcess) guest {
	t.Helper()
	g := guest{browsertest.Start(t), t, contest}
	g.AllowScripts(false)
	g.TrustAnyCertificate()
	g.ForbidViolations()
	return g
}

// pastedRobot has an author, so that it can be a team of several.
func pastedRobot(name string) string {
	return fmt.Sprintf("ROBOT \"%s\"\nAUTHOR \"%[1]s\"\nSTART:\nIF R > 500 : START\nRADAR 6\nEND\n", name)
}

// goTo opens a page by its path from the contest's first page.
func (g guest) goTo(path string) {
	g.t.Helper()
	require.Equal(g.t, http.StatusOK, g.Load(g.contest.url+"/"+path), path)
}

// follow presses a link or a button, which must not lead to an error.
func (g guest) follow(selector string) {
	g.t.Helper()
	if status := g.Press(selector); status != http.StatusOK {
		require.FailNow(g.t, fmt.Sprint(selector, " leads to the status ", status), g.text("body"))
	}
}

func (g guest) text(selector string) string {
	g.t.Helper()
	return strings.Join(texts(g.Tab, selector), "\n")
}

func (g guest) awaitVerdict(text string) {
	g.t.Helper()
	g.Await(fmt.Sprintf(`document.readyState === "complete" && document.querySelector("#verdict")?.textContent.includes(%q)`, text))
}

func (g guest) tryToJoin(name, code string) (status int) {
	g.t.Helper()
	g.Fill("#join [name=name]", name)
	g.Fill("#join [name=code]", code)
	return g.Press("#join button")
}

func (g guest) join(name string) (secretLink string) {
	g.t.Helper()
	g.goTo("")
	require.Equal(g.t, http.StatusOK, g.tryToJoin(name, g.contest.joinCode))
	return g.text(".secret")
}

func (g guest) paste(source string) {
	g.t.Helper()
	g.goTo("entry")
	g.Fill("#paste textarea", source)
	g.follow("#paste button")
}

func (g guest) upload(paths ...string) {
	g.t.Helper()
	g.goTo("entry")
	g.Choose("#upload input", paths...)
	g.follow("#upload button")
}

// awaitRank waits on a version's page, which then no longer reloads.
func (g guest) awaitRank() {
	g.t.Helper()
	g.awaitVerdict("has played all its battles")
}

// playOfficialTable is for the organiser, and ends on the finished table.
func (g guest) playOfficialTable() {
	g.t.Helper()
	g.goTo("organiser")
	g.follow("#official button")
	g.awaitFinishedTable()
}

// awaitFinishedTable waits on a table's page until it no longer says that it is being played.
func (g guest) awaitFinishedTable() {
	g.t.Helper()
	g.Await(`document.readyState === "complete" && document.querySelector("#standings") && !document.querySelector("body > .calm")`)
}

// watchBattle plays the first battle of the provisional table to its end, which takes scripts.
func (g guest) watchBattle() {
	g.t.Helper()
	g.AllowScripts(true)
	g.Do(chromedp.EmulateViewport(320, 568)) // a larger player is slow to draw in software
	g.goTo("table/?still")
	g.follow(".cross td a")
	const canvas = `document.querySelector("iframe")?.contentDocument.querySelector("canvas")`
	g.Await(`/tick (\d+) of \1\b/.test(` + canvas + "?.ariaLabel)")
	assert.Equal(g.t, "pan-y", browsertest.Eval[string](g.Tab, "getComputedStyle("+canvas+").touchAction"), "a finger can scroll past the player")
}

// unlabelledFields gives the names of the fields that a screen reader could not announce.
const unlabelledFields = `[...document.querySelectorAll("input, select, textarea")].filter(e => !e.labels.length && !e.ariaLabel).map(e => e.name)`

// overflowingPanels gives the text of those that scroll sideways. Only a cross table and a matrix may.
const overflowingPanels = `[...document.querySelectorAll(".panel:not(.cross, .matrix), .receipt pre")]
	.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)`

// checkPage is checkLooks for a page that must not be reloading itself, and checks its markup too.
func (g guest) checkPage(name string) {
	g.t.Helper()
	assert.Empty(g.t, texts(g.Tab, "body:not(:has(#battles)) script, style, [style], img"), name)
	assert.Empty(g.t, browsertest.Eval[[]string](g.Tab, unlabelledFields), name)
	g.Do(chromedp.EmulateViewport(320, 720))
	assert.Empty(g.t, browsertest.Eval[[]string](g.Tab, overflowingPanels), name)
	checkLooks(g.t, g.Tab, "serve-"+name)
}
