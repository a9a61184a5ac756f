package vm

import "math/bits"

// MaxLanes is the most machines in a [Lockstep].
const MaxLanes = 64

// Lockstep plays the turns of several machines, each in a numbered [Lane]. It leaves
// the turns that no other robot can see to the end of the tick. Only the other turns
// wait for the caller, who calls, in this order:
//
//  1. [Lockstep.Add] for each machine.
//  2. [Lockstep.Next], for as long as [Lockstep.Waiting] reports true. Each
//     [Deed] is carried out before the next is taken.
//  3. [Lockstep.Advance], which ends the tick. The next tick begins at step 2.
//  4. [Lockstep.Remove] for each machine.
//
// Next has passed a lane once it has returned that lane or a higher one in this
// tick. Such a lane may not have played its turn yet, so the caller must
// [Lockstep.Settle] it before another robot reads or changes its machine. A
// [Machine.Hit] must be followed by Settle in a lane that Next has passed, and by
// [Lockstep.Rouse] in any other.
//
// The zero Lockstep is ready, and must not be copied once in use.
//
// Deprecated: Use arena.Battle.Run, which is several times faster.
type Lockstep struct {
	inUse, waiting, played uint64 // bit i is lane i
	lanes                  [MaxLanes]Lane
}

// Add puts a machine in a lane, between ticks.
func (l *Lockstep) Add(index int, m *Machine) {
	l.lanes[index].Enter(m)
	l.inUse |= 1 << index
	l.Rouse(index)
}

// Remove frees a lane. Its machine can go on without the Lockstep, if this is
// between ticks.
func (l *Lockstep) Remove(index int) {
	lane := &l.lanes[index]
	lane.Leave(int(lane.page[T]))
	l.inUse &^= 1 << index
	l.waiting &^= 1 << index
}

// Waiting reports whether any turn of this tick still waits.
func (l *Lockstep) Waiting() bool { return l.waiting != 0 }

// Next takes the waiting turn of the lowest lane.
func (l *Lockstep) Next() (index int, deed Deed, operand int16) {
	index = bits.TrailingZeros64(l.waiting) & (MaxLanes - 1)
	l.waiting &= l.waiting - 1
	lane := &l.lanes[index]
	if lane.machine.hit.waiting {
		// The caller's BeginTurn enters the handler.
		lane.plan = lane.unplannedTurn()
	}
	return index, lane.plan.deed, lane.Operand()
}

// Prepare is for a turn whose deed is DeedPrepare. It returns what is then left for
// the caller, which is never DeedPrepare.
func (l *Lockstep) Prepare(index, tick int) (Deed, int16) {
	lane := &l.lanes[index]
	deed := lane.Prepare(tick)
	if deed == DeedChoose {
		return DeedNone, 0
	}
	return deed, lane.Operand()
}

// Advance plays all turns of this tick that did not wait.
func (l *Lockstep) Advance(tick int) {
	for rest := l.inUse; rest != 0; rest &= rest - 1 {
		index := bits.TrailingZeros64(rest)
		l.Settle(index, tick)
		l.Rouse(index)
	}
	l.played = 0
}

// Withdraw makes a lane's machine ready for [Machine.BeginTurn] and [Machine.Next].
func (l *Lockstep) Withdraw(index int) {
	l.lanes[index].Withdraw()
	l.played |= 1 << index
}

// Rejoin returns a machine to its lane once the turn after Withdraw is played.
func (l *Lockstep) Rejoin(index int) {
	// A robot that was destroyed in that turn has left its lane already.
	if l.inUse&(1<<index) != 0 {
		l.lanes[index].Rejoin()
		l.lanes[index].reenter()
	}
}

// Settle plays now the turn of a lane that Next has passed, if Advance has yet
// to. After a [Machine.Hit], it must be called again.
func (l *Lockstep) Settle(index, tick int) {
	if l.played&(1<<index) == 0 {
		lane := &l.lanes[index]
		if lane.plan.deed == DeedLook {
			lane.page[T] = int16(tick)
			lane.Choose(lane.Selector())
		} else {
			lane.Play(tick)
		}
		lane.reenter()
		l.played |= 1 << index
	}
}

// Rouse makes a lane's turn wait if it is to begin with an interrupt. It must
// follow a [Machine.Hit] in a lane that Next has not passed.
func (l *Lockstep) Rouse(index int) {
	if deed := l.lanes[index].Deed(); deed != DeedNone && deed != DeedChoose {
		l.waiting |= 1 << index
	}
}

// reenter makes the whole machine exact, since the caller of a Lockstep may read it between turns.
func (l *Lane) reenter() {
	l.Leave(int(l.page[T]))
	l.Enter(l.machine)
}
