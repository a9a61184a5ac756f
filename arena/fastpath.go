package arena

// This is the fast path of Run. It goes through the same stages as Step, in the same
// order and with the same code for every rule of the field. It differs only in how
// it finds each robot's next command: a vm.Lane has the turns compiled in advance,
// so a turn needs one dispatch however many free commands it has.

import (
	"math"
	"runtime"
	"slices"

	"github.com/rw1g/rw1/vm"
)

// noRobot is the sentinel at the end of the list of living robots, and is never written.
// Its deed is none that a lane has, so the dispatch's own range check ends the tick.
var noRobot = newSentinel()

func newSentinel() *robot {
	r := &robot{deed: math.MaxUint8}
	r.nextLiving = r
	return r
}

func (b *Battle) runInLanes() {
	entered := b.alive
	for rest := entered; rest != 0; rest = rest.rest() {
		r := &b.robots[rest.first()]
		r.lane.Enter(&r.machine)
		r.deed = r.lane.Deed()
	}
	// Wasm has no preemption and a battle allocates nothing, so a garbage collection that
	// has begun would never end, and its write barrier would slow every turn.
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
	b.linkLiving()
	b.playTicks()
	b.firstLiving = nil
	for rest := entered; rest != 0; rest = rest.rest() {
		r := &b.robots[rest.first()]
		r.lane.Leave(b.turnsOf(r))
	}
}

func (b *Battle) inLanes() bool { return b.firstLiving != nil }

// linkLiving points each robot to the next living one. That includes a destroyed
// robot, whose turn may be the one in progress.
func (b *Battle) linkLiving() {
	b.firstLiving = noRobot
	for i := range slices.Backward(b.robots) {
		b.robots[i].nextLiving = b.firstLiving
		if b.alive.has(i) {
			b.firstLiving = &b.robots[i]
		}
	}
}

// playTicks is one function because a call for each tick or turn costs a few percent.
func (b *Battle) playTicks() {
	for !b.Over() {
		b.tick++
		b.turnsBegun = 0
		if len(b.returning) > 0 && b.returning[0].due <= b.tick {
			b.returnSupplies()
		}
		if len(b.missiles) > 0 {
			b.moveMissiles()
		}
		r, deed := b.firstLiving, b.firstLiving.deed
	turns:
		for {
			// The dispatch is often mispredicted, which does not discard the loads that
			// come before it. So the next one can begin without waiting for these.
			next := r.nextLiving
			nextDeed := next.deed
			switch deed {
			case vm.DeedNone:
				r.deed = r.lane.Play(b.tick)
				r, deed = next, nextDeed
				continue
			case vm.DeedChoose:
				r.lane.Play(b.tick)
				r.deed = r.lane.Choose(r.lane.Selector())
			case vm.DeedPrepare:
				deed = r.lane.Prepare(b.tick)
				continue
			case vm.DeedTurn:
				b.beginTurn(r)
				r.lane.Withdraw()
				b.takeTurn(r)
				r.deed = r.lane.Rejoin()
			case vm.DeedStep:
				// Pass comes first here and for a shot, since a robot that hurts itself gets another deed.
				b.beginTurn(r)
				r.deed = r.lane.Pass()
				b.step(r, b.beside(r, vm.Front))
			case vm.DeedLook:
				side := vm.Side(r.lane.Operand())
				b.look(r, side, b.beside(r, side))
				r.deed = r.lane.Choose(r.lane.Selector())
			case vm.DeedFire:
				b.beginTurn(r)
				side := vm.Side(r.lane.Operand())
				r.deed = r.lane.Pass()
				b.fire(r, b.beside(r, side))
			case vm.DeedRadar:
				b.beginTurn(r)
				b.radar(r, r.lane.Operand())
				r.deed = r.lane.Pass()
			case vm.DeedSpy:
				b.spy(r)
				r.deed = r.lane.Pass()
			default:
				break turns
			}
			// This turn may have hit or destroyed the next robot.
			r = r.nextLiving
			deed = r.deed
		}
	}
}
