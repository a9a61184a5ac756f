package vm

// How turns are planned
//
// The planner compiles a program to a graph of plans. It starts from each address
// where a turn can begin, and follows the free commands until it comes to a full
// one (plancommand.go), or to a jump that depends on a value (planchoice.go).
//
// CALL and RET are inlined. A position in the graph is an address together with
// the calls that led there, so a procedure has plans for each place that calls it,
// and nothing is pushed while they are played. No free command therefore changes
// anything, and a turn can always be given up and played again from its start by
// the machine, once Lane.restore has pushed the return addresses.
//
// That is how all the rare cases are played: faults, a RET from a call that was
// not inlined, recursion, reading S inside a call, and whatever is left when the
// planner's budget of memory is spent. The plan for them is wholeTurn.

// The memory that plans may take beyond one for each command, in bytes. Inlining
// could otherwise grow exponentially. The limit also keeps the number of calls
// within a position's 16 bits.
const (
	minPlanBudget        = 4 << 10
	planBudgetPerCommand = 256
	maxPlanBudget        = 2 << 20

	planCost      = 48
	successorCost = 8
)

var wholeTurn = plan{deed: DeedTurn}

type planner struct {
	*planGraph
	*image
	planPool
	bytecode *Bytecode
	budget   int

	planOf  map[partialTurn]*plan
	casesOf map[caseSource][]valueRange

	// Plans are filled in by depth of calls, so that the budget goes to the shallow ones.
	unfilled [maxInlinedDepth + 1][]unfilledPlan
}

type unfilledPlan struct {
	plan *plan
	turn partialTurn
}

func planTurns(bytecode *Bytecode, image *image) *planGraph {
	p := planner{
		planGraph: &planGraph{
			entries: make([]*plan, len(image.commands)),
			calls:   make([]inlinedCall, 1),
			callOf:  map[position]uint16{},
			inCalls: map[position]*plan{},
		},
		image:    image,
		planPool: planPool{expected: len(image.commands)},
		bytecode: bytecode,
		budget:   min(minPlanBudget+planBudgetPerCommand*len(image.commands), maxPlanBudget),
		planOf:   map[partialTurn]*plan{},
		casesOf:  map[caseSource][]valueRange{},
	}
	p.addEntries()
	p.fillUpTo(maxInlinedDepth)
	p.forEachPlan(p.skipRepeatedChoices)
	p.forEachPlan((*plan).chooseEarly)
	return p.planGraph
}

// addEntries plans the first turn, the handler's, and every turn after a full command.
// It also inlines every call, since one that follows a RET of the machine's is not found otherwise.
func (p *planner) addEntries() {
	add := func(address uint16) {
		p.turnFrom(position{address: address})
		p.fillUpTo(0)
	}
	add(p.bytecode.Start)
	add(p.bytecode.Handler)
	for address, c := range p.commands {
		if !c.op.Free() {
			add(uint16(address + 1))
			add(c.target)
		} else if c.op == OpCall {
			add(uint16(address))
		}
	}
}

// fillUpTo fills in the plans that lie inside no more than a number of calls.
func (p *planner) fillUpTo(maxDepth int) {
	for depth := 0; depth <= maxDepth; {
		waiting := p.unfilled[depth]
		if len(waiting) == 0 {
			depth++
			continue
		}
		next := waiting[len(waiting)-1]
		p.unfilled[depth] = waiting[:len(waiting)-1]
		*next.plan = p.planFor(next.turn)
		next.plan.start, next.plan.last = next.turn.start, next.turn.at.address
		depth = 0
	}
}

func (p *planner) planFor(t partialTurn) plan {
	c := &p.commands[t.at.address]
	switch {
	case t.at.call != 0 && (p.budget < 0 || c.readsS):
		return wholeTurn
	case t.commands == TurnLength:
		return p.noOp(p.turnFrom(t.at))
	case c.op.Free():
		return p.planJump(t)
	}
	return p.planCommand(t)
}

// turnFrom returns the plan of the turn that begins at a position. Like restOf, it
// may return a plan that is not filled in yet.
func (p *planner) turnFrom(start position) *plan {
	t := partialTurn{start: start, at: start}
	if start.call != 0 {
		p.inCalls[start] = p.restOf(t)
		return p.inCalls[start]
	}
	if p.entries[start.address] == nil {
		p.entries[start.address] = p.enqueue(p.followJumps(t))
	}
	return p.entries[start.address]
}

// restOf returns the plan of what is left of a turn.
func (p *planner) restOf(t partialTurn) *plan {
	t = p.followJumps(t)
	// With only the full command left, the rest of a turn is like one that begins there.
	if t.phase == lateChoice && t.commands == 0 && !t.prepared && !p.commands[t.at.address].op.Free() {
		return p.turnFrom(t.at)
	}
	known := p.planOf[t]
	if known == nil {
		known = p.enqueue(t)
		p.planOf[t] = known
		p.budget -= planCost
	}
	return known
}

// followJumps passes the free commands that always do the same.
func (p *planner) followJumps(t partialTurn) partialTurn {
	for ; t.commands < TurnLength; t.commands++ {
		c, call := &p.commands[t.at.address], p.calls[t.at.call]
		switch flow := ops[c.op].flow; {
		case !c.op.Free():
			t.commands = 0
			return t
		case flow == FlowJump, flow == FlowRestart:
			t.at.address = c.target
		case flow == FlowNext:
			t.at.address++
		case flow == FlowCall && call.depth < maxInlinedDepth && p.budget >= 0:
			t.at = position{c.target, p.inline(position{t.at.address + 1, t.at.call})}
		case flow == FlowReturn && call.depth > 0:
			t.at = call.returnTo
		default:
			return t
		}
	}
	return t
}

// inline returns the index of the call that returns to a position.
func (p *planner) inline(returnTo position) uint16 {
	if p.callOf[returnTo] == 0 {
		p.callOf[returnTo] = uint16(len(p.calls))
		p.calls = append(p.calls, inlinedCall{returnTo, p.calls[returnTo.call].depth + 1})
		p.budget -= planCost
	}
	return p.callOf[returnTo]
}

func (p *planner) enqueue(t partialTurn) *plan {
	plan, depth := p.newPlan(), max(p.calls[t.start.call].depth, p.calls[t.at.call].depth)
	p.unfilled[depth] = append(p.unfilled[depth], unfilledPlan{plan, t})
	return plan
}
