package main

import (
	"syscall/js"
	"time"
)

// doubleClickTime is the most time between the clicks of a double click.
const doubleClickTime = 500 * time.Millisecond

// message is the text that covers the viewer, and keeps input from it meanwhile.
type message struct {
	element    js.Value
	closable   bool          // it is shown, and there is a battle to go back to
	fatal      bool          // the viewer has stopped, so the message stays
	blockUntil time.Duration // when presses reach the viewer again, by the clock of events
}

// newMessage must be called before the viewer runs, so that its listeners come first.
func newMessage() *message {
	m := &message{element: js.Global().Get("document").Call("getElementById", "message")}
	const capture = true
	m.element.Call("addEventListener", "click", callback(m.click))
	js.Global().Call("addEventListener", "pointerdown", callback(m.pointerDown), capture)
	js.Global().Call("addEventListener", "keydown", callback(m.keyDown), capture)
	return m
}

// show says why a battle cannot be shown.
func (m *message) show(reason string, closable bool) {
	if m.fatal {
		return
	}
	m.closable = closable
	if closable {
		reason += "\nClick, or press Esc, to go back."
		js.Global().Call("focus")
	}
	js.Global().Call("rw1Failed", reason)
}

// showFatal says for good why the viewer has stopped.
func (m *message) showFatal(err error) {
	m.show(err.Error(), false)
	m.fatal = true
}

func (m *message) hide() {
	if m.fatal {
		return
	}
	m.closable = false
	m.element.Set("textContent", "")
	m.element.Set("hidden", true)
}

func (m *message) click(event js.Value) {
	if m.closable {
		m.blockUntil = timeOf(event) + doubleClickTime
		m.hide()
	}
}

// pointerDown holds back the second half of a double click on the message.
func (m *message) pointerDown(event js.Value) {
	if timeOf(event) < m.blockUntil {
		event.Call("stopImmediatePropagation")
	}
}

func (m *message) keyDown(event js.Value) {
	if !m.closable {
		return
	}
	event.Call("stopImmediatePropagation")
	if event.Get("key").String() == "Escape" {
		m.hide()
	}
}

func timeOf(event js.Value) time.Duration {
	return time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond))
}
