package vm

// term is an operand as a plan holds it: a cell of the page plus a constant.
type term struct {
	cell     cell
	constant int32
}

var zeroTerm = term{cell: zeroCell}

func (t term) isConstant() bool { return t.cell == zeroCell }

// term reports false for an array element, and for a variable beyond the page.
func (p *planner) term(at location) (t term, fits bool) {
	switch {
	case at.array != 0:
		return term{}, false
	case at.cell >= p.constants:
		return term{zeroCell, int32(p.memory[at.cell])}, true
	}
	return term{cell: at.cell}, at.cell < pageSize
}

// planCommand returns the plan of a turn that has come to its full command.
func (p *planner) planCommand(t partialTurn) plan {
	c := &p.commands[t.at.address]
	if c.op == OpPop && t.at.call != 0 {
		return p.noOp(p.turnFrom(position{t.at.address + 1, p.calls[t.at.call].returnTo.call}))
	}
	a, aFits := p.term(c.a)
	b, bFits := p.term(c.b)
	_, dstFits := p.term(c.dst)
	switch {
	case !aFits || !bFits || !dstFits:
		return p.leaveToMachine(t.at)
	case c.op == OpAct && !a.isConstant():
		return p.planSide(t, a)
	case c.readsR && !t.prepared && fitsPlan(c.op, b):
		return p.planDraw(t)
	case fitsPlan(c.op, b):
		return p.planPrivate(t.at, a, b)
	case c.op == OpAct && uint32(a.constant) <= uint32(Left):
		return p.planAct(t.at, Side(a.constant))
	case ops[c.op].deed != DeedNone && a.isConstant(): // an unused operand is the constant 0
		return p.planDeed(t.at, ops[c.op].deed, int16(a.constant))
	}
	return p.leaveToMachine(t.at)
}

// fitsPlan reports whether an operation with this second operand is one sum.
func fitsPlan(op Op, b term) bool {
	switch op {
	case OpMove, OpNegate, OpAdd, OpSubtract, OpLeft, OpRight:
		return true
	case OpMultiply:
		return b.isConstant()
	}
	return op >= OpIfEqual && op <= OpIfGreaterOrEqual
}

// planPrivate returns the plan of a command for which fitsPlan holds.
func (p *planner) planPrivate(at position, a, b term) plan {
	c := &p.commands[at.address]
	next := p.turnAfter(at)
	facing, one := term{cell: facingCell}, term{zeroCell, 1}
	switch c.op {
	case OpMove, OpAdd: // the unused b of a move or negation is 0
		return p.sum(c.dst.cell, a, +1, b, next)
	case OpSubtract:
		return p.sum(c.dst.cell, a, -1, b, next)
	case OpNegate:
		return p.sum(c.dst.cell, b, -1, a, next)
	case OpMultiply:
		return p.sum(c.dst.cell, zeroTerm, b.constant, a, next)
	case OpLeft:
		return p.sum(facingCell, facing, -1, one, next)
	case OpRight:
		return p.sum(facingCell, facing, +1, one, next)
	}
	target := p.turnFrom(position{c.target, at.call})
	switch c.op {
	case OpIfEqual:
		return p.compare(a, b, ifEqual, target, next)
	case OpIfNotEqual:
		return p.compare(a, b, ifEqual, next, target)
	case OpIfGreaterOrEqual:
		return p.compare(a, b, ifNotLess, target, next)
	case OpIfLess:
		return p.compare(a, b, ifNotLess, next, target)
	case OpIfLessOrEqual:
		return p.compare(b, a, ifNotLess, target, next)
	}
	return p.compare(b, a, ifNotLess, next, target)
}

func (p *planner) planAct(at position, side Side) plan {
	deed := [...]Deed{NoDevice: DeedNone, Eye: DeedLook, Gun: DeedFire}[p.bytecode.Mounts[side]]
	return p.planDeed(at, deed, int16(side))
}

func (p *planner) planDeed(at position, deed Deed, operand int16) plan {
	plan := p.noOp(p.turnAfter(at))
	plan.deed, plan.operand = deed, operand
	return plan
}

// leaveToMachine returns the plan of a command that no plan can express.
func (p *planner) leaveToMachine(at position) plan {
	next := []*plan{p.turnAfter(at)}
	if c := &p.commands[at.address]; c.op.Jumps() {
		next = append(next, p.turnFrom(position{c.target, at.call}))
	}
	return plan{deed: DeedTurn, next: p.newSuccessors(next...)}
}

func (p *planner) turnAfter(at position) *plan { return p.turnFrom(position{at.address + 1, at.call}) }

func (p *planner) sum(dst cell, a term, sign int32, b term, next ...*plan) plan {
	return plan{
		dst: uint8(dst), a: uint8(a.cell), b: uint8(b.cell), sign: int16(sign), offset: a.constant + sign*b.constant,
		bound: unbounded, next: p.newSuccessors(next...),
	}
}

func (p *planner) compare(a, b term, bound uint32, then, otherwise *plan) plan {
	plan := p.sum(discardCell, a, -1, b, then, otherwise)
	plan.bound = bound
	return plan
}

// noOp returns a plan that changes nothing and leads to next.
func (p *planner) noOp(next *plan) plan { return p.sum(discardCell, zeroTerm, 0, zeroTerm, next) }
