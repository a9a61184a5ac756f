// Package render paints a replay: the field with all that happens on it, the list
// of robots, the header and the result. The viewer's window, a PNG and a GIF are
// all painted here.
//
// A [Playback] is the battle at the end of a tick, with the events of the last few
// ticks. A [Frame] adds a phase within that tick: robots and missiles are
// interpolated between their cells, and each explosion or beam is drawn from the age
// of its event. Nothing else is kept from frame to frame, and what looks random is a
// hash of the tick, so a frame is the same whether it was reached by playing, by
// seeking or by playing backwards.
//
// Places on the field are in cells, as a [Spot], until a [Camera] turns them into pixels.
package render

// Frame is an instant in a playback's tick.
type Frame struct {
	*Playback

	// Phase runs from 0, as the tick begins, to 1 at its end. After the last tick
	// it runs on, up to [MaxEffectTicks], so that the last effects can finish.
	Phase float64

	// Selected is the number of a robot to highlight, or 0.
	Selected int
}

// age returns how many ticks ago a tick began.
func (f Frame) age(tick int) float64 { return float64(f.Tick()-tick) + f.Phase }

// Place returns where a robot is seen to be.
func (f Frame) Place(number int) Spot {
	return Centre(f.before[number-1].Point).toward(Centre(f.Battle().Robot(number).Point), min(f.Phase, 1))
}
