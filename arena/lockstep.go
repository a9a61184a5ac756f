package arena

// This is the fast path of Run. It shares the code of every rule with Step, and
// differs only in when a robot's private turn is played: at the end of the tick,
// by the vm.Lockstep, and not in the robots' order. The rules hide that by calling
// three hooks, which do nothing under Step: syncMachine before one robot reads or
// changes the machine of another, scheduleInterrupt after a hit, and removeLane at
// a death. Battle.turnsBegun tells them whether the robot's turn in this tick has
// come yet.

import "github.com/rw1g/rw1/vm"

// runInLockstep plays to the end through the same stages as Step, but gives a
// turn here only to the robots that wait for one; see [vm.Lockstep].
func (b *Battle) runInLockstep() {
	if b.lockstep == nil {
		b.lockstep = new(vm.Lockstep)
	}
	b.inLockstep = true
	for rest := b.alive; rest != 0; rest = rest.rest() {
		b.lockstep.Add(rest.first(), &b.robots[rest.first()].machine)
	}
	b.playTicks(b.lockstep)
	for rest := b.alive; rest != 0; rest = rest.rest() {
		b.lockstep.Remove(rest.first())
	}
	b.inLockstep = false
}

func (b *Battle) playTicks(lockstep *vm.Lockstep) {
	for !b.Over() {
		b.tick++
		b.turnsBegun = 0
		if len(b.returning) > 0 && b.returning[0].due <= b.tick {
			b.returnSupplies()
		}
		if len(b.missiles) > 0 {
			b.moveMissiles()
		}
		for lockstep.Waiting() {
			index, deed, operand := lockstep.Next()
			b.turnsBegun = index + 1
			// The branches on deed are often mispredicted, and a misprediction does not
			// discard the loads that come before it, so the neighbour is read first. A
			// switch on deed itself would be a binary search, and not test the commonest first.
			r, side := &b.robots[index], vm.Side(operand)
			near := b.beside(r, side)
			switch { //nolint:staticcheck // see above
			case deed == vm.DeedStep:
				b.step(r, near)
			case deed == vm.DeedLook:
				b.look(r, side, near)
			case deed == vm.DeedFire:
				b.fire(r, near)
			default:
				b.playWaitingTurn(r, deed, operand)
			}
		}
		lockstep.Advance(b.tick)
	}
}

// playWaitingTurn carries out any deed, including those that playTicks does itself,
// since Prepare can end in one.
func (b *Battle) playWaitingTurn(r *robot, deed vm.Deed, operand int16) {
	if deed == vm.DeedPrepare {
		deed, operand = b.lockstep.Prepare(r.index, b.tick)
	}
	switch deed {
	case vm.DeedTurn:
		b.lockstep.Withdraw(r.index)
		b.takeTurn(r, int(operand))
		b.lockstep.Rejoin(r.index)
	case vm.DeedStep:
		b.step(r, b.beside(r, vm.Front))
	case vm.DeedLook, vm.DeedFire:
		b.act(r, vm.Side(operand))
	case vm.DeedRadar:
		b.radar(r, operand)
	case vm.DeedSpy:
		b.spy(r)
	}
}

// syncMachine must come before a robot's machine is read or changed by another.
func (b *Battle) syncMachine(r *robot) {
	if b.inLockstep && r.index < b.turnsBegun {
		b.lockstep.Settle(r.index, b.tick)
	}
}

// scheduleInterrupt must follow a hit, with which the robot's next turn may begin.
func (b *Battle) scheduleInterrupt(r *robot) {
	if b.inLockstep && r.index >= b.turnsBegun {
		b.lockstep.Rouse(r.index)
	}
	b.syncMachine(r)
}

// removeLane takes a destroyed robot out of lockstep.
func (b *Battle) removeLane(r *robot) {
	if b.inLockstep {
		b.syncMachine(r)
		b.lockstep.Remove(r.index)
	}
}
