package vm

import (
	"slices"
	"sync"
	"sync/atomic"
)

// cell is an index into a machine's memory.
type cell uint32

// A machine's whole state is one flat memory, so that an operand is a single
// load whatever its kind, and a copy of the machine is a single copy. After the
// registers come the cells below, then variables, the arrays that the program
// writes, the return stack and constants.
const (
	facingCell   = cell(registerCount) + iota // quarter turns clockwise; only the low two bits count
	handlerCell                               // stack depth of the running handler, or 0
	zeroCell                                  // always 0
	discardCell                               // written and never read
	loadedCell                                // an operand that Prepare has fetched for a plan
	savedCells                                // X Y D N K as the interrupt found them
	programCells = savedCells + readingSize
)

// page is the start of memory, with the registers and most robots' variables.
type page [pageSize]int16

const pageSize = 256

// image is a program laid out for the machine.
type image struct {
	commands    []command
	memory      []int16 // as it is before tick 1
	tables      []int16 // the arrays that no command writes, which all machines share
	arrays      []array // by the index that a location has; the first is not used
	largeArrays []*array
	stack       cell // where the arrays in memory end
	constants   cell // after the stack and the copies of preserved variables
	texts       [][]rune
	templates   []template

	plans        func() *planGraph // built on first use, since only the fast path needs it
	lanesEntered atomic.Int64      // counted only for a huge program
}

// array says where the cells of an array are.
type array struct {
	base       cell
	size       uint16
	shared     bool  // base is an index into the image's tables, and not into memory
	largeIndex uint8 // in the image's largeArrays
}

// large reports whether a fill of the array is worth deferring.
func (a *array) large() bool { return a.size > maxSmallArray && !a.shared }

// command is an Instruction whose operands are cells.
type command struct {
	op           Op
	indexed      bool // some operand is an element, and may fault
	readsR       bool // R must be worked out first
	readsS       bool
	target, data uint16
	dst, a, b    location
}

// location is a cell or, if array is not 0, the element that this cell selects.
type location struct {
	cell  cell
	array uint16
}

// linker builds an image from verified bytecode.
type linker struct {
	*image
	bytecode  *Bytecode
	cellOfInt map[int16]cell
}

func link(bytecode *Bytecode) *image {
	image := &image{
		commands: make([]command, len(bytecode.Code)),
		memory:   make([]int16, int(programCells)+len(bytecode.Variables)),
	}
	l := linker{image: image, bytecode: bytecode, cellOfInt: map[int16]cell{}}
	l.placeArrays()
	l.stack = cell(len(l.memory))
	l.memory = append(l.memory, make([]int16, StackSize+bytecode.Preserved)...)
	l.constants = cell(len(l.memory))
	for _, source := range bytecode.Texts {
		l.texts = append(l.texts, []rune(source))
	}
	for _, source := range bytecode.Templates {
		l.templates = append(l.templates, l.template(source))
	}
	for address, instruction := range bytecode.Code {
		l.commands[address] = l.command(instruction)
	}
	l.plans = sync.OnceValue(func() *planGraph { return planTurns(bytecode, image) })
	return image
}

func (l *linker) placeArrays() {
	written := make([]bool, len(l.bytecode.Arrays))
	for i := range l.bytecode.Code {
		if in := &l.bytecode.Code[i]; in.Dst.Indexed && in.Op != OpDeclare {
			written[in.Dst.Array] = true
		}
	}
	l.arrays = make([]array, 1+len(written))
	for i, declared := range l.bytecode.Arrays {
		a, cells := &l.arrays[1+i], &l.tables
		if written[i] {
			cells = &l.memory
		}
		*a = array{base: cell(len(*cells)), size: uint16(declared.Size()), shared: !written[i]}
		*cells = append(*cells, declared.Initial...)
		*cells = append(*cells, make([]int16, declared.Size()-len(declared.Initial))...)
		if a.large() {
			a.largeIndex = uint8(len(l.largeArrays))
			l.largeArrays = append(l.largeArrays, a)
		}
	}
}

func (l *linker) command(in Instruction) command {
	c := command{
		op: in.Op, target: in.Target, data: in.Data,
		dst: l.locate(in.Dst), a: l.locate(in.A), b: l.locate(in.B),
	}
	c.indexed = c.dst.array|c.a.array|c.b.array != 0
	c.readsR, c.readsS = l.reads(&c, R), l.reads(&c, S)
	if in.Op == OpEnd {
		c.target = l.bytecode.Start
	}
	return c
}

// reads reports whether a command reads a register. No command can write this one, so
// it is an index if it stands in dst.
func (l *linker) reads(c *command, r Register) bool {
	if c.op == OpSayValues {
		return slices.Contains(l.templates[c.data].values, cell(r))
	}
	return c.dst.cell == cell(r) || c.a.cell == cell(r) || c.b.cell == cell(r) || ops[c.op].reads.Has(r)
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
	if o.Indexed {
		at.array = o.Array + 1
	}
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
