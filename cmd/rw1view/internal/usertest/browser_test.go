//go:build linux

package usertest

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
)

// browser is a tab with the player in it.
type browser struct {
	*browsertest.Tab
	t       *testing.T
	pointer image.Point
}

func (b *browser) key(name string) {
	special := map[string]string{
		"Right": kb.ArrowRight, "Left": kb.ArrowLeft, "Up": kb.ArrowUp, "Home": kb.Home, "End": kb.End,
		"Escape": kb.Escape, "space": " ", "period": ".",
	}
	if key, isSpecial := special[name]; isSpecial {
		name = key
	}
	b.Do(chromedp.KeyEvent(name))
}

func (b *browser) mouse(kind input.DispatchMouseEventType, at image.Point, options ...chromedp.MouseOption) {
	b.pointer = at
	b.Do(chromedp.MouseEvent(kind, float64(at.X), float64(at.Y), options...))
}

func (b *browser) press(at image.Point) { b.mouse(chromedp.MousePressed, at, chromedp.ButtonLeft) }
func (b *browser) move(to image.Point)  { b.mouse(chromedp.MouseMoved, to, chromedp.ButtonLeft) }
func (b *browser) release()             { b.mouse(chromedp.MouseReleased, b.pointer, chromedp.ButtonLeft) }
func (b *browser) status() string       { return browsertest.Eval[string](b.Tab, "document.title") }

func (b *browser) wheelUp(at image.Point) {
	b.mouse(chromedp.MouseMoved, at)
	b.mouse(input.DispatchMouseEventTypeMouseWheel, at, func(p *input.DispatchMouseEventParams) { p.DeltaX, p.DeltaY = 1, -240 })
}

func (b *browser) screenshot() image.Image {
	file, err := chromedp.Run(b.Context, chromedp.CaptureScreenshot())
	require.NoError(b.t, err)
	picture, err := png.Decode(bytes.NewReader(file))
	require.NoError(b.t, err)
	return picture
}

// touch reports the fingers that are on the screen after an event.
func (b *browser) touch(kind input.DispatchTouchEventType, fingers ...image.Point) {
	points := []*input.TouchPoint{}
	for id, at := range fingers {
		points = append(points, &input.TouchPoint{X: float64(at.X), Y: float64(at.Y), ID: new(float64(id))})
	}
	_, err := chromedp.Call(b.Context, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	require.NoError(b.t, err)
}

func (b *browser) tap(at image.Point) {
	b.touch("touchStart", at)
	b.touch("touchEnd")
}

func (b *browser) click(at image.Point) {
	b.mouse(chromedp.MousePressed, at, chromedp.ButtonLeft, chromedp.ClickCount(1))
	b.mouse(chromedp.MouseReleased, at, chromedp.ButtonLeft, chromedp.ClickCount(1))
}

// message returns the text that covers the player, in brackets.
func (b *browser) message() string {
	return "[" + browsertest.Eval[string](b.Tab, "document.body.innerText") + "]"
}

func (b *browser) drop(paths ...string) { b.Drop(image.Pt(200, 200), paths...) }

// startBrowser also returns a folder in which duel.html shows the duel, paused at tick 0.
func startBrowser(t *testing.T) (*browser, string) {
	t.Helper()
	b, folder := &browser{Tab: browsertest.Start(t), t: t}, duelFolder(t)
	output(t, command(t, folder, nil, slices.Concat([]string{build(t, "rw1duel", ""), "--html", "duel.html", "--at", "0"}, duel)...))
	return b, folder
}

const loseContext = `document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`

// loseContext takes WebGL's context away, and waits for the page to load again.
func (b *browser) loseContext() {
	browsertest.Eval[bool](b.Tab, loseContext+", window.lost = true")
	b.Await(`!window.lost && document.title.includes("|")`)
}
