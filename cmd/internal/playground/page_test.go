//go:build unix

package playground

import (
	"context"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
	"github.com/rw1g/rw1/cmd/internal/playground/contest"
)

func TestThePageIsSmallAndATitleStaysText(t *testing.T) {
	page, err := Make(&contest.Contest{Title: "</script><!--<script>{{script}}"})
	browsertest.NeedBuilt(t, err)
	assert.Less(t, len(page), 8_000_000)
	assert.Len(t, regexp.MustCompile(`(?i)</script|<!--`).FindAll(page, -1), strings.Count(layout, "</script>"))
}

func TestSeptets(t *testing.T) {
	assert.Equal(t, "\x7f@", toSeptets([]byte{0xff}))
	assert.Equal(t, "ļčĀĀ", toSeptets([]byte{0x78, 0x34, 0}), "a '<', a CR and a NUL are moved")
	assert.Equal(t, strings.Repeat("\x7f", 8), toSeptets([]byte(strings.Repeat("\xff", 7))))
}

// recordRequests returns a function that gives the scheme of each request so far.
func (a author) recordRequests() func() []string {
	ctx, stop := context.WithCancel(a.Context)
	events := chromedp.Events(ctx, network.RequestWillBeSent)
	var schemes []string
	var reader sync.WaitGroup
	reader.Go(func() {
		for event, err := range events {
			if err != nil {
				return
			}
			scheme, _, _ := strings.Cut(event.Request.URL, ":")
			schemes = append(schemes, scheme)
		}
	})
	return func() []string {
		stop()
		reader.Wait()
		return schemes
	}
}

func TestEditFightAndDebug(t *testing.T) {
	a := newAuthor(t)
	requests := a.recordRequests()
	a.visit("")
	a.awaitViewer("")
	assert.Equal(t, "Your team wins at tick 91.", a.text("#outcome"))
	assert.Empty(t, a.texts("#problems li"))
	a.awaitText(".token-keyword", "robot")

	a.goToEndOf("repeat (burst)")
	assert.Contains(t, a.text("#line-cost"), "This line has 5 commands of one tick.")
	a.press(kb.F9)
	a.press(kb.Enter, chromedp.ModifierCtrl)
	const atBreakpoint = "[data-playing=false][data-tick='45']"
	a.awaitViewer(atBreakpoint)
	a.awaitText(".cm-line.ran", "repeat (burst)")
	a.Keep("playground-debug")

	a.insert("\nstepp")
	a.awaitText("#problems", "mine.rw1:43: error: unknown command stepp")
	a.awaitText("#outcome", "out of date")
	a.press(kb.Backspace)
	a.awaitNo("#problems li")
	a.awaitText("#outcome", "at tick")
	assert.NotEqual(t, "Your team wins at tick 91.", a.text("#outcome"))
	a.awaitViewer(atBreakpoint)
	assert.Equal(t, []string{"42"}, a.texts(shownEditor+".cm-lineNumbers .breakpoint"))

	a.press("\rrad")
	a.awaitText(".cm-tooltip-autocomplete", "radar")
	a.press(kb.Escape)
	a.press("ar 6")
	a.awaitText("#problems .warning", "its result is never read")
	x, y := a.pointAt(holding(".token-keyword", "radar"))
	a.Do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	a.awaitText(".cm-lsp-hover-tooltip", "Cost: 1 tick, 1 energy")

	a.click(".token-function", "wander")
	a.press(kb.F2)
	a.Await(`document.activeElement.value === "wander"`)
	a.press("roam\r")
	a.awaitText(".cm-line", "default: roam()")
	assert.NotContains(t, a.stored()["My team"], "wander")

	a.press(kb.Escape)
	a.press(kb.Tab)
	a.Await(`!editors.contains(document.activeElement)`)

	schemes := requests()
	require.Contains(t, schemes, "file")
	assert.Subset(t, []string{"file", "blob", "data", "about"}, schemes)
}

func TestScore(t *testing.T) {
	a := newAuthor(t)
	a.visit("")
	a.click("#score", "")
	assert.Equal(t, "Score 98.0% in 200 battles (95% interval 93.1% to 99.4%): 196 wins, 0 draws, 4 losses.", a.awaitScore())
	a.click("#losses button", "18, second")
	a.awaitText("#outcome", "Your team loses")
	a.Await(`seed.value === "18" && second.checked`)

	a.rewrite(robotNamed("Sitter"))
	a.Await(query("#scores.stale"))
	a.click("#score", "")
	assert.Contains(t, a.awaitScore(), "Worse than the last version, which scores 98.0%")

	// Ten robots that never die keep a run going for minutes.
	a.rewrite("ROBOT \"A\"\nAUTHOR \"A\"\nFRONT EYE\nSTART:\nLEFT\nACT FRONT\nEND\n")
	a.click("#tabs button", "team.txt")
	a.rewrite(strings.Repeat("mine.rw1\n", 5))
	a.choose("#opponent", "My team")
	a.choose("#battles", "5000")
	x, y := a.pointAt(query("#score"))
	a.Do(chromedp.MouseClickXY(x, y))
	a.awaitText("#result", "Score")
	a.click("#tabs button", "mine.rw1")
	a.rewrite("STEPP")
	a.awaitText("#problems button", "error")
	a.Do(chromedp.MouseClickXY(x, y))
	assert.Contains(t, a.awaitScore(), "The run was cancelled.")
}

func TestKeysActOnWhatHasBeenTyped(t *testing.T) {
	a := newAuthor(t)
	a.visit("")
	a.click("#seed", "")
	a.press("a", chromedp.ModifierCtrl)
	a.press("9")
	a.press(kb.Enter, chromedp.ModifierCtrl)
	a.awaitText("#outcome", "Your team wins at tick 48.")

	a.goToEndOf("act front")
	a.press(kb.F9)
	a.awaitViewer("[data-robot='1'][data-playing=false]")
	a.Drop(overEditor, writeFile(t, "a.rw1", []byte("ROBOT \"A\"\nAUTHOR \"your name\"\nSTART:\nLEFT\nEND\n")))
	a.answer("Add to my team")
	a.awaitText("#problems", "a.rw1 plays no part")
	a.click("#tabs button", "team.txt")
	a.rewrite("a.rw1\nmine.rw1\n")
	a.awaitNo("#problems li")
	a.press(kb.F8)
	a.awaitViewer("[data-robot='2']")
}

func TestTheManualOpensItsRobots(t *testing.T) {
	a := newAuthor(t)
	a.visit("")
	a.awaitViewer("[data-playing=true]")
	a.click("#show-manual", "")
	a.click("#text button", "Open Scout in the editor")
	a.awaitText("#tabs", "scout.rw1")
	a.awaitText("#outcome", "at tick")
	a.click("#hide-manual", "")
	a.awaitViewer("[data-playing=true]")
	a.click("#show-manual", "")
	for _, title := range a.texts("#page option") {
		a.choose("#page", title)
		assert.Equal(t, title, a.text("#text h1"))
		assert.Empty(t, a.texts(`#text img, #text a:not([href="#"])`), title)
	}
}

func TestLayoutFitsEachScreen(t *testing.T) {
	a := newAuthor(t)
	a.visit("")
	a.awaitViewer("")
	backgrounds := map[string]bool{}
	for name, size := range map[string][2]int64{"desktop": {1920, 1080}, "tablet": {1024, 768}, "upright": {768, 1024}, "phone": {360, 740}} {
		a.Do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateTouch))
		for _, scheme := range []string{"light", "dark"} {
			a.Prefer(scheme)
			backgrounds[browsertest.Eval[string](a.Tab, "getComputedStyle(document.body).backgroundColor")] = true
			a.Keep("playground-" + name + "-" + scheme)
		}
		assert.EqualValues(t, size[0], browsertest.Eval[int](a.Tab, "document.documentElement.scrollWidth"), name)
		assert.Greater(t, browsertest.Eval[int](a.Tab, "Math.min(stage.offsetHeight, editors.offsetHeight)"), 200, name)
	}
	assert.Len(t, backgrounds, 2)
}
