// Wasm is the viewer for browsers. It gives its page the function rw1Show, which
// takes a bill as JSON and returns what is wrong with it, or "".
package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/rw1g/rw1/arena/viewer"
	"github.com/rw1g/rw1/cmd/internal/page/bill"
)

func main() {
	battles := make(chan viewer.Battle, 1)
	js.Global().Set("rw1Show", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if err := offer(args[0].String(), battles); err != nil {
			return err.Error()
		}
		return ""
	}))
	js.Global().Call("rw1Started")
	if err := viewer.Run(viewer.Options{Battle: <-battles, Next: battles}); err != nil {
		js.Global().Call("rw1Failed", err.Error())
	}
}

// offer takes the place of any battle that still waits, since a call from the
// page must not block.
func offer(text string, battles chan viewer.Battle) error {
	var billed bill.Bill
	if err := json.Unmarshal([]byte(text), &billed); err != nil {
		return err
	}
	recorded, err := billed.Open()
	if err != nil {
		return err
	}
	select {
	case <-battles:
	default:
	}
	battles <- viewer.Battle{Replay: recorded, Tick: billed.Tick, Paused: billed.Paused}
	return nil
}
