//go:build linux

package usertest

import (
	"html"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
)

func TestPage(t *testing.T) {
	b, folder := startBrowser(t)
	b.Do(chromedp.EmulateViewport(int64(size.X), int64(size.Y), chromedp.EmulateScale(2)))
	b.Open(filepath.Join(folder, "duel.html"))
	tour(t, b)
	b.Keep("page")
	assert.Equal(t, 2*size.X, browsertest.Eval[int](b.Tab, "document.querySelector('canvas').width"), "it uses every pixel")
	assert.Zero(t, browsertest.Eval[int](b.Tab, "document.querySelectorAll('img, b').length"), "names stay text")

	b.tap(image.Pt(102, 680)) // the button for one tick back
	await(t, "tick 8 of", b.status)

	require.NoError(t, os.Mkdir(filepath.Join(folder, "team"), 0o777))
	b.drop(filepath.Join(folder, "walker.rw1"))
	await(t, "it opens only replays", b.message)
	b.key("Escape")
	await(t, "[]", b.message)
	b.drop(filepath.Join(folder, "walker.rw1"), filepath.Join(folder, "idler.rw1"))
	await(t, "several files were dropped", b.message)
	b.key("End")
	b.drop(filepath.Join(folder, "team"))
	await(t, "team cannot be read", b.message)
	b.drop(filepath.Join(folder, "room.map"))
	await(t, "cannot be shown: not a replay", b.message)
	b.click(image.Pt(500, 630)) // over the timeline
	await(t, "[]", b.message)
	b.key("r")
	await(t, "error", b.status)
	b.Keep("page-recompile")
	assert.Contains(t, b.status(), "tick 8 of 1000 | robot 1", "no input reaches the player behind a message")

	output(t, command(t, folder, nil, build(t, "rw1duel", ""), "idler.rw1", "--record", "other.rw1r"))
	b.drop(filepath.Join(folder, "other.rw1r"))
	await(t, "> v Sparring", b.status)
}

func TestPageKeepsUpWithTheBrowser(t *testing.T) {
	b, folder := startBrowser(t)
	b.Do(chromedp.EmulateViewport(1250, 875))
	b.Open(filepath.Join(folder, "duel.html"))
	await(t, "tick 0 of", b.status)

	b.Do(chromedp.EmulateViewport(int64(size.X), int64(size.Y), chromedp.EmulateScale(1.25))) // a zoom to 125%
	awaitPicture(t, b, size)
	b.click(image.Pt(207, 630))
	await(t, "tick 200 of", b.status)
	b.click(image.Pt(380, 318))
	await(t, "robot 1", b.status)
	b.click(image.Pt(800, 338))
	await(t, "breakpoints: 1", b.status)

	b.loseContext()
	await(t, "tick 200 of 1000 | robot 1 | breakpoints: 1", b.status)

	output(t, command(t, folder, nil, build(t, "rw1duel", ""), "idler.rw1", "--ticks", "7", "--record", "other.rw1r"))
	b.drop(filepath.Join(folder, "other.rw1r"))
	await(t, "Sparring | tick 7 of 7", b.status)
	b.key("Left")
	await(t, "tick 6 of 7", b.status)
	b.loseContext()
	await(t, "Sparring | tick 6 of 7", b.status)

	// Each run of rw1view writes its page over the last one.
	output(t, command(t, folder, nil, build(t, "rw1duel", ""), "idler.rw1", "--ticks", "9", "--at", "2", "--html", "duel.html"))
	b.loseContext()
	await(t, "Sparring | tick 2 of 9", b.status)
}

func TestPageOnAPhone(t *testing.T) {
	b, folder := startBrowser(t)
	b.Do(chromedp.EmulateViewport(844, 340, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.Open(filepath.Join(folder, "duel.html"))
	await(t, "tick 0 of", b.status)

	b.tap(image.Pt(814, 320))
	await(t, "help", b.status)
	b.Keep("phone-help")
	b.tap(image.Pt(100, 100))
	await(t, "1000.", ended(b.status))

	b.touch("touchStart", image.Pt(280, 150), image.Pt(360, 150))
	b.touch("touchMove", image.Pt(250, 150), image.Pt(390, 150))
	b.touch("touchEnd")
	await(t, "1000 | zoomed", b.status)
	b.tap(image.Pt(318, 153))
	await(t, "robot 1", b.status)
	b.tap(image.Pt(600, 150))
	await(t, "breakpoints: 1", b.status)
	b.Keep("phone-sideways")
}

// A sandboxed frame has no storage, and only a script inside it can reach its canvas.
func TestPageInASandboxBesideAnEditor(t *testing.T) {
	b, folder := startBrowser(t)
	page, err := os.ReadFile(filepath.Join(folder, "duel.html"))
	require.NoError(t, err)
	inside := string(page) + `<script>
		addEventListener("message", (event) => { if (event.data.lose) ` + loseContext + ` });
	</script>`
	write(t, folder, "editor.html", `<body style="margin: 0"><script>
		let starts = 0;
		const tell = (state) => frames[0].postMessage({ editor: JSON.stringify({ Breakpoints: { 1: [{ Line: 10 }] }, ...state }) }, "*");
		addEventListener("message", ({ data }) => {
			if (data === "listening") tell(++starts === 1 ? { Select: 1, Key: "B" } : {});
			if (data.cursor) document.title = starts + " " + data.cursor;
		});
	</script><iframe sandbox="allow-scripts" width="480" height="420" frameborder="0" srcdoc="`+html.EscapeString(inside)+`"></iframe>`)
	b.Do(chromedp.EmulateViewport(500, 440))
	b.Open(filepath.Join(folder, "editor.html"))
	await(t, `1 {"Tick":8,"Robot":1,`, b.status)
	browsertest.Eval[bool](b.Tab, `frames[0].postMessage({ lose: true }, "*"), true`)
	await(t, `2 {"Tick":8,"Robot":1,`, b.status)
	b.Keep("editor")
}
