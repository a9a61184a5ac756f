package main

import (
	"encoding/json"

	"github.com/rw1g/rw1/arena/viewer"
	"github.com/rw1g/rw1/cmd/internal/page/playback"
)

// player passes battles from the page to the viewer.
type player struct {
	battles chan viewer.Battle // holds one
	message *message

	requested *playback.Request // the page's latest battle, or nil if that was refused
	dropped   []byte            // unless nil, the replay on display in its stead
	keptPlace string            // in the first battle
}

// show opens a battle of the page's own, or of the page that frames it.
func (p *player) show(text string) {
	if err := p.open(text); err != nil {
		p.requested, p.dropped = nil, nil // a framing page has moved on from the battle before
		p.refuse(err.Error())
	}
}

func (p *player) open(text string) error {
	var request playback.Request
	if err := json.Unmarshal([]byte(text), &request); err != nil {
		return err
	}
	kept := takeSnapshot(&request)
	p.requested, p.dropped, p.keptPlace = &request, kept.Dropped, kept.Place
	if kept.Dropped != nil {
		return p.enqueue(&playback.Request{Replay: kept.Dropped})
	}
	return p.enqueue(&request)
}

// keepPlace is the KeepPlace of [viewer.Options].
func (p *player) keepPlace(place string) {
	if p.requested != nil {
		storeSnapshot(snapshot{Battle: fingerprint(p.requested), Dropped: p.dropped, Place: place})
	}
}

// refuse says why a battle cannot be shown.
func (p *player) refuse(reason string) {
	p.message.show(reason, p.requested != nil || p.dropped != nil)
}

// enqueue replaces any battle that is still in the channel, since a call from the
// page must not block.
func (p *player) enqueue(request *playback.Request) error {
	recorded, err := request.Open()
	if err != nil {
		return err
	}
	battle := viewer.Battle{Replay: recorded, Tick: request.Tick, Paused: request.Paused, Robot: request.Robot, Revised: request.Revised}
	select {
	case waiting := <-p.battles:
		if battle.Revised { // of the battle that was waiting, and not of the one on display
			battle = waiting
			battle.Replay = recorded
		}
	default:
	}
	p.battles <- battle
	p.message.hide()
	return nil
}
