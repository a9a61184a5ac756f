//go:build linux

package usertest

import (
	"fmt"
	"image"
	"testing"
)

// size is the window's for the tour, in points.
var size = image.Pt(1000, 700)

// driver operates a viewer. Keys have their X11 names, and places are in points.
type driver interface {
	key(name string)
	press(at image.Point)
	move(to image.Point)
	release()
	wheelUp(at image.Point)
	status() string
	screenshot() image.Image
}

// tour uses the keys and the mouse on the duel, which is paused at tick 0. Each
// step waits for the viewer to say that it has painted the result. A window
// takes two frames to see a key come up, so two other steps pass before one is reused.
func tour(t *testing.T, h driver) {
	expect := func(text string) { t.Helper(); await(t, text, func() string { return h.status() + " |" }) }
	key := func(name, result string) { t.Helper(); h.key(name); expect(result) }
	click := func(x, y int, result string) { t.Helper(); h.press(image.Pt(x, y)); h.release(); expect(result) }

	expect("Ходок <b> v </script><img src=x onerror=alert(1)> | tick 0 of 1000")
	awaitPicture(t, h, size)
	key("Right", "tick 1 of")
	key("period", "tick 2 of")
	key("Left", "tick 1 of")
	key("space", "playing 10 ticks")
	key("Up", "playing 20 ticks")
	key("End", "tick 1000 of")
	key("h", "help")
	key("Escape", "tick 1000 of 1000 |")
	key("Home", "tick 0 of")

	const timelineY, firstX, lastX = 630, 12, 987
	h.press(image.Pt(lastX+3, timelineY))
	expect("tick 1000 of")
	h.move(image.Pt(firstX+(lastX-firstX)/5, 300))
	expect("tick 200 of")
	h.release()
	key("n", "tick 1000 of")
	key("p", "tick 0 of")

	click(380, 318, "robot 1")
	key("Right", "tick 1 of")
	click(800, 338, "breakpoints: 1") // line 10
	key("b", "tick 8 of")
	key("Right", "tick 9 of")
	key("period", "tick 10 of")
	key("b", "tick 46 of")
	key("v", "tick 8 of")
	h.wheelUp(image.Pt(280, 318))
	expect("zoomed")
	click(210, 680, "tick 9 of") // the button for one tick forward
}

// awaitPicture waits for a frame of some size, in which the play button is yellow.
func awaitPicture(t *testing.T, h driver, size image.Point) {
	t.Helper()
	await(t, "ffd45c", func() string {
		picture := h.screenshot()
		pixels := picture.Bounds().Size()
		r, g, b, _ := picture.At(162*pixels.X/size.X, (size.Y-20)*pixels.X/size.X).RGBA()
		return fmt.Sprintf("%02x%02x%02x", r>>8, g>>8, b>>8)
	})
}
