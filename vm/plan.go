package vm

import (
	"math"
	"math/bits"
)

// plan is a turn in a form that needs no branch to play:
//
//	value = page[a] + sign*page[b] + offset
//	page[dst] = value
//	go on with next[min(value, top)], or with next[top+1] if value > bound
//
// The value is compared as an unsigned number of 32 bits, so the difference of an
// IF's operands cannot overflow, and a negative one is above any bound. An IF has
// a top of 0 and stores into a cell that nothing reads. A jump through a table has
// an entry for each value up to top, and the values from there to bound share one.
//
// A plan with a deed leaves the command to the caller, and only leads on. A plan
// whose deed is DeedPrepare is a choice: it is a free command in the middle of a
// turn, which stores nothing and leads to the rest of that turn.
//
// Plans point at each other and name cells and successors with a byte, so playing
// one needs no bounds check. Two of them fit in a cache line.
type plan struct {
	next      *successors // nil if the whole turn is left to the machine
	offset    int32
	bound     uint32
	sign      int16
	dst, a, b uint8
	top       uint8

	deed    Deed
	operand int16

	start position // where the turn begins
	last  uint16   // the address of its full command
}

// successors is a window on an array that many plans share. Each uses only its
// first few entries.
type successors [math.MaxUint8 + 1]*plan

// The bounds of the plans that do not jump through a table.
const (
	ifEqual   = 0
	ifNotLess = math.MaxInt32
	unbounded = math.MaxUint32
)

// play does the plan's sum, and returns its value.
func (p *plan) play(cells *page) int32 {
	value := int32(cells[p.a]) + int32(p.sign)*int32(cells[p.b]) + p.offset
	cells[p.dst] = int16(value)
	return value
}

// selector returns the value of a plan that stores nothing and is not an IF.
func (p *plan) selector(cells *page) int32 { return int32(cells[p.a]) + p.offset }

// successor uses masks because the compiler turns min into a branch when its result
// is used in an address, and this branch would often be mispredicted.
func (p *plan) successor(value int32) *plan {
	unsigned, top := uint64(uint32(value)), uint64(p.top)
	pastTop, belowTop := bits.Sub64(unsigned, top, 0)
	_, aboveBound := bits.Sub64(uint64(p.bound), unsigned, 0)
	index, _ := bits.Add64(top, pastTop&-belowTop, aboveBound)
	return p.next[uint8(index)]
}

// resumes reports whether the machine has only to run the command at last. The
// plan's successors are then those for the next address and for the command's target.
func (p *plan) resumes() bool { return p.deed == DeedTurn && p.next != nil }

// choosesEarly reports whether a choice can be made at the end of the turn before.
// Between turns E can fall, and T and R change.
func (p *plan) choosesEarly() bool {
	return p.deed == DeedPrepare && p.a != uint8(E) && p.a != uint8(T) && p.a != uint8(R)
}

// mergeNextChoice lets a plan make the choice with which the next turn begins, if
// it has no other use for its value, or stores that value in the choice's cell.
func (p *plan) mergeNextChoice() {
	if p.bound != unbounded || p.deed != DeedNone && p.deed != DeedLook || !p.next[0].choosesEarly() {
		return
	}
	choice := p.next[0]
	switch {
	case p.dst == uint8(discardCell):
		p.a, p.offset = choice.a, choice.offset
	case p.dst != choice.a || choice.offset != 0:
		return
	}
	p.next, p.top, p.bound = choice.next, choice.top, choice.bound
}
