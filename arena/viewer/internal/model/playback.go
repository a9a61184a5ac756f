package model

import (
	"math"
	"slices"
	"time"

	"github.com/rw1g/rw1/arena/internal/render"
)

// speeds are in ticks a second.
var speeds = [...]int{1, 2, 5, 10, 20, 50, 100, 250, 1000, 4000}

const usualSpeed = 3

// Speed returns how many ticks play in a second.
func (m *Model) Speed() int { return speeds[m.speed] }

// ChangeSpeed goes some steps faster, or with a negative number slower.
func (m *Model) ChangeSpeed(steps int) { m.speed = min(max(m.speed+steps, 0), len(speeds)-1) }

// Direction is 1 while the battle plays, -1 while it plays backwards, or else 0.
func (m *Model) Direction() int { return m.direction }

// Play plays in a direction, from the far end if there is nothing left to play.
func (m *Model) Play(direction int) {
	if direction > 0 && m.Battle().Over() {
		m.Seek(0)
	} else if direction < 0 && m.Tick() == 0 {
		m.Seek(m.Replay.Ticks())
	}
	m.direction = direction
	m.unreached = 0
	m.Phase = min(m.Phase, 1)
}

// Pause stops at the tick on display.
func (m *Model) Pause() {
	m.direction = 0
	if m.Debugger != nil {
		m.Debugger.following = [PaneCount]bool{true, true, true}
	}
}

// Seek pauses at a tick, or at the nearest that the battle has.
func (m *Model) Seek(tick int) {
	m.Pause()
	m.unreached = 0
	was := m.Tick()
	m.Playback.Seek(tick)
	switch m.Tick() - was {
	case 0:
	case 1:
		m.Phase = 0 // a single step is seen to happen
	default:
		m.Phase = 1
	}
}

// SeekEvent goes to the next hit, blast or death in a direction, or to the end.
func (m *Model) SeekEvent(direction int) {
	tick, found := nextOf(m.History.ticks, m.Tick(), direction)
	if !found {
		tick = direction * m.Replay.Ticks()
	}
	m.Seek(tick)
}

// SeekBreakpoint runs in a direction to the selected robot's next breakpoint.
func (m *Model) SeekBreakpoint(direction int) {
	if m.Debugger == nil || len(m.Debugger.breakpoints) == 0 {
		m.Notify(m.breakpointAdvice())
		return
	}
	switch tick, found := nextOf(m.Debugger.BreakpointTicks, m.Tick(), direction); {
	case found:
		m.Seek(tick)
	case direction > 0:
		m.Notify("No breakpoint is reached after this tick")
	default:
		m.Notify("No breakpoint is reached before this tick")
	}
}

// nextOf returns the first of some sorted ticks beyond a tick, in a direction.
func nextOf(ticks []int, tick, direction int) (int, bool) {
	i, _ := slices.BinarySearch(ticks, tick+max(direction, 0))
	i += min(direction, 0)
	if i < 0 || i == len(ticks) {
		return 0, false
	}
	return ticks[i], true
}

// Advance lets time pass, and reports whether there is anything new to see.
func (m *Model) Advance(elapsed time.Duration) bool {
	changed := false
	if m.Notice.left > 0 {
		m.Notice.left -= elapsed
		if m.Notice.left <= 0 {
			m.Notice = Notice{}
			changed = true
		}
	}
	if m.direction != 0 {
		m.play(elapsed.Seconds() * float64(m.Speed()))
		return true
	}
	// A pause lets the tick finish, and after the last tick its effects too.
	rest := 1.0
	if m.Battle().Over() {
		rest = render.MaxEffectTicks
	}
	was := m.Phase
	m.Phase = min(m.Phase+elapsed.Seconds()*float64(speeds[usualSpeed]), rest)
	return changed || m.Phase != was
}

func (m *Model) play(ticks float64) {
	m.Phase += float64(m.direction) * ticks
	passed := int(math.Ceil(m.Phase)) - 1
	stop := max(m.direction, 0) * m.Replay.Ticks()
	if m.Debugger != nil {
		if tick, found := nextOf(m.Debugger.BreakpointTicks, m.Tick(), m.direction); found {
			stop = tick
		}
	}
	if (m.Tick()+passed-stop)*m.direction >= 0 {
		m.Seek(stop)
		m.Phase = min(max(m.Phase, 0), 1)
		return
	}
	m.Playback.Seek(m.Tick() + passed)
	m.Phase -= float64(passed)
}
