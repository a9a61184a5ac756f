package model

import (
	"slices"

	"github.com/rw1g/rw1/vm"
)

const noRow = -1

// sourceMarks are the rows that stand out at a tick.
type sourceMarks struct {
	ran                 []int
	next, faulted, died int // or noRow
}

func (d *Debugger) marks() sourceMarks {
	rowOf, battle := d.listing.rowOf, d.playback.Battle()
	marks := sourceMarks{next: noRow, faulted: noRow, died: noRow}
	for _, address := range d.commandsOf(battle.Tick()) {
		marks.ran = append(marks.ran, rowOf[address])
	}
	marks.ran = slices.Compact(marks.ran)
	if battle.Robot(d.number).Alive {
		marks.next = rowOf[d.nextAddress()]
	} else {
		marks.died = rowOf[d.latestAddress()]
	}
	faults := d.upToNow(d.faults)
	if last := len(faults) - 1; last >= 0 && faults[last].tick == battle.Tick() {
		marks.faulted = rowOf[faults[last].address]
	}
	return marks
}

// currentRow returns the row to keep in view: that of this tick's breakpoint, or of
// the handler that a hit has made due, or else of the robot's latest command.
func (d *Debugger) currentRow() int {
	for _, address := range d.commandsOf(d.playback.Tick()) {
		if row := d.listing.rowOf[address]; d.breakpoints[row] {
			return row
		}
	}
	if d.interruptIsDue() {
		return d.listing.rowOf[d.nextAddress()]
	}
	return d.listing.rowOf[d.latestAddress()]
}

// latestAddress returns the start for a robot that has run nothing.
func (d *Debugger) latestAddress() int {
	if run := d.tickEnds[d.playback.Tick()]; run > 0 {
		return int(d.commands[run-1])
	}
	return int(d.listing.program.Bytecode().Start)
}

// nextAddress goes by the record where there is one, since a hit can still come before the robot's turn.
func (d *Debugger) nextAddress() int {
	if run := int(d.tickEnds[d.playback.Tick()]); run < len(d.commands) {
		return int(d.commands[run])
	}
	if d.interruptIsDue() {
		return int(d.listing.program.Bytecode().Handler)
	}
	return d.playback.Battle().Machine(d.number).Address()
}

// interruptIsDue reports whether a hit that has already come will begin the next turn in the handler.
func (d *Debugger) interruptIsDue() bool {
	battle := d.playback.Battle()
	if !battle.Robot(d.number).Alive {
		return false
	}
	var trial vm.Machine
	trial.CopyFrom(battle.Machine(d.number))
	return trial.BeginTurn(battle.Tick() + 1)
}

// Caption names the file and line that the source pane shows: the current line if it is among
// so many rows in view, or else the first of them. The remark tells of a death or an interrupt.
func (d *Debugger) Caption(rows int) (place, remark string) {
	battle := d.playback.Battle()
	if !battle.Robot(d.number).Alive {
		remark = "died at " + d.listing.nameOf(d.marks().died)
	} else if d.nextAddress() != battle.Machine(d.number).Address() {
		remark = "ON HIT runs next"
	}
	row, first := d.currentRow(), d.firstRows[SourcePane]
	if row < first || row >= first+rows {
		row = min(first, d.listing.rows()-1)
	}
	return d.listing.nameOf(row), remark
}
