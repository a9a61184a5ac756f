package vm

import (
	"encoding/binary"
	"math"
)

// reader takes apart what writer built. After its first failure it has no data
// left and every read gives zero, so callers check once, at the end.
type reader struct {
	data   []byte
	failed bool
}

func (r *reader) fail() {
	r.data = nil
	r.failed = true
}

func (r *reader) behaviour(b *Bytecode, version uint16) {
	for side := range b.Mounts {
		b.Mounts[side] = Device(r.count(int(Gun)))
	}
	b.Start = r.address()
	if handler := r.count(1 + MaxCells); handler > 0 {
		b.HasHandler, b.Preserved = true, handler-1
	}
	b.Handler = r.address()
	b.Variables = readTable(r, MaxCells, func() string { return "" })
	b.Arrays = readTable(r, MaxCells, func() Array {
		dimensions := readTable(r, maxDimensions, func() int { return r.count(MaxCells) })
		return Array{Dimensions: dimensions, Initial: r.values()}
	})
	b.Texts = readTable(r, maxTable, r.text)
	b.Lists = readTable(r, maxTable, r.values)
	b.Templates = readTable(r, maxTable, func() Template {
		texts := readTable(r, MaxString+1, r.text)
		return Template{Texts: texts, Values: readTable(r, MaxString, r.operand)}
	})
	b.JumpTable = readTable(r, maxJumpTable, r.address)
	b.Code = readTable(r, MaxCommands+1, r.instruction)
	if version >= switchVersion {
		b.Switches = readTable(r, maxTable, r.cases)
	}
}

func (r *reader) cases() []Case {
	return readTable(r, MaxCases, func() Case { return Case{Low: r.value(), High: r.value(), Target: r.address()} })
}

func (r *reader) description(b *Bytecode) {
	b.Name = r.text()
	b.Author = r.text()
	b.HasColor = r.flag()
	b.Color = uint32(r.count(0xFFFFFF))
	b.HasImage = r.flag()
	for row := range b.Image {
		copy(b.Image[row][:], r.bytes(len(b.Image[row])))
	}
	for i := range b.Variables {
		b.Variables[i] = r.text()
	}
	for i := range b.Arrays {
		b.Arrays[i].Name = r.text()
	}
	b.Files = readTable(r, maxFiles, func() File { return File{Name: r.text(), Text: r.text()} })
	line := 0
	b.Positions = readTable(r, MaxCommands+1, func() Position {
		file := r.count(maxFiles)
		line += r.number(-maxLine, maxLine)
		return Position{File: file, Line: line}
	})
	b.Labels = readTable(r, maxLabels, func() Label {
		return Label{Name: r.text(), Address: r.address(), Procedure: r.flag()}
	})
}

func (r *reader) instruction() Instruction {
	in := Instruction{Op: Op(r.count(int(opCount) - 1))}
	uses := ops[in.Op].uses
	if uses.has(usesDst | usesElement) {
		in.Dst = r.operand()
	}
	if uses.has(usesA) {
		in.A = r.operand()
	}
	if uses.has(usesB) {
		in.B = r.operand()
	}
	if uses.has(usesTarget) {
		in.Target = r.address()
	}
	if uses.has(usesData) {
		in.Data = uint16(r.count(math.MaxUint16))
	}
	return in
}

func (r *reader) operand() Operand {
	packed := r.count((MaxCells+1)*operandKinds - 1)
	o := Operand{Kind: OperandKind(packed % operandKinds), Value: r.value()}
	if array := packed / operandKinds; array > 0 {
		o.Indexed, o.Array = true, uint16(array-1)
	}
	return o
}

// readTable reads at most limit entries. Every entry costs the file a byte
// somewhere, so a length beyond the bytes left is refused before allocating.
func readTable[Entry any](r *reader, limit int, read func() Entry) []Entry {
	length := r.count(min(limit, len(r.data)))
	if length == 0 {
		return nil
	}
	table := make([]Entry, length)
	for i := range table {
		table[i] = read()
	}
	return table
}

func (r *reader) values() []int16 { return readTable(r, MaxCells, r.value) }
func (r *reader) value() int16    { return int16(r.number(math.MinInt16, math.MaxInt16)) }
func (r *reader) address() uint16 { return uint16(r.count(math.MaxUint16)) }
func (r *reader) flag() bool      { return r.count(1) == 1 }
func (r *reader) text() string    { return string(r.bytes(r.count(MaxFileSize))) }

func (r *reader) bytes(n int) []byte {
	if n > len(r.data) {
		r.fail()
		return nil
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) count(limit int) int {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || n > uint64(limit) {
		r.fail()
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}

func (r *reader) number(least, most int64) int {
	n, size := binary.Varint(r.data)
	if size <= 0 || n < least || n > most {
		r.fail()
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}
