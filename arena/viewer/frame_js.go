package viewer

import "syscall/js"

// Ebiten takes every key and touch for its canvas. That suits a page of its own,
// but in a frame it would trap the keyboard and keep a finger from scrolling the
// page around it. So a framed viewer leaves Tab and vertical swipes to the browser.

// framed is whether the viewer is in a frame of another page.
var framed = !js.Global().Get("parent").Equal(js.Global())

// framedStyle must be important to override what Ebiten sets on the canvas itself.
const framedStyle = `canvas { touch-action: pan-y !important }
canvas:focus-visible { outline: 2px solid #8dbbff !important; outline-offset: -3px }`

// init does not wait for a battle, since Ebiten's canvas is there from its own
// init, and stays if no battle can be shown.
func init() {
	document := js.Global().Get("document")
	if !framed || !document.Truthy() {
		return
	}
	// A contest server's content security policy would block a style element.
	style := js.Global().Get("CSSStyleSheet").New()
	style.Call("replaceSync", framedStyle)
	document.Set("adoptedStyleSheets", []any{style})

	// With the focus on the canvas, which alone can have it, one Tab leaves the frame.
	listen("focus", func(js.Value) { document.Call("querySelector", "canvas").Call("focus") })
	listen("keydown", func(event js.Value) {
		if event.Get("code").String() == "Tab" {
			event.Call("stopImmediatePropagation")
		}
	})
	for _, name := range [...]string{"touchstart", "touchmove", "touchend"} {
		listen(name, func(event js.Value) { event.Call("stopPropagation") })
	}
}

// claimSwipes keeps from the browser the swipes that scroll a pane or pan the field, and pinches.
func claimSwipes(g *game) {
	listen("touchstart", func(event js.Value) {
		touches := event.Get("touches")
		if framed && isOnCanvas(event) && (touches.Length() > 1 || g.controller.TakesSwipe(pixelOf(touches.Index(0)))) {
			event.Call("preventDefault")
		}
	})
}

// leaveFrame asks the page around the frame to take the keyboard back.
func leaveFrame() { postToParent("leave") }

func postToParent[Message string | map[string]any](message Message) {
	js.Global().Get("parent").Call("postMessage", message, "*")
}
