package vm

import "math"

// plan is a whole turn in a form that needs no branch to play:
//
//	value = page[a] + sign*page[b] + offset
//	page[dst] = value
//	go on with to[1] if uint32(value) > bound, else with to[0]
//
// An IF stores into a cell that nothing reads, and an assignment has the same
// plan in both places of to. The free jumps that begin the turn are already
// followed. A turn that does not fit the form waits for its caller, and its plan
// then only leads to the next command. See lockstep.go for how plans are played.
//
// The sum has 32 bits, so the difference of an IF's operands cannot overflow, and
// a negative one is above ifNotLess when read as unsigned. Plans point at each
// other and name cells with a byte, so playing one needs no bounds check.
type plan struct {
	to           [2]*plan
	waits        uint64 // allLanes or 0, as a mask for the lane's bit
	sign, offset int32
	bound        uint32
	dst, a, b    uint8
	deed         Deed // of a turn that waits
	operand      int16

	address uint16 // where the turn begins
	last    uint16 // where the jumps lead
	jumps   uint8  // how many there are
}

const allLanes = math.MaxUint64

// store is the one write of a plan.
type store struct {
	to    *int16
	value int16
}

func (s store) commit() { *s.to = s.value }

// play works out a turn, and leaves its store to the caller.
func (p *plan) play(cells *page, tick int16) (*plan, store) {
	cells[T] = tick
	value := int32(cells[p.a]) + p.sign*int32(cells[p.b]) + p.offset
	return p.to[(uint64(p.bound)-uint64(uint32(value)))>>63], store{&cells[p.dst], int16(value)}
}

// The bounds of an IF, whose value is the difference of its operands.
const (
	ifEqual   = 0
	ifNotLess = math.MaxInt32
)

// term is an operand as a plan holds it: a cell of the page plus a constant.
type term struct {
	cell     cell
	constant int32
}

// planTurns compiles the turn that begins at each address.
func (l *linker) planTurns() {
	l.plans = make([]plan, len(l.commands))
	for i := range l.plans {
		p, address := &l.plans[i], uint16(i)
		last, jumps := l.followJumps(address)
		if jumps == TurnLength {
			// The last jump stands in for the full command.
			*p = noOp(&l.plans[last])
			jumps--
		} else {
			*p = l.planCommand(last)
			if p.deed == DeedNone && l.commands[last].random {
				p.deed = DeedPrepare
			}
		}
		p.address, p.last, p.jumps = address, last, jumps
		if p.deed != DeedNone {
			p.waits = allLanes
		}
	}
}

// followJumps passes the free commands that always do the same, for one turn at most.
func (l *linker) followJumps(address uint16) (last uint16, jumps uint8) {
	for ; jumps < TurnLength; jumps++ {
		c := &l.commands[address]
		switch flow := ops[c.op].flow; {
		case flow == FlowJump, flow == FlowRestart:
			address = c.target
		case flow == FlowNext && c.op.Free():
			address++
		default:
			return address, jumps
		}
	}
	return address, jumps
}

// planCommand returns the plan of a turn that has come to the command at an address.
func (l *linker) planCommand(address uint16) plan {
	c := &l.commands[address]
	a, aFits := l.term(c.a)
	b, bFits := l.term(c.b)
	if _, dstFits := l.term(c.dst); !aFits || !bFits || !dstFits {
		return l.planWait(address)
	}
	dst, next, target := c.dst.cell, &l.plans[address+1], &l.plans[c.target]
	facing, one := term{cell: facingCell}, term{zeroCell, 1}
	switch c.op {
	case OpIfEqual:
		return compare(a, b, ifEqual, target, next)
	case OpIfNotEqual:
		return compare(a, b, ifEqual, next, target)
	case OpIfGreaterOrEqual:
		return compare(a, b, ifNotLess, target, next)
	case OpIfLess:
		return compare(a, b, ifNotLess, next, target)
	case OpIfLessOrEqual:
		return compare(b, a, ifNotLess, target, next)
	case OpIfGreater:
		return compare(b, a, ifNotLess, next, target)
	case OpMove, OpAdd: // the unused b of a move or negation is 0
		return sum(dst, a, +1, b, next)
	case OpSubtract:
		return sum(dst, a, -1, b, next)
	case OpNegate:
		return sum(dst, b, -1, a, next)
	case OpLeft:
		return sum(facingCell, facing, -1, one, next)
	case OpRight:
		return sum(facingCell, facing, +1, one, next)
	case OpMultiply:
		if b.cell == zeroCell {
			return sum(dst, term{cell: zeroCell}, b.constant, a, next)
		}
	}
	return l.planWait(address)
}

// planWait returns the plan of a command that does not fit the form. ACT on an
// empty mount does nothing, and so need not wait after all.
func (l *linker) planWait(address uint16) plan {
	c := &l.commands[address]
	p := noOp(&l.plans[address+1])
	a, fits := l.term(c.a)
	constant := fits && a.cell == zeroCell
	switch {
	case c.op.Free():
		p.deed = DeedPrepare
	case ops[c.op].deed != DeedNone && constant: // an unused operand is the constant 0
		p.deed, p.operand = ops[c.op].deed, int16(a.constant)
	case c.op == OpAct && constant && uint32(a.constant) <= uint32(Left):
		p.deed = [...]Deed{NoDevice: DeedNone, Eye: DeedLook, Gun: DeedFire}[l.bytecode.Mounts[a.constant]]
		p.operand = int16(a.constant)
	default:
		p.deed = DeedTurn
	}
	return p
}

// term reports false for an array element, and for a variable beyond the page.
func (l *linker) term(at location) (t term, fits bool) {
	switch {
	case at.size != 0:
		return term{}, false
	case at.cell >= l.constants:
		return term{zeroCell, int32(l.memory[at.cell])}, true
	}
	return term{cell: at.cell}, at.cell < pageSize
}

func sum(dst cell, a term, sign int32, b term, next *plan) plan {
	return plan{
		dst: uint8(dst), a: uint8(a.cell), b: uint8(b.cell), sign: sign, offset: a.constant + sign*b.constant,
		to: [2]*plan{next, next},
	}
}

func compare(a, b term, bound uint32, then, otherwise *plan) plan {
	p := sum(discardCell, a, -1, b, otherwise)
	p.bound, p.to[0] = bound, then
	return p
}

// noOp returns a plan that changes nothing and leads to next.
func noOp(next *plan) plan {
	return sum(discardCell, term{cell: zeroCell}, 0, term{cell: zeroCell}, next)
}
