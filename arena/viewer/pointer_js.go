package viewer

import (
	"image"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rw1g/rw1/arena/viewer/internal/control"
)

func (h *host) listenToPointers() {
	listen("wheel", h.wheel)
	listen("pointerdown", h.pointerDown)
	listen("pointermove", func(event js.Value) {
		h.pointer(event, (*control.Controller).Move, (*control.Controller).FingerMove)
	})
	listen("pointerup", func(event js.Value) {
		h.pointer(event, (*control.Controller).Release, (*control.Controller).FingerUp)
	})
	listen("pointercancel", func(js.Value) { h.queue = append(h.queue, (*control.Controller).CancelDrag) })
	listen("pointerout", func(event js.Value) {
		if !isFinger(event) {
			h.queue = append(h.queue, (*control.Controller).Leave)
		}
	})
}

func (h *host) pointerDown(event js.Value) {
	if !isOnCanvas(event) || event.Get("button").Int() != 0 {
		return
	}
	js.Global().Call("focus")
	event.Get("target").Call("setPointerCapture", event.Get("pointerId"))
	h.pointer(event, func(c *control.Controller, at image.Point) {
		c.Model.Host.Touch = false
		c.Press(at)
	}, (*control.Controller).FingerDown)
}

func (h *host) pointer(event js.Value, mouse func(*control.Controller, image.Point), finger func(*control.Controller, int, image.Point)) {
	at, id := pixelOf(event), event.Get("pointerId").Int()
	if isFinger(event) {
		h.queue = append(h.queue, func(c *control.Controller) { finger(c, id, at) })
	} else if isOnCanvas(event) {
		h.queue = append(h.queue, func(c *control.Controller) { mouse(c, at) })
	}
}

func (h *host) wheel(event js.Value) {
	if !isOnCanvas(event) {
		return
	}
	perNotch := [...]float64{100, 3, 1}[event.Get("deltaMode").Int()] // pixels, lines or pages
	notches := -event.Get("deltaY").Float() / perNotch
	h.queue = append(h.queue, func(c *control.Controller) { c.Wheel(notches) })
}

// pixelOf returns where an event or a touch is. It goes by Ebiten's scale, which stays
// as it was at the start when the page is zoomed or moved to another screen.
func pixelOf(event js.Value) image.Point {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return image.Pt(int(event.Get("clientX").Float()*scale), int(event.Get("clientY").Float()*scale))
}

func isFinger(event js.Value) bool { return event.Get("pointerType").String() == "touch" }

// isOnCanvas is false for an event on a message that the page has put over the viewer.
func isOnCanvas(event js.Value) bool { return event.Get("target").Get("tagName").String() == "CANVAS" }
