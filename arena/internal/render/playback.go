package render

import (
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/art"
	"github.com/rw1g/rw1/arena/replay"
)

// MaxEffectTicks is the most ticks for which an event stays visible.
const MaxEffectTicks = 16

// Playback is a position in a replay, with the recent events that are still
// visible there.
type Playback struct {
	Participants
	Replay *replay.Replay

	cursor  *replay.Cursor
	sprites *art.Sprites
	before  []arena.Start // where each robot was as the tick began
	recent  []arena.Event // oldest first
	said    []speech      // by robot
}

type speech struct {
	tick int
	text string
}

// NewPlayback verifies a replay, and returns a playback before its first tick.
func NewPlayback(recorded *replay.Replay) (*Playback, error) {
	cursor, err := replay.NewCursor(recorded)
	if err != nil {
		return nil, err
	}
	p := &Playback{Replay: recorded, Participants: newParticipants(recorded.Setup(), cursor.Battle()), cursor: cursor, sprites: art.NewSprites()}
	p.before = make([]arena.Start, len(p.Robots))
	p.said = make([]speech, len(p.Robots))
	p.recordPlaces()
	return p, nil
}

// Battle returns the battle at the playback's tick, valid until the next [Playback.Seek].
func (p *Playback) Battle() *arena.Battle { return p.cursor.Battle() }

// Tick returns the tick whose end the playback is at.
func (p *Playback) Tick() int { return p.Battle().Tick() }

// Fork returns a cursor of the caller's own, at the start of the battle.
func (p *Playback) Fork() *replay.Cursor {
	fork := p.cursor.Fork()
	fork.Seek(0)
	return fork
}

// Seek moves to a tick, or to the nearest that the battle has. After a jump it
// plays the last [MaxEffectTicks] again, to collect their events.
func (p *Playback) Seek(tick int) {
	tick = min(max(tick, 0), p.Replay.Ticks())
	if tick < p.Tick() || tick > p.Tick()+MaxEffectTicks {
		p.cursor.Seek(tick - MaxEffectTicks)
		p.recent = p.recent[:0]
		clear(p.said)
		p.recordPlaces()
	}
	for p.Tick() < tick {
		p.recordPlaces()
		p.cursor.Step(p.record)
	}
	p.recent = slices.DeleteFunc(p.recent, func(event arena.Event) bool { return event.Tick <= tick-MaxEffectTicks })
}

func (p *Playback) recordPlaces() {
	for i := range p.before {
		status := p.Battle().Robot(i + 1)
		p.before[i] = arena.Start{Point: status.Point, Facing: status.Facing}
	}
}

func (p *Playback) record(event arena.Event) {
	if event.Kind == arena.EventSay {
		p.said[event.Robot-1] = speech{event.Tick, p.Battle().Phrase()}
	} else if lifetime(event.Kind) > 0 {
		p.recent = append(p.recent, event)
	}
}
