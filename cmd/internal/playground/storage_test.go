//go:build unix

package playground

import (
	"maps"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
)

func (a author) store(id, record string) {
	a.t.Helper()
	browsertest.Eval[bool](a.Tab, "!localStorage.setItem("+quoted("rw1.playground.team."+id)+", "+quoted(record)+")")
}

func (a author) beforeEachPage(script string) {
	_, err := chromedp.Call(a.Context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	require.NoError(a.t, err)
}

func (a author) comeToFront() {
	_, err := chromedp.Call(a.Context, page.BringToFront, struct{}{})
	require.NoError(a.t, err)
}

func TestStoredTeamsOpenOrAreLeftAlone(t *testing.T) {
	a := newAuthor(t)
	a.visit("")
	assert.Empty(t, a.stored(), "a look at the page stores nothing")
	a.store("sample", readSample(t, "team-1.json"))
	a.store("newer", `{"version": 2}`)
	a.store("damaged", `{"version": 1, "te`)

	a.visit("")
	assert.Equal(t, []string{"Ёжики"}, a.texts("#team option"))
	assert.Equal(t, []string{"Sitters", "room.map"}, a.texts("#match option:checked"))
	a.awaitText("#outcome", "Your team loses at tick 5.")
	assert.Equal(t, []string{"a.rw1", "lib/spend.rwi", "b.rw0", "team.txt", "b.rw1"}, a.texts("#tabs button"), "the last is from the compiled robot")
	a.awaitText("#notices", "was saved by a newer release")
	a.awaitText("#notices", "is damaged")

	a.rewrite(robotNamed("Typed"))
	a.visit("")
	a.awaitText(shownEditor, "Typed")
	assert.JSONEq(t, `{"version": 2}`, browsertest.Eval[string](a.Tab, `localStorage["rw1.playground.team.newer"]`))
}

func TestTwoTabsKeepBothVersions(t *testing.T) {
	first := newAuthor(t)
	first.visit("")
	first.rewrite(robotNamed("Common"))
	second := first.inNewTab()
	// It never learns of the other's writes in time, as when both write at one moment.
	second.beforeEachPage(`for (const kind of ["storage", "focus", "visibilitychange"]) addEventListener(kind, e => e.stopImmediatePropagation(), true)`)
	second.visit("")
	second.rewrite(robotNamed("Followed"))
	first.comeToFront()
	first.awaitText(shownEditor, "Followed")

	first.rewrite(robotNamed("First"))
	second.Await(`Object.values(localStorage).some(text => text.includes("First"))`)
	second.rewrite(robotNamed("Second"))
	second.awaitText("#notices", "Both versions are kept")
	assert.Equal(t, map[string]string{"My team": robotNamed("First"), "My team 2": robotNamed("Second")}, second.stored())
}

func TestFullStorageIsReportedAndTheWorkKept(t *testing.T) {
	a := newAuthor(t)
	a.visit("")
	browsertest.Eval[bool](a.Tab, `(() => {
		for (let size = 1 << 24; size > 0; size >>= 1) try { localStorage["filler" + size] = "x".repeat(size) } catch {}
		return true
	})()`)
	a.rewrite(robotNamed("Unsaved"))
	a.awaitText("#notices", "Your work is not being saved. The browser's storage is full.")
	assert.Equal(t, "Not saved", a.text("#saved"))

	a.startFrom("walker")
	a.choose("#team", "My team")
	a.awaitText(shownEditor, "Unsaved")
	browsertest.Eval[bool](a.Tab, "!localStorage.clear()")
	a.rewrite(robotNamed("Saved"))
	a.awaitNo(".notice")
	assert.Equal(t, []string{robotNamed("Saved")}, slices.Collect(maps.Values(a.stored())))
}

func TestForbiddenStorageIsReportedAtOnce(t *testing.T) {
	a := newAuthor(t)
	a.beforeEachPage(`for (const name of ["localStorage", "sessionStorage"])
		Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied", "SecurityError") } })`)
	a.visit("")
	a.awaitText("#notices", "The browser does not let this page store anything")
	a.rewrite("ROBOT \"Spender\"\nSTART:\nRADAR 6\nEND\n")
	a.awaitText("#outcome", "Your team loses at tick 5.")
	assert.Equal(t, "Not saved", a.text("#saved"))
}
