package vm

import "math"

// plan is a turn in a form that needs no branch to play:
//
//	value = page[a] + sign*page[b] + offset
//	page[dst] = value
//	go on with next[min(value, top)], or with next[top+1] if value > bound
//
// The value is compared as an unsigned number of 32 bits, so the difference of an
// IF's operands cannot overflow, and a negative one is above any bound. An IF has
// a top of 0 and stores into a cell that nothing reads.
//
// A plan whose deed is DeedPrepare is a choice: a free command that stores nothing,
// and leads to the rest of its turn. It has a successor for each value up to top,
// and the values from there to bound share one. A plan with a deed from DeedTurn to
// DeedSpy leaves the command to the caller, and only leads on.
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

// play does the sum of a plan whose top is 0, and returns its successor.
func (p *plan) play(cells *page) *plan {
	value := int32(cells[p.a]) + int32(p.sign)*int32(cells[p.b]) + p.offset
	cells[p.dst] = int16(value)
	return p.next[(uint64(p.bound)-uint64(uint32(value)))>>63]
}

// selector returns the value of a plan that stores nothing and is not an IF.
func (p *plan) selector(cells *page) int32 { return int32(cells[p.a]) + p.offset }

// successor uses masks because the compiler turns min into a branch when its result
// is used in an address, and this branch would often be mispredicted. bits.Sub64 would
// do as well, but is slower in wasm.
func (p *plan) successor(value int32) *plan {
	unsigned := int64(uint32(value))
	pastTop := unsigned - int64(p.top)
	return p.next[p.top+uint8(pastTop&(pastTop>>63))-uint8((int64(p.bound)-unsigned)>>63)]
}

// resumes reports whether the machine has only to run the command at last. The
// plan's successors are then those for the next address and for the command's target.
func (p *plan) resumes() bool { return p.deed == DeedTurn && p.next != nil }

// canBeEarly reports whether a choice can be made at the end of the turn before.
// Between turns E can fall and T changes, and only Prepare sets R and loadedCell.
func (p *plan) canBeEarly() bool {
	switch cell(p.a) {
	case cell(E), cell(T), cell(R), loadedCell:
		return false
	}
	return p.deed == DeedPrepare
}

// chooseEarly has a turn end with the choice that begins the next one, which saves that
// turn a dispatch. A look takes over the choice's successors, so that it needs no
// branch to tell whether there is one.
func (p *plan) chooseEarly() {
	if p.bound != unbounded || !p.next[0].canBeEarly() {
		return
	}
	switch choice := p.next[0]; p.deed {
	case DeedNone:
		p.deed = DeedChoose
	case DeedLook:
		p.a, p.offset = choice.a, choice.offset
		p.next, p.top, p.bound = choice.next, choice.top, choice.bound
	}
}
