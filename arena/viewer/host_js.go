package viewer

import (
	"strings"
	"syscall/js"

	"github.com/rw1g/rw1/arena/viewer/internal/control"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// host is a page in a browser. It takes the page's events one by one, because
// Ebiten only samples them, and loses a tap that falls between two frames.
type host struct {
	queue  []func(*control.Controller)
	editor editorLink
}

func (h *host) start(g *game) {
	h.listenToEditor()
	h.listenToPointers()
	listen("keydown", h.key)
	claimSwipes(g)
	keepPlace(g)
}

func (h *host) stop() {}

// adopt sets up the model of a new battle.
func (h *host) adopt(g *game, _ Battle) {
	touch := js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	g.controller.Model.Host = model.Host{Kind: model.Page, Touch: touch, Drops: true}
	if framed {
		g.controller.Model.Host.Kind = model.FramedPage
	}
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
		c.Model.Host.Touch = false
		if framed && name == "Escape" && !c.CanDismiss() {
			leaveFrame()
		}
		c.Key(name, shift)
	})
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
