package arena

import (
	"slices"

	"github.com/rw1g/rw1/vm"
)

// The most that a battle keeps of a robot's output.
const (
	maxPrinted     = 1000
	maxFirstFaults = 3
)

// robot is a robot's state on the field. Its energy, missiles and facing are in
// its machine.
type robot struct {
	index  int
	at     place
	point  Point
	mounts [4]vm.Device
	side   int      // from 1
	allies robotSet // its whole side, itself included

	// noRechargeAt is the tick of the turn that follows its latest damage. In
	// that turn a reactor gives it nothing.
	noRechargeAt int

	// These two are for the fast path, as is the lane.
	deed       vm.Deed
	nextLiving *robot

	machine    vm.Machine
	lane       vm.Lane
	radarCache radarCache
	mailbox    mailbox
	record     record
}

// record is what the result tells about a robot beyond its state.
type record struct {
	shots, hits, friendlyFire int
	faults                    int
	diedAt                    int
	turns                     int // that it had taken when it was destroyed
	cause                     Cause
	killedBy                  int
	firstFaults               []Fault
	printed                   []int16
}

func (r *robot) number() int    { return r.index + 1 }
func (r *robot) facing() Facing { return Facing(r.machine.Facing()) }
func (r *robot) frame() frame   { return frame{r.point, r.facing()} }

func (b *Battle) placeRobots(setup *Setup, field *Field) {
	b.robots = slices.Grow(b.robots[:0], len(setup.Robots))[:len(setup.Robots)]
	b.alive = 0
	var members [MaxRobots + 1]robotSet
	sides := 0
	for i, entrant := range setup.Robots {
		r := &b.robots[i]
		r.reset(i, entrant, setup)
		if first := setup.firstAllyOf(i); first < i {
			r.side = b.robots[first].side
		} else {
			sides++
			r.side = sides
		}
		members[r.side] |= only(i)
		b.alive |= only(i)
		r.machine.SetFacing(int(field.Starts[i].Facing))
		r.point = field.Starts[i].Point
		r.at = b.grid.place(r.point)
		b.grid.cells[r.at] = robotCell(i)
	}
	for i := range b.robots {
		b.robots[i].allies = members[b.robots[i].side]
	}
}

func (r *robot) reset(index int, entrant Entrant, setup *Setup) {
	r.index = index
	r.noRechargeAt = 0
	r.radarCache = radarCache{}
	r.mounts = entrant.Program.Bytecode().Mounts
	r.machine.Reset(entrant.Program, r.number(), setup.Seed)
	supplies := entrant.supplies(&setup.Rules)
	r.machine.SetEnergy(supplies.Energy)
	r.machine.SetMissiles(supplies.Missiles)
	r.mailbox.empty()
	r.record = record{
		firstFaults: slices.Grow(r.record.firstFaults[:0], maxFirstFaults),
		printed:     slices.Grow(r.record.printed[:0], maxPrinted),
	}
}

func (r *robot) copyFrom(other *robot) {
	*r = *other
	r.machine, r.lane, r.nextLiving = vm.Machine{}, vm.Lane{}, nil
	r.machine.CopyFrom(&other.machine)
	r.record.firstFaults = cloneWithCapacity(other.record.firstFaults)
	r.record.printed = cloneWithCapacity(other.record.printed)
}
