// Wasm is the viewer for browsers. It gives its page the function rw1Show, which
// takes a [playback.Request] as JSON and returns what is wrong with it, or "".
package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/rw1g/rw1/arena/viewer"
	"github.com/rw1g/rw1/cmd/internal/page/playback"
)

func main() {
	battles := make(chan viewer.Battle, 1)
	js.Global().Set("rw1Show", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if err := enqueue(args[0].String(), battles); err != nil {
			return err.Error()
		}
		return ""
	}))
	js.Global().Call("rw1Started")
	if err := viewer.Run(viewer.Options{Battle: <-battles, Next: battles}); err != nil {
		js.Global().Call("rw1Failed", err.Error())
		// If the cause is a lost WebGL context, its event is still to come, and needs the viewer.
		select {}
	}
}

// enqueue replaces any battle that is still in the channel, since a call from the
// page must not block.
func enqueue(text string, battles chan viewer.Battle) error {
	var request playback.Request
	if err := json.Unmarshal([]byte(text), &request); err != nil {
		return err
	}
	recorded, err := request.Open()
	if err != nil {
		return err
	}
	battle := viewer.Battle{Replay: recorded, Tick: request.Tick, Paused: request.Paused, Robot: request.Robot, Revised: request.Revised}
	select {
	case waiting := <-battles:
		if battle.Revised { // of the battle that was waiting, and not of the one on display
			battle = waiting
			battle.Replay = recorded
		}
	default:
	}
	battles <- battle
	return nil
}
