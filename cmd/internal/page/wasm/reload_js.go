package main

import (
	"encoding/json"
	"hash/fnv"
	"syscall/js"

	"github.com/rw1g/rw1/cmd/internal/page/playback"
)

// A page's history entry carries a snapshot across a reload. A frame's name does so
// instead, since a sandboxed frame has no storage and loses its history's state.
var framed = !js.Global().Get("parent").Equal(js.Global())

// snapshot is what the user had on display before the page loaded again.
type snapshot struct {
	Battle  uint64 // the fingerprint of the page's request
	Dropped []byte // unless nil, the replay that had replaced that battle
	Place   string
}

// fingerprint tells which battle a request is for, wherever in it the request starts.
func fingerprint(request *playback.Request) uint64 {
	match, _ := json.Marshal(request.Match) // it holds only numbers, text and bytes
	hash := fnv.New64a()
	hash.Write(request.Replay)
	hash.Write(match)
	return hash.Sum64()
}

func storeSnapshot(s snapshot) {
	text, _ := json.Marshal(s) // it holds only numbers, text and bytes
	store(string(text))
}

// takeSnapshot removes the stored snapshot. It returns the zero snapshot unless there
// is one of the requested battle, as the page's file may have been written anew.
func takeSnapshot(request *playback.Request) snapshot {
	var s snapshot
	if json.Unmarshal([]byte(stored()), &s) != nil || s.Place == "" {
		return snapshot{} // there is nothing, or a name that the framing page gave
	}
	store("")
	if s.Battle != fingerprint(request) {
		return snapshot{}
	}
	return s
}

func stored() string {
	if framed {
		return js.Global().Get("name").String()
	}
	return js.Global().Get("history").Get("state").String()
}

func store(text string) {
	if framed {
		js.Global().Set("name", text)
		return
	}
	// A browser limits the size of the state, and its exception arrives as a panic.
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			js.Global().Get("console").Call("warn", "The place in the battle cannot be kept:", thrown.Value)
		default:
			panic(thrown)
		}
	}()
	js.Global().Get("history").Call("replaceState", text, "")
}
