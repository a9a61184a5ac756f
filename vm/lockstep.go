package vm

// How a Lockstep works
//
// An interpreter that switches between ten robots mispredicts nearly every
// dispatch. A Lockstep avoids the dispatch for the turns that touch nothing but
// the robot's own memory.
//
// When a program is loaded, the turn that would begin at each address is compiled
// to a plan (plan.go): one sum, one store, and a choice between two next plans.
// A lane points to the plan of its machine's coming turn, and Advance plays the
// plan of every lane in one branch-free loop. A turn that does not fit that form
// has a plan too, which is marked as waiting and carries a Deed. Advance collects
// the marks of the plans that it arrives at into a bit set, from which Next hands
// out the next tick's waiting turns in the order of the lanes.
//
// A waiting turn is of one of three kinds:
//
//   - From DeedStep on, the command only acts on the world. The caller does that,
//     and the plan, which stores nothing, takes the lane to the next command.
//   - DeedPrepare is for a turn whose plan cannot be chosen or played in advance,
//     because it reads R, or passes a CALL, a RET, a switch, a jump to a value or
//     an index check. Prepare runs those free commands, moving the lane from plan
//     to plan, until it comes to the turn's full command.
//   - DeedTurn is for all the rest, and for every fault and interrupt. The caller
//     plays the turn, or what Prepare left of it, on the Machine itself. So a
//     plan never has to report anything.
//
// These invariants make the result that of playing the turns one by one:
//
//   - While a machine is in a lane, its own next address is stale, and that of
//     the lane's plan counts. Withdraw and Remove write it back.
//   - Advance plays exactly one plan in each lane. A turn that Settle or the
//     caller has played already is therefore replaced by the lane's played plan,
//     which only leads to the plan of the following turn.
//   - A plan reads and writes only its own machine's first page. Putting it off
//     to the end of the tick can thus be noticed only by someone else who reads
//     or changes that machine, and Settle is for them.
//   - Advance does not look for interrupts. Add, Rejoin, Settle and Rouse do, and
//     put the lane's interrupt plan, a DeedTurn, in place of the coming one.

import "math/bits"

// MaxLanes is the most machines in a [Lockstep].
const MaxLanes = 64

// Lockstep is the fast path of package arena, and is exported for that package
// only. It checks none of the rules below, and gives wrong results if one is
// broken. Other programs should play battles with arena.Battle.Run, or run a
// single robot on a [Machine].
//
// A Lockstep plays the turns of a battle's machines, each in a numbered lane. Most
// turns are IFs, sums and quarter turns, which no other robot can see, so it
// leaves them to the end of the tick and plays them all in one loop without a
// branch. Only the other turns wait for the caller, who calls, in this order:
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
type Lockstep struct {
	waiting uint64 // bit i is lane i
	first   *lane  // of the list of lanes in use

	lanes [MaxLanes]lane
	cold  [MaxLanes]coldLane
}

// lane is what every tick reads, kept small to save cache lines.
type lane struct {
	plan *plan // stands in for the machine's next address
	page *page
	bit  uint64
	next *lane
}

// coldLane is the rest of a lane, which Advance does not read.
type coldLane struct {
	machine   *Machine
	played    plan // for a turn that is played already: it only leads to the next
	interrupt plan // for a turn that begins with an interrupt
}

// Deed is what a waiting turn needs from the caller.
type Deed uint8

// The deeds. From DeedStep on the machine has nothing to run: the caller acts, and
// Advance moves the machine on.
const (
	DeedNone    Deed = iota // nothing
	DeedPrepare             // call Prepare, and do what that returns
	DeedTurn                // between Withdraw and Rejoin, play the turn as usual; the operand is how many of its commands are done
	DeedStep                // STEP
	DeedLook                // ACT with an eye, on the side that the operand gives
	DeedFire                // ACT with a gun, likewise
	DeedRadar               // RADAR for the type that the operand gives
	DeedSpy                 // SPY
)

// Add puts a machine in a lane, between ticks.
func (l *Lockstep) Add(index int, m *Machine) {
	l.lanes[index] = lane{page: m.page, bit: 1 << index, next: l.first}
	l.first = &l.lanes[index]
	l.cold[index] = coldLane{machine: m, played: noOp(nil), interrupt: plan{waits: allLanes, deed: DeedTurn}}
	l.schedule(index, &m.image.plans[m.next])
}

// Remove frees a lane. Its machine can go on without the Lockstep, if this is
// between ticks.
func (l *Lockstep) Remove(index int) {
	link := &l.first
	for *link != &l.lanes[index] {
		link = &(*link).next
	}
	*link = l.lanes[index].next
	l.waiting &^= 1 << index
	l.cold[index].machine.next = l.lanes[index].plan.address
}

// Waiting reports whether any turn of this tick still waits.
func (l *Lockstep) Waiting() bool { return l.waiting != 0 }

// Next takes the waiting turn of the lowest lane.
func (l *Lockstep) Next() (index int, deed Deed, operand int16) {
	index = bits.TrailingZeros64(l.waiting) & (MaxLanes - 1)
	l.waiting &= l.waiting - 1
	return index, l.lanes[index].plan.deed, l.lanes[index].plan.operand
}

// Advance plays all turns of this tick that did not wait.
func (l *Lockstep) Advance(tick int) {
	var waiting uint64
	// Each store is delayed by one lane, until its address has been computed. A
	// store with an unknown address would stall the loads that follow it.
	delayed := store{to: new(int16)}
	for lane := l.first; lane != nil; lane = lane.next {
		next, write := lane.plan.play(lane.page, int16(tick))
		waiting |= next.waits & lane.bit
		delayed.commit()
		lane.plan = next
		delayed = write
	}
	delayed.commit()
	l.waiting = waiting
}

// Withdraw makes a lane's machine ready for [Machine.BeginTurn] and [Machine.Next].
func (l *Lockstep) Withdraw(index int) {
	l.cold[index].machine.next = l.lanes[index].plan.address
	l.markPlayed(index, l.lanes[index].plan)
}

// Rejoin returns a machine to its lane once the turn after Withdraw is played.
func (l *Lockstep) Rejoin(index int) {
	m := l.cold[index].machine
	l.markPlayed(index, l.orInterrupt(index, &m.image.plans[m.next]))
}

// Settle plays now the turn of a lane that Next has passed, if Advance has yet
// to. After a [Machine.Hit], it must be called again.
func (l *Lockstep) Settle(index, tick int) {
	next, write := l.lanes[index].plan.play(l.lanes[index].page, int16(tick))
	write.commit()
	l.markPlayed(index, l.orInterrupt(index, next))
}

// Rouse makes a lane's turn wait if it is to begin with an interrupt. It must
// follow a [Machine.Hit] in a lane that Next has not passed.
func (l *Lockstep) Rouse(index int) { l.schedule(index, l.lanes[index].plan) }

// schedule makes a plan the lane's turn of this tick.
func (l *Lockstep) schedule(index int, p *plan) {
	l.lanes[index].plan = l.orInterrupt(index, p)
	l.waiting |= l.lanes[index].plan.waits & (1 << index)
}

// markPlayed leaves Advance nothing to do in a lane but go on to next.
func (l *Lockstep) markPlayed(index int, next *plan) {
	played := &l.cold[index].played
	played.to[0], played.address = next, next.address
	l.lanes[index].plan = played
}

// orInterrupt returns p or, if an interrupt comes first, a plan that waits for it.
func (l *Lockstep) orInterrupt(index int, p *plan) *plan {
	cold := &l.cold[index]
	if !cold.machine.hit.waiting {
		return p
	}
	cold.interrupt.address = p.address
	return &cold.interrupt
}
