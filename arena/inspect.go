package arena

import (
	"iter"

	"github.com/rw1g/rw1/vm"
)

// Tick returns the number of ticks played.
func (b *Battle) Tick() int { return b.tick }

// Over reports whether the battle has ended.
func (b *Battle) Over() bool { return b.tick >= b.lastTick }

// Rules returns the rules in force.
func (b *Battle) Rules() Rules { return b.rules }

// Size returns the width and height of the field.
func (b *Battle) Size() (width, height int) { return b.grid.width, b.grid.height }

// Phrase returns what was last said.
func (b *Battle) Phrase() string { return b.phrase.String() }

// Robots returns the number of robots, living or not.
func (b *Battle) Robots() int { return len(b.robots) }

// Machine returns the machine of the robot with this number, for reading only.
func (b *Battle) Machine(number int) *vm.Machine { return &b.robots[number-1].machine }

// Mailbox returns the messages that wait for a robot, oldest first.
func (b *Battle) Mailbox(number int) []Message {
	box := &b.robots[number-1].mailbox
	messages := make([]Message, box.count)
	for i := range messages {
		messages[i] = box.at(uint(i)).unpack()
	}
	return messages
}

// Cell is what a cell of the field holds now.
type Cell struct {
	Thing     Thing
	HitsLeft  int    // of a stone
	Robot     int    // that stands here, or that fired the missile
	Direction Facing // of a missile
	FiredAt   int    // the tick in which a missile was fired
}

// At returns what is at a point: Wall, for any point outside the field.
func (b *Battle) At(p Point) Cell {
	if !b.grid.contains(p) {
		return Cell{Thing: Wall}
	}
	switch c := b.grid.cells[b.grid.place(p)]; c.thing() {
	case Stone:
		return Cell{Thing: Stone, HitsLeft: c.hitsLeft()}
	case Robot:
		return Cell{Thing: Robot, Robot: c.robot() + 1}
	case Missile:
		return Cell{Thing: Missile, Robot: c.owner() + 1, Direction: c.direction(), FiredAt: c.firedAt()}
	default:
		return Cell{Thing: c.thing()}
	}
}

// Missiles yields the missiles in flight, oldest first.
func (b *Battle) Missiles() iter.Seq2[Point, Cell] {
	return func(yield func(Point, Cell) bool) {
		for _, m := range b.missiles {
			if p := b.grid.point(m.at); b.flying(m) && !yield(p, b.At(p)) {
				return
			}
		}
	}
}
