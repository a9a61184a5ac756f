// Package stage paints a moment of a replay: the field with all that happens on
// it, the list of robots, and the result. What it paints depends only on the
// moment, and not on how it was reached.
package stage

import (
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/art"
	"github.com/rw1g/rw1/arena/replay"
)

// Afterglow is the most ticks for which an event stays on show.
const Afterglow = 16

// Reel is a cursor that also knows what has just happened.
type Reel struct {
	Cast
	Replay *replay.Replay

	cursor *replay.Cursor
	sheet  *art.Sheet
	before []arena.Start // where each robot was as the tick began
	recent []arena.Event // oldest first
	said   []remark      // by robot
}

type remark struct {
	tick int
	text string
}

// NewReel verifies a replay, and returns a reel before its first tick.
func NewReel(recorded *replay.Replay) (*Reel, error) {
	cursor, err := replay.NewCursor(recorded)
	if err != nil {
		return nil, err
	}
	r := &Reel{Replay: recorded, Cast: newCast(recorded.Setup(), cursor.Battle()), cursor: cursor, sheet: art.NewSheet()}
	r.before, r.said = make([]arena.Start, len(r.Actors)), make([]remark, len(r.Actors))
	r.notePlaces()
	return r, nil
}

// Battle returns the battle at the reel's tick, valid until the next [Reel.Seek].
func (r *Reel) Battle() *arena.Battle { return r.cursor.Battle() }

// Tick returns the tick that the reel stands at the end of.
func (r *Reel) Tick() int { return r.Battle().Tick() }

// Fork returns a cursor of the caller's own, at the start of the battle.
func (r *Reel) Fork() *replay.Cursor {
	fork := r.cursor.Fork()
	fork.Seek(0)
	return fork
}

// Seek moves to a tick, or to the nearest that the battle has.
func (r *Reel) Seek(tick int) {
	tick = min(max(tick, 0), r.Replay.Ticks())
	if tick < r.Tick() || tick > r.Tick()+Afterglow {
		r.cursor.Seek(tick - Afterglow)
		r.recent = r.recent[:0]
		clear(r.said)
		r.notePlaces()
	}
	for r.Tick() < tick {
		r.notePlaces()
		r.cursor.Step(r.note)
	}
	r.recent = slices.DeleteFunc(r.recent, func(event arena.Event) bool { return event.Tick <= tick-Afterglow })
}

func (r *Reel) notePlaces() {
	for i := range r.before {
		status := r.Battle().Robot(i + 1)
		r.before[i] = arena.Start{Point: status.Point, Facing: status.Facing}
	}
}

func (r *Reel) note(event arena.Event) {
	if event.Kind == arena.EventSay {
		r.said[event.Robot-1] = remark{event.Tick, r.Battle().Phrase()}
	} else if lifetime(event.Kind) > 0 {
		r.recent = append(r.recent, event)
	}
}

// Moment is an instant in a reel's tick.
type Moment struct {
	*Reel

	// Phase runs from 0, as the tick begins, to 1 at its end. After the last tick
	// it runs on, up to [Afterglow], so that the smoke can clear.
	Phase float64

	// Selected is the number of a robot to point out, or 0.
	Selected int
}

// age returns how many ticks ago a tick began.
func (m Moment) age(tick int) float64 { return float64(m.Tick()-tick) + m.Phase }

// Place returns where a robot is seen to be.
func (m Moment) Place(number int) Spot {
	return Centre(m.before[number-1].Point).toward(Centre(m.Battle().Robot(number).Point), min(m.Phase, 1))
}
