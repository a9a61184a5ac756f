package main

import (
	"errors"
	"fmt"
	"syscall/js"

	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/cmd/internal/page/playback"
)

// onlyReplays follows the reason why a drop is refused.
const onlyReplays = ".\nThis page has no compiler, so it opens only replays (.rw1r). To watch a robot or a list, " +
	"name it to rw1view, or drop it on the page that rw1view --playground FILE writes."

// drop opens the replay in an array of JavaScript's Files. Dropped text has none.
func (p *player) drop(files js.Value) {
	switch files.Length() {
	case 0:
	case 1:
		go p.openDropped(files.Index(0))
	default:
		p.refuse("several files were dropped" + onlyReplays)
	}
}

func (p *player) openDropped(file js.Value) {
	data, err := read(file, replay.MaxFileSize+1) // enough to see that it is over the limit
	if err == nil {
		err = p.enqueue(&playback.Request{Replay: data})
	}
	switch {
	case err == nil:
		p.dropped = data
	case errors.Is(err, replay.ErrNotReplay):
		p.refuse(err.Error() + onlyReplays)
	default:
		p.refuse(err.Error())
	}
}

// read returns at most limit bytes of a File. It blocks, so a callback cannot call it.
func read(file js.Value, limit int) (data []byte, err error) {
	settled := make(chan struct{})
	fulfilled := callback(func(buffer js.Value) {
		bytes := js.Global().Get("Uint8Array").New(buffer)
		data = make([]byte, bytes.Length())
		js.CopyBytesToGo(data, bytes)
		close(settled)
	})
	defer fulfilled.Release()
	rejected := callback(func(reason js.Value) {
		err = fmt.Errorf("%s cannot be read: %s", file.Get("name").String(), reason.Get("message").String())
		close(settled)
	})
	defer rejected.Release()
	file.Call("slice", 0, limit).Call("arrayBuffer").Call("then", fulfilled, rejected)
	<-settled
	return data, err
}
