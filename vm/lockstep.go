package vm

import "math/bits"

// MaxLanes is the most machines in a [Lockstep].
const MaxLanes = 64

// Lockstep is a faster way to play the turns of a battle's machines, each in a
// numbered lane. Most turns are IFs, sums and quarter turns, which no other robot
// can see, so it leaves them to the end of the tick and plays them all in one
// loop without a branch. Only the other turns wait for the caller.
//
// In each tick the caller takes the waiting turns from [Lockstep.Next] and
// carries them out, and then calls [Lockstep.Advance]. A lane that Next has
// passed may not have played its turn yet, so the caller must [Lockstep.Settle]
// it before reading or changing its machine.
//
// The zero Lockstep is ready, and must not be copied once in use.
type Lockstep struct {
	waiting uint64 // bit i is lane i
	first   *lane  // of the list of lanes in use

	lanes  [MaxLanes]lane
	extras [MaxLanes]extras
}

// lane is what every tick reads, kept small to spare the cache.
type lane struct {
	plan *plan // stands in for the machine's next address
	page *page
	bit  uint64
	next *lane
}

// extras is the rest of a lane.
type extras struct {
	machine *Machine
	landing plan // for a turn that is played already: it only moves on
	detour  plan // for a turn that begins with an interrupt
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
	l.extras[index] = extras{machine: m, landing: moveOn(nil), detour: plan{waits: always, deed: DeedTurn}}
	l.wait(index, &m.image.plans[m.next])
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
	l.extras[index].machine.next = l.lanes[index].plan.address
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
	// Each store is made one lane late, when its address is long known: until it
	// is, the processor holds back the loads that follow.
	late := store{to: new(int16)}
	for lane := l.first; lane != nil; lane = lane.next {
		next, due := lane.plan.play(lane.page, int16(tick))
		waiting |= next.waits & lane.bit
		late.commit()
		lane.plan = next
		late = due
	}
	late.commit()
	l.waiting = waiting
}

// Withdraw readies a lane's machine for BeginTurn and Next.
func (l *Lockstep) Withdraw(index int) {
	l.extras[index].machine.next = l.lanes[index].plan.address
	l.land(index, l.lanes[index].plan)
}

// Rejoin ends what Withdraw began.
func (l *Lockstep) Rejoin(index int) {
	m := l.extras[index].machine
	l.land(index, l.orDetour(index, &m.image.plans[m.next]))
}

// Settle plays now the turn of a lane that Next has passed, if Advance has yet
// to. After a [Machine.Hit], it must be called again.
func (l *Lockstep) Settle(index, tick int) {
	next, due := l.lanes[index].plan.play(l.lanes[index].page, int16(tick))
	due.commit()
	l.land(index, l.orDetour(index, next))
}

// Rouse must follow a [Machine.Hit] in a lane that Next has not passed.
func (l *Lockstep) Rouse(index int) { l.wait(index, l.lanes[index].plan) }

// wait makes a plan the lane's turn of this tick.
func (l *Lockstep) wait(index int, p *plan) {
	l.lanes[index].plan = l.orDetour(index, p)
	l.waiting |= l.lanes[index].plan.waits & (1 << index)
}

// land leaves Advance nothing to do in a lane but go on to next.
func (l *Lockstep) land(index int, next *plan) {
	landing := &l.extras[index].landing
	landing.to[0], landing.address = next, next.address
	l.lanes[index].plan = landing
}

// orDetour returns p or, if an interrupt comes first, a plan that waits for it.
func (l *Lockstep) orDetour(index int, p *plan) *plan {
	extras := &l.extras[index]
	if !extras.machine.hit.waiting {
		return p
	}
	extras.detour.address = p.address
	return &extras.detour
}
