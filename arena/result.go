package arena

import (
	"slices"

	"github.com/rw1g/rw1/vm"
)

// Outcome is how a battle ended.
type Outcome string

// The outcomes. A battle that is not over has the empty Outcome.
const (
	Win  Outcome = "win"
	Draw Outcome = "draw"
)

// Result is a battle's result. Its JSON form is that of rw1duel --json.
type Result struct {
	Seed    uint64   `json:"seed"`
	Ticks   int      `json:"ticks"`
	Outcome Outcome  `json:"outcome"`
	Winners []int    `json:"winners"` // all robots of the winning side, living or not
	Robots  []Status `json:"robots"`
}

// Status is a robot's state and record. A destroyed robot keeps its last place,
// facing and missiles.
type Status struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	Alive  bool   `json:"alive"`
	Point
	Facing   Facing  `json:"facing"`
	Energy   int     `json:"energy"`
	Missiles int     `json:"missiles"`
	DiedAt   int     `json:"died_at"`
	Faults   int     `json:"faults"`
	Printed  []int16 `json:"printed"` // the first 1000 values

	Side         int   `json:"side"` // from 1, in the order that sides first appear
	Shots        int   `json:"shots"`
	Hits         int   `json:"hits"`          // times its missiles and their blasts hurt an enemy
	FriendlyFire int   `json:"friendly_fire"` // times they hurt its own side, itself included
	Cause        Cause `json:"cause"`
	KilledBy     int   `json:"killed_by"`

	// FirstFaults has the first fault of each of the first three commands that had one.
	FirstFaults []Fault `json:"-"`
}

// Fault is a fault of the command at an address.
type Fault struct {
	Tick    int
	Address int
	Fault   vm.Fault
}

// Robot returns the status of the robot with this number. It does not allocate:
// the slices in it are valid until the battle is reset.
func (b *Battle) Robot(number int) Status {
	r := &b.robots[number-1]
	return Status{
		Number: number, Name: r.machine.Program().Name(), Alive: b.alive.has(r.index),
		Point: r.point, Facing: r.facing(), Energy: r.machine.Energy(), Missiles: r.machine.Missiles(),
		DiedAt: r.record.diedAt, Faults: r.record.faults, Printed: slices.Clip(r.record.printed),
		Side: r.side, Shots: r.record.shots, Hits: r.record.hits, FriendlyFire: r.record.friendlyFire,
		Cause: r.record.cause, KilledBy: r.record.killedBy, FirstFaults: slices.Clip(r.record.firstFaults),
	}
}

// Winner returns the side that won, or 0 in a draw and before the end.
func (b *Battle) Winner() int {
	if !b.Over() || b.alive == 0 || b.contested() {
		return 0
	}
	return b.robots[b.alive.first()].side
}

// Turns returns how many turns living robots have taken.
func (b *Battle) Turns() int64 {
	var turns int64
	for i := range b.robots {
		turns += int64(b.turnsOf(&b.robots[i]))
	}
	return turns
}

func (b *Battle) turnsOf(r *robot) int {
	if b.alive.has(r.index) {
		return b.tick
	}
	return r.record.turns
}

// Result returns the result so far, which shares no memory with the battle.
func (b *Battle) Result() Result {
	result := Result{Seed: b.seed, Ticks: b.tick, Winners: []int{}}
	winner := b.Winner()
	if winner != 0 {
		result.Outcome = Win
	} else if b.Over() {
		result.Outcome = Draw
	}
	for i := range b.robots {
		status := b.Robot(i + 1)
		status.Printed, status.FirstFaults = slices.Clone(status.Printed), slices.Clone(status.FirstFaults)
		result.Robots = append(result.Robots, status)
		if status.Side == winner {
			result.Winners = append(result.Winners, status.Number)
		}
	}
	return result
}
