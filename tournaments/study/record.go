package study

import (
	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/vm"
)

// outcome is how a battle ended for the team. Its value is the half points that it scored.
type outcome int

const (
	loss outcome = iota
	draw
	win
	outcomeCount
)

func (o outcome) String() string { return [...]string{loss: "loss", draw: "draw", win: "win"}[o] }

// party is one of the two teams of a battle.
type party int

const (
	ours party = iota
	theirs
	nobody
)

// energies is the energy of all the robots of each party.
type energies [2]int64

func (e *energies) add(other energies) {
	e[ours] += other[ours]
	e[theirs] += other[theirs]
}

// sideCount is the number of a robot's sides, and noSide the side of a blast.
const (
	sideCount = 4
	noSide    = -1
)

// record is what the team did in one battle.
type record struct {
	number  int // in the gauntlet
	fixture tournaments.Fixture
	outcome outcome
	ticks   int
	size    [2]int // the robots of each party

	lines   []lineRecord
	reached []int // the only lines that can have figures, so that the others cost a battle no time
	total   Figures

	firstFaults []fault // one for each line that had any
	hitsTaken   [sideCount]int64
	deaths      []death
	decisive    death // the latest that put the team behind

	energy []energies    // at the end of each tick, from 0
	stood  []arena.Point // at the end of each turn

	firstHurt, firstDestroyed party
	firstShot, firstCharge    int // ticks, or 0
	turns                     turnCounts
}

// lineRecord is what a line did in one battle.
type lineRecord struct {
	Figures
	openingTicks int64
	reached      bool
}

// turnCounts counts the turns of some kinds.
type turnCounts struct{ opening, moving, unarmed, inHandler int64 }

type fault struct {
	line  int
	fault vm.Fault
}

// hit is a loss of energy by one of the team's robots.
type hit struct {
	tick, line int
	side       int
}

// death is the end of one of the team's robots.
type death struct {
	robot       int
	at          arena.Point
	cause       Cause
	first, last hit // of its fatal run
	inHandler   bool
}

// reset empties the record and keeps its memory. The number of lines must always be the same.
func (r *record) reset(number int, fixture tournaments.Fixture, lines int) {
	if r.lines == nil {
		r.lines = make([]lineRecord, lines)
	}
	for _, line := range r.reached {
		r.lines[line] = lineRecord{}
	}
	*r = record{
		number: number, fixture: fixture, firstHurt: nobody, firstDestroyed: nobody, lines: r.lines, reached: r.reached[:0],
		firstFaults: r.firstFaults[:0], deaths: r.deaths[:0], energy: r.energy[:0], stood: r.stood[:0],
	}
}

// reach must be called for a line before anything is charged to it.
func (r *record) reach(line int) {
	if !r.lines[line].reached {
		r.lines[line].reached = true
		r.reached = append(r.reached, line)
	}
}
