package vm

// Lane is the fast path of package arena, and is exported for that package only.
// It checks none of the rules below, and gives wrong results if one is broken.
// Other programs should play battles with arena.Battle.Run, or run a single robot
// on a [Machine].
//
// A Lane plays the turns of one machine from plans, which are its program compiled
// turn by turn. Between [Lane.Enter] and [Lane.Leave], the caller looks at
// [Lane.Deed] once in each tick and does what that says. The machine's variables and
// registers, except for R, S and T, are exact between turns. The rest of it is exact
// only after Leave. Of the registers, the caller may change only E between turns.
//
// A Lane must not be copied while it is in use.
type Lane struct {
	plan    *plan // stands in for the machine's next address
	page    *page
	machine *Machine
	graph   *planGraph

	unplanned plan // for a turn that begins where the graph has no plan to offer
	deferred  deferredFills
}

// Deed is what a turn needs from the caller.
type Deed uint8

// The deeds. From DeedStep to DeedSpy the machine has nothing to run, and the caller acts.
const (
	DeedNone    Deed = iota // nothing but Play
	DeedPrepare             // call Prepare, and then do the deed that it returns
	DeedTurn                // between Withdraw and Rejoin, play the turn as usual
	DeedStep                // STEP
	DeedLook                // ACT with an eye, on the side that the operand gives
	DeedFire                // ACT with a gun, likewise
	DeedRadar               // RADAR for the type that the operand gives
	DeedSpy                 // SPY

	// DeedChoose is DeedNone in a turn that Choose may follow. A Lockstep never returns it.
	DeedChoose
)

// Enter puts a machine in the lane, between turns.
func (l *Lane) Enter(m *Machine) {
	l.page, l.machine, l.graph = m.page, m, m.image.plansForLane()
	m.deferred = &l.deferred
	l.plan = l.entry()
}

// Leave lets the machine go on without the lane. The tick is that of its last turn.
func (l *Lane) Leave(tick int) {
	l.page[T] = int16(tick)
	l.restore(l.plan.start)
	l.machine.finishFills()
	l.machine.deferred = nil
}

// Deed returns what the coming turn needs. Only a [Machine.Hit] changes that, so
// the caller may keep what another method has returned until there is one.
func (l *Lane) Deed() Deed {
	if l.machine.hit.waiting {
		return DeedPrepare
	}
	return l.plan.deed
}

// Operand returns the operand of a deed from DeedStep to DeedSpy.
func (l *Lane) Operand() int16 { return l.plan.operand }

// Play plays a turn whose deed is DeedNone or DeedChoose, and returns the next turn's deed.
func (l *Lane) Play(tick int) Deed {
	l.page[T] = int16(tick)
	l.plan = l.plan.play(l.page)
	return l.plan.deed
}

// Selector returns the value for Choose. They are two methods so that each is small
// enough to be inlined.
func (l *Lane) Selector() int32 { return l.plan.selector(l.page) }

// Choose ends a turn whose deed is DeedLook, once the caller has looked, or DeedChoose,
// once it is played. It makes the first jump of the next turn, and returns that turn's deed.
func (l *Lane) Choose(value int32) Deed {
	next := l.plan.successor(value)
	l.plan = next
	return next.deed
}

// Pass moves on from DeedStep, DeedFire, DeedRadar or DeedSpy, before or after the
// caller acts, and returns the next turn's deed.
func (l *Lane) Pass() Deed {
	next := l.plan.next[0]
	l.plan = next
	return next.deed
}

// Prepare does what comes before the turn's full command and depends on the state.
// It enters the ON HIT handler, follows jumps through tables, and draws R. It returns
// the deed that is left, which is never DeedPrepare.
func (l *Lane) Prepare(tick int) Deed {
	cells := l.page
	cells[T] = int16(tick)
	if l.machine.hit.waiting {
		l.enterHandler()
	}
	p := l.plan
	for p.deed == DeedPrepare {
		switch cell(p.a) {
		case cell(R):
			l.machine.drawR()
		case loadedCell:
			l.loadSelector(p.last)
		}
		p = p.successor(p.selector(cells))
	}
	// If the turn is given up, only its first plan is sure to know where it began.
	if p.next != nil {
		l.plan = p
	}
	return p.deed
}

// loadSelector fetches the operand of the jump at an address, which a plan cannot name.
func (l *Lane) loadSelector(address uint16) {
	m := l.machine
	c := &m.image.commands[address]
	if c.readsR {
		m.drawR()
	}
	// If the index faults, this value has no plan: it is neither a label nor a free case.
	l.page[loadedCell] = MaxFreeCase + 1
	var fault Fault
	if selector := m.element(c.a, &fault); !fault.Occurred() {
		l.page[loadedCell] = *selector
	}
}

func (l *Lane) enterHandler() {
	l.restore(l.plan.start)
	l.machine.enterHandler()
	l.plan = l.entry()
}

// Withdraw makes the machine ready for [Machine.BeginTurn] and [Machine.Next].
func (l *Lane) Withdraw() {
	if l.plan.resumes() {
		l.machine.next = l.plan.last
		return
	}
	l.restore(l.plan.start)
	l.plan = l.unplannedTurn()
}

// Rejoin takes the machine back once the turn after Withdraw is played, and returns
// the next turn's deed.
func (l *Lane) Rejoin() Deed {
	switch p := l.plan; {
	case !p.resumes():
		l.plan = l.entryInCall()
	case l.machine.next == p.last+1:
		l.plan = p.next[0]
	default:
		l.plan = p.next[1]
	}
	return l.Deed()
}

// entry returns the plan for the machine's own next address.
func (l *Lane) entry() *plan {
	entries, address := l.graph.entries, int(l.machine.next)
	if address < len(entries) && entries[address] != nil && l.stackHasRoom() {
		return entries[address]
	}
	return l.unplannedTurn()
}

// stackHasRoom reports whether the calls that plans have inlined would fit on the stack.
func (l *Lane) stackHasRoom() bool { return l.page[S] <= StackSize-maxInlinedDepth }

// entryInCall is entry, but undoes restore for the innermost calls if the graph has
// them. Otherwise each RET would be left to the machine, which would push the next
// CALL as well, and a loop of calls would never come back to its plans.
func (l *Lane) entryInCall() *plan {
	const maxDepth = 3 // to bound the search
	m := l.machine
	own := m.memory[m.image.stack:][m.page[handlerCell]:m.page[S]]
	for depth := min(len(own), maxDepth); depth > 0 && l.stackHasRoom(); depth-- {
		if p := l.graph.turnInCalls(m.next, own[len(own)-depth:]); p != nil {
			m.page[S] -= int16(depth)
			return p
		}
	}
	return l.entry()
}

func (l *Lane) unplannedTurn() *plan {
	l.unplanned = wholeTurn
	l.unplanned.start.address = l.machine.next
	return &l.unplanned
}

// restore puts the machine at a position, and pushes the calls that were inlined.
func (l *Lane) restore(at position) {
	m, calls := l.machine, l.graph.calls
	m.next = at.address
	top := m.image.stack + cell(m.page[S]) - 1
	for call := calls[at.call]; call.depth > 0; call = calls[call.returnTo.call] {
		m.memory[top+cell(call.depth)] = int16(call.returnTo.address)
	}
	m.page[S] += int16(calls[at.call].depth)
}
