package viewer

import (
	"encoding/json"
	"syscall/js"

	"github.com/rw1g/rw1/arena/viewer/internal/control"
	"github.com/rw1g/rw1/vm"
)

// A page that frames the viewer can be its editor. Each posts the other an object with one
// property, whose value is JSON: "editor" for an editorState, and "cursor" for a model.Cursor.
// The viewer posts "listening" when it begins to take such messages, which is after its first
// battle has come. The two come from one release, so the messages need no version.

// editorState attaches the editor, and must be sent again after each battle.
type editorState struct {
	Breakpoints map[int][]vm.Position // with an entry for each robot whose source the editor shows
	Select      int                   // unless 0, the robot to debug
	Key         string                // unless empty, a key that is pressed for the viewer
	Shift       bool
}

// editorLink is the viewer's end of that exchange.
type editorLink struct {
	attached   bool
	lastCursor string
}

func (h *host) listenToEditor() {
	listen("message", func(event js.Value) {
		data := event.Get("data")
		if !framed || !event.Get("source").Equal(js.Global().Get("parent")) || data.Type() != js.TypeObject {
			return
		}
		var state editorState
		if json.Unmarshal([]byte(data.Get("editor").String()), &state) == nil {
			h.queue = append(h.queue, state.apply)
			h.editor = editorLink{attached: true} // each message is answered
		}
	})
	// The editor takes dropped files, but a drag that begins over this frame never reaches it.
	listen("dragenter", func(js.Value) {
		if h.editor.attached {
			postToParent("drag")
		}
	})
	if framed {
		postToParent("listening")
	}
}

func (state editorState) apply(c *control.Controller) {
	c.Model.AttachEditor(state.Breakpoints)
	if state.Select >= 1 && state.Select <= len(c.Model.Robots) {
		c.Model.Select(state.Select)
	}
	c.Key(state.Key, state.Shift)
}

// report tells the editor of the debugger's cursor, if that has moved.
func (link *editorLink) report(c *control.Controller) {
	if !c.Model.HasEditor() {
		return
	}
	cursor, _ := json.Marshal(c.Model.Cursor()) // it holds only numbers
	if string(cursor) != link.lastCursor {
		link.lastCursor = string(cursor)
		postToParent(map[string]any{"cursor": link.lastCursor})
	}
}
