package layout

import (
	"image"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// X returns where a tick is on the timeline.
func (l *Layout) X(tick int) int { return l.Timeline.Min.X + tick*max(l.Timeline.Dx()-1, 0)/l.ticks }

// TickAt returns the tick at a place on the timeline.
func (l *Layout) TickAt(x int) int {
	width := max(l.Timeline.Dx()-1, 1)
	return (min(max(x-l.Timeline.Min.X, 0), width)*l.ticks + width/2) / width
}

// MarkStrip returns the top of the timeline, which holds the hits and deaths.
func (l *Layout) MarkStrip() image.Rectangle {
	area := l.Timeline
	return paint.CutTop(&area, min(l.Px(13), area.Dy()/3))
}

// MarkArea returns where the dash of a hit or the cross of a death is.
func (l *Layout) MarkArea(mark model.Mark) image.Rectangle {
	strip := l.MarkStrip()
	at := image.Pt(l.X(mark.Tick), paint.Middle(strip).Y+l.Px(1))
	if mark.Kind != arena.EventDeath {
		return paint.Around(at, l.Px(1), strip.Dy()/2)
	}
	at.X = min(at.X, strip.Max.X-l.Px(6))
	return paint.Around(at, l.Px(11), l.Px(11))
}

// BreakpointArea returns where the timeline shows that a breakpoint is reached in a tick.
func (l *Layout) BreakpointArea(tick int) image.Rectangle {
	return paint.Box(l.X(tick), l.Timeline.Max.Y-l.Px(4), l.Px(2), l.Px(4))
}

// TickUnder returns the tick that a click on the timeline means, and whether it is on a mark.
// A pixel can stand for many ticks, so a mark attracts the clicks around it.
func (l *Layout) TickUnder(m *model.Model, at image.Point) (tick int, onMark bool) {
	reach := l.Px(2)
	if m.Host.Touch {
		reach = l.Px(8)
	}
	tick = l.TickAt(at.X)
	least := 0
	consider := func(area image.Rectangle, marked int) {
		offset := paint.Middle(area).X - at.X
		if gap := max(offset, -offset); at.In(area.Inset(-reach)) && (!onMark || gap <= least) {
			tick, onMark, least = marked, true, gap
		}
	}
	// Crosses are painted over dashes.
	for _, kind := range [...]arena.EventKind{arena.EventDeath, arena.EventHit} {
		for _, mark := range m.History.Marks {
			if mark.Kind == kind {
				consider(l.MarkArea(mark), mark.Tick)
			}
		}
		if onMark {
			return tick, true
		}
	}
	if m.Debugger != nil {
		for _, reached := range m.Debugger.BreakpointTicks {
			consider(l.BreakpointArea(reached), reached)
		}
	}
	return tick, onMark
}
