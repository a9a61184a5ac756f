package vm

import "slices"

const (
	// maxTop leaves room for the successor that values above the bound take.
	maxTop = len(successors{}) - 2

	// Cases that lie far apart need a choice each, so these two bound a chain of choices.
	maxPlannedValue  = MaxFreeCase
	maxNegativeCases = 8

	// An early choice has its own plan for each case, wherever the turn began. With more
	// cases than this, it is better made late, by a plan that all those turns share.
	maxEarlyCases = 16
)

func newChoice(selector term) plan {
	return plan{deed: DeedPrepare, a: uint8(selector.cell), offset: selector.constant}
}

// planJump returns the plan of a turn that has come to a free command that
// followJumps does not pass.
func (p *planner) planJump(t partialTurn) plan {
	if p.budget < 0 {
		return wholeTurn
	}
	selector, cases := p.decision(t.at.address)
	cases = cases[t.firstCase:]
	switch {
	case len(cases) == 0 || cases[0].low > maxPlannedValue:
		return wholeTurn
	case len(cases) > maxEarlyCases && t.phase != lateChoice:
		return p.planLate(t, T)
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
		if c.low < low || c.low-low > maxTop {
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
	if c.low < 0 {
		t.commands = TurnLength // since the switch then ends the turn
	}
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

// skipRepeatedChoices lets a choice make the ones on the same value that follow it.
func (p *planner) skipRepeatedChoices(choice *plan) {
	repeats := func(other *plan) bool {
		return other.deed == DeedPrepare && other.a == choice.a && other.offset == choice.offset && other.a != uint8(loadedCell)
	}
	if choice.deed != DeedPrepare || p.budget < 0 || !slices.ContainsFunc(choice.next[:choice.top+1], repeats) {
		return
	}
	// The values from top to bound share a successor, so they can skip only a choice that treats them alike.
	top, last := choice.top, choice.next[choice.top]
	for repeats(last) && last.bound >= choice.bound && uint32(last.top) <= choice.bound {
		top, last = max(top, last.top), last.next[last.top]
	}
	var next []*plan
	for value := range int32(top) {
		successor := choice.successor(value)
		for repeats(successor) {
			successor = successor.successor(value)
		}
		next = append(next, successor)
	}
	choice.next, choice.top = p.newSuccessors(append(next, last, choice.next[choice.top+1])...), top
	p.budget -= successorCost * (len(next) + 2)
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

// planDraw returns the plan of a full command that reads R. Prepare draws R for any
// choice that reads it.
func (p *planner) planDraw(t partialTurn) plan {
	if p.budget < 0 {
		return p.leaveToMachine(t.at)
	}
	t.prepared = true
	return p.planLate(t, R)
}

// planLate returns a choice with one outcome, on a register that keeps it from being made early.
func (p *planner) planLate(t partialTurn, r Register) plan {
	choice := newChoice(term{cell: cell(r)})
	choice.bound, choice.next = unbounded, p.newSuccessors(p.restOf(t.after(&choice)))
	return choice
}
