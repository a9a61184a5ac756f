package viewer

import (
	"image"
	"strings"
	"syscall/js"

	"github.com/rw1g/rw1/arena/viewer/internal/control"
)

// host is a page in a browser. It takes the page's events one by one, because
// Ebiten only samples them, and loses a tap that falls between two frames.
type host struct {
	queue  []func(*control.Controller)
	editor editorLink
}

func (h *host) start(*game) {
	h.listenToEditor()
	listen("keydown", h.key)
	listen("wheel", h.wheel)
	listen("pointermove", func(event js.Value) { h.pointer(event, (*control.Controller).Move) })
	listen("pointerup", func(event js.Value) { h.pointer(event, (*control.Controller).Release) })
	listen("pointercancel", func(js.Value) { h.queue = append(h.queue, (*control.Controller).CancelDrag) })
	listen("pointerdown", func(event js.Value) {
		if event.Get("button").Int() == 0 {
			js.Global().Call("focus")
			event.Get("target").Call("setPointerCapture", event.Get("pointerId"))
			h.pointer(event, (*control.Controller).Press)
		}
	})
}

// listen handles an event before Ebiten sees it.
func listen(name string, handle func(event js.Value)) {
	options := js.Global().Get("Object").New()
	options.Set("capture", true)
	options.Set("passive", false)
	js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), options)
}

// key leaves the browser its own shortcuts, which Ebiten would swallow.
func (h *host) key(event js.Value) {
	event.Call("stopPropagation")
	name, shift := strings.TrimPrefix(event.Get("code").String(), "Key"), event.Get("shiftKey").Bool()
	if event.Get("ctrlKey").Bool() || event.Get("altKey").Bool() || event.Get("metaKey").Bool() ||
		name != "F" && name != "F1" && strings.HasPrefix(name, "F") {
		return
	}
	event.Call("preventDefault")
	if event.Get("repeat").Bool() {
		return
	}
	h.queue = append(h.queue, func(c *control.Controller) {
		if framed && name == "Escape" && !c.CanDismiss() {
			leaveFrame()
		}
		c.Key(name, shift)
	})
}

func (h *host) pointer(event js.Value, act func(*control.Controller, image.Point)) {
	if event.Get("isPrimary").Bool() {
		ratio := js.Global().Get("devicePixelRatio").Float()
		at := image.Pt(int(event.Get("clientX").Float()*ratio), int(event.Get("clientY").Float()*ratio))
		h.queue = append(h.queue, func(c *control.Controller) { act(c, at) })
	}
}

func (h *host) wheel(event js.Value) {
	perNotch := [...]float64{100, 3, 1}[event.Get("deltaMode").Int()] // pixels, lines or pages
	notches := -event.Get("deltaY").Float() / perNotch
	h.queue = append(h.queue, func(c *control.Controller) { c.Wheel(notches) })
}

func (h *host) poll(g *game) error {
	for len(h.queue) > 0 {
		h.queue[0](g.controller)
		h.queue = h.queue[1:]
	}
	h.editor.report(g.controller)
	return nil
}

func (h *host) showStatus(status string) {
	document := js.Global().Get("document")
	document.Set("title", status)
	document.Call("querySelector", "canvas").Call("setAttribute", "aria-label", status)
}
