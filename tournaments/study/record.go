package study

import (
	"slices"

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

	lines        []Figures
	total        Figures
	openingTicks []int64 // by line
	firstFaults  []fault // one for each line that had any
	hitsTaken    [sideCount]int64
	deaths       []death
	decisive     death // the latest that put the team behind

	energy []energies    // at the end of each tick, from 0
	stood  []arena.Point // at the end of each turn

	firstHurt, firstDestroyed party
	firstShot, firstCharge    int // ticks, or 0
	turns                     turnCounts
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

// reset empties the record and keeps its memory.
func (r *record) reset(number int, fixture tournaments.Fixture, lines int) {
	*r = record{
		number: number, fixture: fixture, firstHurt: nobody, firstDestroyed: nobody,
		lines: zeroed(r.lines, lines), openingTicks: zeroed(r.openingTicks, lines),
		firstFaults: r.firstFaults[:0], deaths: r.deaths[:0], energy: r.energy[:0], stood: r.stood[:0],
	}
}

// zeroed returns a slice of zeros, in the memory of s if that has room.
func zeroed[Element any](s []Element, length int) []Element {
	s = slices.Grow(s[:0], length)[:length]
	clear(s)
	return s
}
