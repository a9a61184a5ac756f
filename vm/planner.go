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

// planGraph is the plans of a program.
type planGraph struct {
	entries []*plan       // by address, outside any inlined call; nil where turns seldom begin
	calls   []inlinedCall // the first stands for none
}

// position is an address, and the innermost call that was inlined on the way there.
type position struct{ address, call uint16 }

type inlinedCall struct {
	returnTo position
	depth    uint8
}

const maxInlinedDepth = 8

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

// partialTurn is how far a turn has come. Turns that are equal share one plan.
type partialTurn struct {
	start, at position
	commands  uint8 // how many are done; 0 once the full command is reached
	phase     phase

	firstCase uint16 // the earlier cases of the jump at this address are ruled out
	prepared  bool   // R is drawn for the full command, and the side of an ACT is known
	side      Side
}

// phase says which choices a turn has passed.
type phase uint8

const (
	noChoice    phase = iota
	earlyChoice       // one, which may have been made in the turn before
	lateChoice        // one that only Prepare makes; it remembers the start, so the plans need not
)

// after returns the turn once a choice has been made.
func (t partialTurn) after(choice *plan) partialTurn {
	if t.phase == noChoice && choice.choosesEarly() {
		t.phase = earlyChoice
	} else {
		t.phase, t.start = lateChoice, position{}
	}
	return t
}

type planner struct {
	*planGraph
	*image
	bytecode *Bytecode
	budget   int

	planOf  map[partialTurn]*plan
	callOf  map[position]uint16
	casesOf map[caseSource][]valueRange

	// Plans are filled in by depth of calls, so that the budget goes to the shallow ones.
	unfilled [maxInlinedDepth + 1][]unfilledPlan

	// Plans and successors are allocated in blocks, to keep them in few cache lines.
	blocks         [][]plan
	freeSuccessors []*plan
}

type unfilledPlan struct {
	plan *plan
	turn partialTurn
}

func planTurns(bytecode *Bytecode, image *image) *planGraph {
	p := planner{
		planGraph: &planGraph{entries: make([]*plan, len(image.commands)), calls: make([]inlinedCall, 1)},
		image:     image,
		bytecode:  bytecode,
		budget:    min(minPlanBudget+planBudgetPerCommand*len(image.commands), maxPlanBudget),
		planOf:    map[partialTurn]*plan{},
		callOf:    map[position]uint16{},
		casesOf:   map[caseSource][]valueRange{},
	}
	p.addEntries()
	p.fillAll()
	for _, block := range p.blocks {
		for i := range block {
			block[i].mergeNextChoice()
		}
	}
	return p.planGraph
}

// addEntries asks for a plan wherever a turn can begin, except after a fault in a
// free command or after a turn of free commands only.
func (p *planner) addEntries() {
	p.turnFrom(position{address: p.bytecode.Start})
	p.turnFrom(position{address: p.bytecode.Handler})
	for address, c := range p.commands {
		if !c.op.Free() {
			p.turnFrom(position{address: uint16(address + 1)})
			p.turnFrom(position{address: c.target})
		}
	}
	for _, cases := range p.bytecode.Switches {
		for _, c := range cases {
			if !isFreeCase(c.Low) || !isFreeCase(c.High) {
				p.turnFrom(position{address: c.Target})
			}
		}
	}
}

func (p *planner) fillAll() {
	for depth := 0; depth < len(p.unfilled); {
		if len(p.unfilled[depth]) == 0 {
			depth++
			continue
		}
		next := p.unfilled[depth][0]
		p.unfilled[depth] = p.unfilled[depth][1:]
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
		return p.restOf(t)
	}
	if p.entries[start.address] == nil {
		p.entries[start.address] = p.enqueue(p.followJumps(t))
	}
	return p.entries[start.address]
}

// restOf returns the plan of what is left of a turn.
func (p *planner) restOf(t partialTurn) *plan {
	t = p.followJumps(t)
	if t.phase == lateChoice && t.commands == 0 && !t.prepared && t.firstCase == 0 {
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

func (p *planner) newPlan() *plan {
	const blockSize = 64
	if n := len(p.blocks); n == 0 || len(p.blocks[n-1]) == blockSize {
		p.blocks = append(p.blocks, make([]plan, 0, blockSize))
	}
	block := &p.blocks[len(p.blocks)-1]
	*block = append(*block, plan{})
	return &(*block)[len(*block)-1]
}

func (p *planner) newSuccessors(plans ...*plan) *successors {
	if window := len(successors{}); len(p.freeSuccessors) < window {
		p.freeSuccessors = make([]*plan, window+max(len(p.commands), window))
	}
	next := (*successors)(p.freeSuccessors)
	p.freeSuccessors = p.freeSuccessors[len(plans):]
	copy(next[:], plans)
	return next
}
