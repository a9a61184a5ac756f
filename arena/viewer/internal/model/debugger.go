package model

import (
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/render"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/vm"
)

// Debugger shows the program and the state of one robot. It plays the whole battle once when it is
// made, so it knows each command that the robot will ever run.
type Debugger struct {
	Tab             Tab
	InEditor        bool  // an editor shows the source, and there is no pane for it
	BreakpointTicks []int // the ticks in which a breakpoint is reached

	playback *render.Playback
	number   int
	listing  *listing
	memory   memoryLayout
	earlier  *replay.Cursor // a tick behind the playback

	commands    []uint16 // the addresses run, in order
	tickEnds    []int32  // by tick, how many commands have been run
	everRun     map[int]bool
	log, faults []entry

	breakpoints map[int]bool // by row
	firstRows   [PaneCount]int
	following   [PaneCount]bool
}

// entry is a line of the log. A robot adds only a few in a tick.
type entry struct {
	kind          arena.EventKind
	tick, address int
	wordings      []string // from the fullest to the briefest
}

func newDebugger(playback *render.Playback, number int, breakpoints []breakpoint, folded map[string]bool) *Debugger {
	d := &Debugger{
		playback: playback, number: number, listing: newListing(playback.Battle().Machine(number).Program()), earlier: playback.Fork(),
		tickEnds: []int32{0}, everRun: map[int]bool{}, breakpoints: map[int]bool{}, following: [PaneCount]bool{true, true, true},
	}
	d.memory = memoryLayout{labels: newLabelValues(d.listing), folded: folded}
	for !d.earlier.Battle().Over() {
		d.earlier.Step(d.record)
		d.tickEnds = append(d.tickEnds, int32(len(d.commands)))
	}
	for _, b := range breakpoints {
		if row, found := d.listing.find(b); found {
			d.breakpoints[row] = true
		}
	}
	d.findBreakpointTicks()
	return d
}

func (d *Debugger) record(event arena.Event) {
	if event.Robot != d.number {
		return
	}
	switch event.Kind {
	case arena.EventCommand:
		d.commands = append(d.commands, uint16(event.Address))
		d.everRun[d.listing.rowOf[event.Address]] = true
	case arena.EventSay, arena.EventPrint, arena.EventDump, arena.EventSend, arena.EventReceive, arena.EventFault,
		arena.EventHit, arena.EventDeath, arena.EventInterrupt, arena.EventPickUp:
		e := entry{event.Kind, event.Tick, event.Address, d.playback.Describe(d.earlier.Battle(), event, d.listing.place)}
		d.log = append(d.log, e)
		if event.Kind == arena.EventFault {
			d.faults = append(d.faults, e)
		}
	}
}

// commandsOf returns the addresses that the robot ran in a tick.
func (d *Debugger) commandsOf(tick int) []uint16 {
	return d.commands[d.tickEnds[max(tick-1, 0)]:d.tickEnds[tick]]
}

// machines returns the robot's machine at the end of this tick, and of the one before.
func (d *Debugger) machines() (now, before *vm.Machine) {
	d.earlier.Seek(d.playback.Tick() - 1)
	return d.playback.Battle().Machine(d.number), d.earlier.Battle().Machine(d.number)
}

// Register returns a register's value, and whether this tick changed it. The
// clock and the random number always change, and are not said to.
func (d *Debugger) Register(r vm.Register) (value int16, changed bool) {
	now, before := d.machines()
	return now.Register(r), r != vm.T && r != vm.R && now.Register(r) != before.Register(r)
}

// ToggleBreakpoint sets or clears a breakpoint on a row of the source. On a row
// with no instruction, such as a label, it goes to the next that has one.
func (d *Debugger) ToggleBreakpoint(row int) {
	row, found := d.listing.codeFrom(row)
	if !found {
		return
	}
	if d.breakpoints[row] {
		delete(d.breakpoints, row)
	} else {
		d.breakpoints[row] = true
	}
	d.findBreakpointTicks()
}

// findBreakpointTicks counts a line as reached when the robot comes to it from another or
// loops back within it, and not at each of its instructions.
func (d *Debugger) findBreakpointTicks() {
	d.BreakpointTicks = nil
	previous, rowOf := -1, d.listing.rowOf
	for tick := range d.tickEnds {
		reached := false
		for _, command := range d.commandsOf(tick) {
			address := int(command)
			entered := previous < 0 || address <= previous || rowOf[address] != rowOf[previous]
			if entered && d.breakpoints[rowOf[address]] {
				reached = true
			}
			previous = address
		}
		if reached {
			d.BreakpointTicks = append(d.BreakpointTicks, tick)
		}
	}
}

func (d *Debugger) saveBreakpoints() []breakpoint {
	var saved []breakpoint
	for row := range d.breakpoints {
		file, line := d.listing.locate(row)
		saved = append(saved, breakpoint{file, strings.TrimSpace(d.listing.text(row)), line})
	}
	return saved
}
