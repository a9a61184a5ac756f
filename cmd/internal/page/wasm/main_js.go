// Wasm is the viewer for browsers. It gives its page the functions rw1Show, which takes
// a [playback.Request] as JSON, and rw1Drop, which takes an array of dropped files.
package main

import (
	"syscall/js"

	"github.com/rw1g/rw1/arena/viewer"
)

func main() {
	p := &player{battles: make(chan viewer.Battle, 1), message: newMessage()}
	js.Global().Set("rw1Show", callback(func(request js.Value) { p.show(request.String()) }))
	js.Global().Set("rw1Drop", callback(p.drop))
	js.Global().Call("rw1Started")

	first := <-p.battles
	err := viewer.Run(viewer.Options{Battle: first, Next: p.battles, KeepPlace: p.keepPlace, KeptPlace: p.keptPlace})
	if err != nil {
		p.message.showFatal(err)
		// If the cause is a lost WebGL context, its event is still to come, and needs the viewer.
		select {}
	}
}

// callback returns a JavaScript function of one argument. It must not block.
func callback(call func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		call(args[0])
		return nil
	})
}
