package vm

import "encoding/binary"

// writer builds the body of a .rw0 file, which reader takes apart in the same
// order. Numbers are varints, and a table is its length and then its entries.
type writer struct{ data []byte }

// behaviour writes all that decides how the robot plays. Fingerprints are taken
// over it, so its encoding never changes.
func (w *writer) behaviour(b *Bytecode) {
	for _, device := range b.Mounts {
		w.count(int(device))
	}
	w.address(b.Start)
	if b.HasHandler {
		w.count(1 + b.Preserved)
	} else {
		w.count(0)
	}
	w.address(b.Handler)
	w.count(len(b.Variables))
	writeTable(w, b.Arrays, func(array Array) {
		writeTable(w, array.Dimensions, w.count)
		w.values(array.Initial)
	})
	writeTable(w, b.Texts, w.text)
	writeTable(w, b.Lists, w.values)
	writeTable(w, b.Templates, func(template Template) {
		writeTable(w, template.Texts, w.text)
		writeTable(w, template.Values, w.operand)
	})
	writeTable(w, b.JumpTable, w.address)
	writeTable(w, b.Code, w.instruction)
	if b.version() >= switchVersion {
		writeTable(w, b.Switches, w.cases)
	}
}

func (w *writer) cases(cases []Case) {
	writeTable(w, cases, func(c Case) {
		w.number(int(c.Low))
		w.number(int(c.High))
		w.address(c.Target)
	})
}

// description writes the header, names and source, which do not affect play.
func (w *writer) description(b *Bytecode) {
	w.text(b.Name)
	w.text(b.Author)
	w.flag(b.HasColor)
	w.count(int(b.Color))
	w.flag(b.HasImage)
	for _, row := range b.Image {
		w.data = append(w.data, row[:]...)
	}
	for _, name := range b.Variables {
		w.text(name)
	}
	for _, array := range b.Arrays {
		w.text(array.Name)
	}
	writeTable(w, b.Files, func(file File) {
		w.text(file.Name)
		w.text(file.Text)
	})
	// Lines go as differences, which repeat and so compress well in replays.
	line := 0
	writeTable(w, b.Positions, func(at Position) {
		w.count(at.File)
		w.number(at.Line - line)
		line = at.Line
	})
	writeTable(w, b.Labels, func(label Label) {
		w.text(label.Name)
		w.address(label.Address)
		w.flag(label.Procedure)
	})
}

func (w *writer) instruction(in Instruction) {
	w.count(int(in.Op))
	uses := ops[in.Op].uses
	if uses.has(usesDst | usesElement) {
		w.operand(in.Dst)
	}
	if uses.has(usesA) {
		w.operand(in.A)
	}
	if uses.has(usesB) {
		w.operand(in.B)
	}
	if uses.has(usesTarget) {
		w.address(in.Target)
	}
	if uses.has(usesData) {
		w.count(int(in.Data))
	}
}

// operandKinds is the radix in which an operand's kind and array share a number.
const operandKinds = 4

func (w *writer) operand(o Operand) {
	array := 0
	if o.Indexed {
		array = int(o.Array) + 1
	}
	w.count(array*operandKinds + int(o.Kind))
	w.number(int(o.Value))
}

func writeTable[Entry any](w *writer, table []Entry, write func(Entry)) {
	w.count(len(table))
	for _, entry := range table {
		write(entry)
	}
}

func (w *writer) values(values []int16) {
	writeTable(w, values, func(value int16) { w.number(int(value)) })
}

func (w *writer) text(text string) {
	w.count(len(text))
	w.data = append(w.data, text...)
}

func (w *writer) flag(set bool) {
	if set {
		w.count(1)
	} else {
		w.count(0)
	}
}

func (w *writer) address(address uint16) { w.count(int(address)) }
func (w *writer) count(n int)            { w.data = binary.AppendUvarint(w.data, uint64(n)) }
func (w *writer) number(n int)           { w.data = binary.AppendVarint(w.data, int64(n)) }
