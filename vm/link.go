package vm

import "slices"

// cell is an index into a machine's memory.
type cell uint32

// A machine's whole state is one flat memory, so that an operand is a single
// load whatever its kind, and a copy of the machine is a single copy. After the
// registers come the cells below, then variables, arrays, the return stack and
// constants.
const (
	facingCell   = cell(registerCount) + iota // quarter turns clockwise; only the low two bits count
	handlerCell                               // stack depth of the running handler, or 0
	zeroCell                                  // always 0
	discardCell                               // written and never read
	savedCells                                // X Y D N K as the interrupt found them
	programCells = savedCells + readingSize
)

// page is the start of memory, with the registers and most robots' variables.
type page [pageSize]int16

const pageSize = 256

// image is a program laid out for the machine.
type image struct {
	commands  []command
	plans     []plan   // by the address where a turn begins
	memory    []int16  // as it is before tick 1
	arrays    []cell   // where each array begins
	stack     cell     // where the arrays end
	constants cell     // after the stack and the copies of preserved variables
	templates [][]cell // the values of each template
}

// command is an Instruction whose operands are cells.
type command struct {
	op           Op
	indexed      bool // some operand is an element, and may fault
	random       bool // R must be worked out first
	target, data uint16
	dst, a, b    location
}

// location is a cell or, if size is not 0, the element that this cell selects
// among the size cells from base.
type location struct {
	cell       cell
	base, size uint16
}

// linker builds an image from verified bytecode.
type linker struct {
	*image
	bytecode  *Bytecode
	cellOfInt map[int16]cell
}

func link(bytecode *Bytecode) *image {
	l := linker{bytecode: bytecode, cellOfInt: map[int16]cell{}, image: &image{
		commands: make([]command, len(bytecode.Code)),
		memory:   make([]int16, int(programCells)+len(bytecode.Variables)),
	}}
	for _, array := range bytecode.Arrays {
		l.arrays = append(l.arrays, cell(len(l.memory)))
		l.memory = append(l.memory, array.Initial...)
		l.memory = append(l.memory, make([]int16, array.Size()-len(array.Initial))...)
	}
	l.stack = cell(len(l.memory))
	l.memory = append(l.memory, make([]int16, StackSize+bytecode.Preserved)...)
	l.constants = cell(len(l.memory))
	for _, template := range bytecode.Templates {
		cells := make([]cell, len(template.Values))
		for i, value := range template.Values {
			cells[i] = l.locate(value).cell
		}
		l.templates = append(l.templates, cells)
	}
	for address, instruction := range bytecode.Code {
		l.commands[address] = l.command(instruction)
	}
	l.planTurns()
	return l.image
}

func (l *linker) command(in Instruction) command {
	c := command{
		op: in.Op, target: in.Target, data: in.Data,
		dst: l.locate(in.Dst), a: l.locate(in.A), b: l.locate(in.B),
	}
	c.indexed = c.dst.size|c.a.size|c.b.size != 0
	c.random = c.dst.cell == cell(R) || c.a.cell == cell(R) || c.b.cell == cell(R) || ops[in.Op].reads.Has(R)
	switch in.Op {
	case OpEnd:
		c.target = l.bytecode.Start
	case OpSayValues:
		c.random = slices.Contains(l.templates[in.Data], cell(R))
	}
	return c
}

func (l *linker) locate(o Operand) location {
	var at location
	switch o.Kind {
	case KindNumber:
		at.cell = l.constant(o.Value)
	case KindRegister:
		at.cell = cell(o.Value)
	case KindVariable:
		at.cell = programCells + cell(o.Value)
	}
	if !o.Indexed {
		return at
	}
	at.base, at.size = uint16(l.arrays[o.Array]), uint16(l.bytecode.Arrays[o.Array].Size())
	return at
}

func (l *linker) constant(value int16) cell {
	at, known := l.cellOfInt[value]
	if !known {
		at = cell(len(l.memory))
		l.cellOfInt[value] = at
		l.memory = append(l.memory, value)
	}
	return at
}
