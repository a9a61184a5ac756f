package model

import "maps"

// Bookmark is the user's place in a battle. It outlasts a reload of the page, as JSON.
type Bookmark struct {
	Tick, Robot      int
	Direction, Speed int
	Tab              Tab
	Viewport         Viewport
	Breakpoints      map[int][]breakpoint
	Folded           map[string]bool
}

// Bookmark returns the present place.
func (m *Model) Bookmark() Bookmark {
	b := Bookmark{
		Tick: m.Tick(), Robot: m.Selected, Direction: m.direction, Speed: m.speed, Viewport: m.Viewport,
		Breakpoints: maps.Clone(m.breakpoints), Folded: maps.Clone(m.folded),
	}
	if m.Debugger != nil {
		b.Tab = m.Debugger.Tab
		b.Breakpoints[m.Selected] = m.Debugger.saveBreakpoints()
	}
	return b
}

// Restore goes back to a place in the same battle.
func (m *Model) Restore(b Bookmark) {
	m.Select(0)
	maps.Copy(m.breakpoints, b.Breakpoints)
	maps.Copy(m.folded, b.Folded)
	m.Seek(b.Tick)
	m.ChangeSpeed(b.Speed - m.speed)
	m.Viewport = b.Viewport
	if b.Robot >= 1 && b.Robot <= len(m.Robots) {
		m.Select(b.Robot)
		m.Debugger.ShowTab(min(max(b.Tab, 0), TabCount-1))
	}
	m.direction = min(max(b.Direction, -1), 1)
}
