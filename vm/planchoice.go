package vm

// valueRange is a run of values for which a jump does the same. The ranges of one
// jump begin at 0 and have no gaps.
type valueRange struct {
	low, high int
	target    uint16
	faults    bool
}

// caseSource names a table of cases, which several jumps may share.
type caseSource struct {
	op          Op
	array, data uint16
}

// maxTop leaves room for the successor that values above the bound take.
const maxTop = len(successors{}) - 2

func newChoice(selector term) plan {
	return plan{deed: DeedPrepare, a: uint8(selector.cell), offset: selector.constant}
}

// planJump returns the plan of a turn that has come to a free command that
// followJumps does not pass.
func (p *planner) planJump(t partialTurn) plan {
	c := &p.commands[t.at.address]
	selector, fits := p.term(location{cell: c.a.cell})
	if !fits || p.budget < 0 {
		return wholeTurn
	}
	cases := p.cases(t.at.address)[t.firstCase:]
	if len(cases) == 0 || cases[0].low > MaxFreeCase {
		return wholeTurn
	}
	if c.op == OpGotoValue && !c.indexed {
		selector.constant -= FirstLabelValue
	}
	return p.planCases(t, selector, cases)
}

// planCases returns a choice between as many cases as one plan can hold. The other
// values lead to another choice between the rest, and at last to the machine.
func (p *planner) planCases(t partialTurn, selector term, cases []valueRange) plan {
	low := cases[0].low
	selector.constant -= int32(low)
	choice := newChoice(selector)
	t = t.after(&choice)

	var next []*plan
	others := t
	for i, c := range cases {
		if c.low-low > maxTop {
			break
		}
		for i > 0 && len(next) < c.low-low {
			next = append(next, next[len(next)-1])
		}
		next = append(next, p.planCase(t, c))
		choice.top, choice.bound = uint8(c.low-low), uint32(c.high-low)
		others.firstCase++
	}
	choice.next = p.newSuccessors(append(next, p.restOf(others))...)
	p.budget -= successorCost * len(next)
	return choice
}

func (p *planner) planCase(t partialTurn, c valueRange) *plan {
	if c.faults {
		return p.givenUp(t)
	}
	t.at.address, t.firstCase = c.target, 0
	t.commands++
	return p.restOf(t)
}

// givenUp returns a plan that has the machine play a turn from its start.
func (p *planner) givenUp(t partialTurn) *plan {
	plan := p.newPlan()
	*plan = wholeTurn
	plan.start = t.start
	p.budget -= planCost
	return plan
}

// planSide returns the plan of an ACT whose side is a variable.
func (p *planner) planSide(t partialTurn, side term) plan {
	switch {
	case t.prepared:
		return p.planAct(t.at, t.side)
	case p.budget < 0:
		return p.leaveToMachine(t.at)
	}
	choice := newChoice(side)
	t = t.after(&choice)
	t.prepared = true
	var next []*plan
	for t.side = range Left + 1 {
		next = append(next, p.restOf(t))
	}
	choice.top, choice.bound = uint8(Left), uint32(Left)
	choice.next = p.newSuccessors(append(next, p.givenUp(t))...)
	return choice
}

// planDraw returns a choice with one outcome. Prepare draws R for any choice that reads it.
func (p *planner) planDraw(t partialTurn) plan {
	if p.budget < 0 {
		return p.leaveToMachine(t.at)
	}
	choice := newChoice(term{cell: cell(R)})
	t = t.after(&choice)
	t.prepared = true
	choice.bound, choice.next = unbounded, p.newSuccessors(p.restOf(t))
	return choice
}

// cases returns where the free command at an address goes for each value of its
// selector. It returns none if more than the selector decides that.
func (p *planner) cases(address uint16) []valueRange {
	c := &p.commands[address]
	if c.op == OpCheckIndex && !c.indexed && c.b.cell >= p.constants && p.memory[c.b.cell] > 0 {
		return []valueRange{{high: int(p.memory[c.b.cell]) - 1, target: address + 1}}
	}
	source := caseSource{c.op, c.a.array, c.data}
	cases, known := p.casesOf[source]
	if known {
		return cases
	}
	switch array := p.arrays[c.a.array]; {
	case c.op == OpSwitch && !c.indexed:
		cases = switchCases(p.bytecode.Switches[c.data], c.target)
	case c.op == OpGotoValue && array.shared:
		cases = p.labelCases(p.tables[array.base:][:array.size])
	case c.op == OpGotoValue && !c.indexed:
		for i, target := range p.bytecode.JumpTable {
			cases = append(cases, valueRange{low: i, high: i, target: target})
		}
	}
	p.casesOf[source] = cases
	return cases
}

// switchCases covers the values for which a switch is free.
func switchCases(cases []Case, otherwise uint16) (ranges []valueRange) {
	low := 0
	extendTo := func(high int, target uint16) {
		high = min(high, MaxFreeCase)
		if high >= low {
			ranges = append(ranges, valueRange{low: low, high: high, target: target})
			low = high + 1
		}
	}
	for _, c := range cases {
		extendTo(int(c.Low)-1, otherwise)
		extendTo(int(c.High), c.Target)
	}
	extendTo(MaxFreeCase, otherwise)
	return ranges
}

// labelCases covers the indexes of a table of labels, up to its last label.
func (p *planner) labelCases(table []int16) (ranges []valueRange) {
	for i, value := range table {
		if i > 0 && value == table[i-1] {
			ranges[len(ranges)-1].high = i
			continue
		}
		target, isLabel := p.bytecode.labelAddress(value)
		ranges = append(ranges, valueRange{low: i, high: i, target: target, faults: !isLabel})
	}
	if ranges[len(ranges)-1].faults {
		return ranges[:len(ranges)-1]
	}
	return ranges
}
