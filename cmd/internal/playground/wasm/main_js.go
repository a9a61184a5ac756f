// Wasm is the playground's engine and language server, for a worker. It gives
// the worker two functions, which take and return JSON:
//
//	rw1Call(method, params) returns [result, error], of which one is null.
//	rw1Language(message) passes a message to the language server, which answers through rw1Answer.
//
// It takes the contest, which may be null, from rw1Contest.
package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/rw1g/rw1/cmd/internal/playground/engine"
)

func main() {
	worker := js.Global()
	var e engine.Engine
	if err := json.Unmarshal([]byte(worker.Get("rw1Contest").String()), &e.Contest); err != nil {
		panic(err) // the page's own Go code wrote it
	}
	worker.Set("rw1Call", js.FuncOf(func(_ js.Value, args []js.Value) any {
		result, err := e.Call(args[0].String(), []byte(args[1].String()))
		if err != nil {
			return []any{nil, err.Error()}
		}
		return []any{string(result), nil}
	}))
	server := e.NewLanguageServer(func(message string) { worker.Call("rw1Answer", message) })
	worker.Set("rw1Language", js.FuncOf(func(_ js.Value, args []js.Value) any {
		server.Send(args[0].String())
		return nil
	}))
	select {}
}
