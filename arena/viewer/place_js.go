package viewer

import (
	"encoding/json"
	"syscall/js"

	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// keepPlace carries the user's place across the reload with which Ebiten answers the loss
// of WebGL's context. A place is a [model.Bookmark] as JSON.
func keepPlace(g *game) {
	var kept model.Bookmark
	if json.Unmarshal([]byte(g.options.KeptPlace), &kept) == nil {
		g.controller.Model.Restore(kept)
		g.controller.Model.Notify("The player had to start again, and kept your place")
		g.controller.Refresh()
	}
	if g.options.KeepPlace == nil {
		return
	}
	listen("webglcontextlost", func(js.Value) {
		place, _ := json.Marshal(g.controller.Model.Bookmark()) // it holds only numbers and text
		g.options.KeepPlace(string(place))
	})
}
