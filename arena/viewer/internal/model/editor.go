package model

import (
	"slices"

	"github.com/rw1g/rw1/vm"
)

// Cursor is where the debugger stands, for an editor that shows the source in its place.
// The lines are those of the selected robot, and only if the editor has that robot.
type Cursor struct {
	Tick, Robot int
	Playing     bool

	Ran           []vm.Position
	Current       *vm.Position // the line to keep in view
	Next, Faulted *vm.Position
	Died          *vm.Position // the last line that a dead robot ran
}

// AttachEditor leaves the source and the breakpoints of some robots, by their numbers,
// to an editor. It replaces what an earlier call said.
func (m *Model) AttachEditor(breakpoints map[int][]vm.Position) {
	m.edited = breakpoints
	if m.Debugger != nil {
		m.followEditor()
	}
}

// HasEditor reports whether an editor is attached.
func (m *Model) HasEditor() bool { return m.edited != nil }

func (m *Model) followEditor() {
	lines, edited := m.edited[m.Selected]
	d := m.Debugger
	d.InEditor = edited && d.listing.lines != nil
	if !d.InEditor {
		return
	}
	clear(d.breakpoints)
	for _, at := range lines {
		if row, found := d.listing.codeAt(at); found {
			d.breakpoints[row] = true
		}
	}
	d.findBreakpointTicks()
}

// Cursor returns where the debugger stands.
func (m *Model) Cursor() Cursor {
	cursor := Cursor{Tick: m.Tick(), Robot: m.Selected, Playing: m.direction != 0}
	d := m.Debugger
	if d == nil || !d.InEditor {
		return cursor
	}
	marks := d.marks()
	for _, row := range marks.ran {
		cursor.Ran = append(cursor.Ran, *d.listing.position(row))
	}
	cursor.Current = d.listing.position(d.currentRow())
	cursor.Next = d.listing.position(marks.next)
	cursor.Faulted = d.listing.position(marks.faulted)
	cursor.Died = d.listing.position(marks.died)
	return cursor
}

// position returns the file and line of a row of source, or nil for noRow.
func (l *listing) position(row int) *vm.Position {
	if row == noRow {
		return nil
	}
	file, isHeading := slices.BinarySearch(l.headings, row)
	if !isHeading {
		file--
	}
	return &vm.Position{File: file, Line: row - l.headings[file]}
}

// codeAt is codeFrom for a line that need not exist, since an editor can be ahead of the battle.
func (l *listing) codeAt(at vm.Position) (row int, found bool) {
	if at.File < 0 || at.File >= len(l.headings) || at.Line < 1 || at.Line >= len(l.lines) {
		return 0, false
	}
	row, found = l.codeFrom(l.headings[at.File] + at.Line)
	return row, found && l.position(row).File == at.File
}
