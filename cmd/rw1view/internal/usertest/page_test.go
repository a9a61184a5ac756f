//go:build linux

package usertest

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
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

func (b *browser) tap(at image.Point) {
	for _, event := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: float64(at.X), Y: float64(at.Y)}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		_, err := chromedp.Call(b.Context, input.DispatchTouchEvent, event)
		require.NoError(b.t, err)
	}
}

func (b *browser) drop(path string) {
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(b.Context, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 200, Y: 200, Data: data})
		require.NoError(b.t, err)
	}
}

func TestPage(t *testing.T) {
	b, folder := &browser{Tab: browsertest.Start(t), t: t}, duelFolder(t)
	output(t, command(t, folder, nil, slices.Concat([]string{build(t, "rw1duel", ""), "--html", "duel.html", "--at", "0"}, duel)...))
	b.Do(chromedp.EmulateViewport(int64(size.X), int64(size.Y), chromedp.EmulateScale(2)))
	b.Open(filepath.Join(folder, "duel.html"))
	tour(t, b)
	b.Keep("page")
	assert.Equal(t, 2*size.X, browsertest.Eval[int](b.Tab, "document.querySelector('canvas').width"), "it uses every pixel")
	assert.Zero(t, browsertest.Eval[int](b.Tab, "document.querySelectorAll('img, b').length"), "names stay text")

	b.tap(image.Pt(102, 680)) // the button for one tick back
	await(t, "tick 8 of", b.status)

	b.drop(filepath.Join(folder, "room.map"))
	await(t, "cannot be shown: not a replay", func() string { return browsertest.Eval[string](b.Tab, "document.body.innerText") })
	output(t, command(t, folder, nil, build(t, "rw1duel", ""), "idler.rw1", "--record", "other.rw1r"))
	b.drop(filepath.Join(folder, "other.rw1r"))
	await(t, "> v Sparring", b.status)
}
