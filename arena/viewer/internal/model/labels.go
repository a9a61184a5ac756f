package model

import (
	"slices"
	"strings"

	"github.com/rw1g/rw1/vm"
)

// store is a variable, a register or a whole array.
type store struct {
	kind  storeKind
	index int
}

type storeKind int

const (
	noStore storeKind = iota
	variableStore
	registerStore
	arrayStore
)

func storeOf(operand vm.Operand) store {
	switch {
	case operand.Indexed:
		return store{arrayStore, int(operand.Array)}
	case operand.Kind == vm.KindVariable:
		return store{variableStore, int(operand.Value)}
	case operand.Kind == vm.KindRegister:
		return store{registerStore, int(operand.Value)}
	}
	return store{}
}

// labelValues names the labels that a program keeps as values. To the machine they
// are plain numbers, so a number is named only in a store that is used for labels.
type labelValues struct {
	names   []string // by entry of the jump table
	holders map[store]bool
}

func newLabelValues(l *listing) labelValues {
	code := l.program.Bytecode()
	if len(code.JumpTable) == 0 {
		return labelValues{}
	}
	v := labelValues{names: jumpTableNames(l), holders: map[store]bool{}}
	var pending []store
	copies := map[store][]store{}
	for address, in := range code.Code {
		to, from := storeOf(in.Dst), storeOf(in.A)
		switch {
		case in.Op == vm.OpGotoValue:
			pending = append(pending, from)
		case in.Op != vm.OpMove:
		case from.kind != noStore:
			copies[from] = append(copies[from], to)
			copies[to] = append(copies[to], from)
		case v.isWritten(in.A.Value, l.text(l.rowOf[address])):
			pending = append(pending, to)
		}
	}
	for len(pending) > 0 {
		next := pending[0]
		pending = pending[1:]
		if !v.holders[next] {
			v.holders[next] = true
			pending = append(pending, copies[next]...)
		}
	}
	return v
}

// jumpTableNames gives a place all its names, since the program does not say which one
// was written. A label inside an inline procedure has none, and goes by its line.
func jumpTableNames(l *listing) []string {
	const mostNames = 3
	code := l.program.Bytecode()
	namesAt := map[uint16][]string{}
	for _, label := range code.Labels {
		if len(namesAt[label.Address]) < mostNames {
			namesAt[label.Address] = append(namesAt[label.Address], string(ExpandTabs(label.Name)))
		}
	}
	names := make([]string, len(code.JumpTable))
	for i, address := range code.JumpTable {
		names[i] = strings.Join(namesAt[address], "/")
		if names[i] == "" {
			names[i] = l.place(int(address))
		}
	}
	return names
}

// isWritten reports whether a line of source names the label that has a value.
func (v labelValues) isWritten(value int16, line string) bool {
	names, isLabel := v.name(value)
	return isLabel && slices.ContainsFunc(highlight(line, "//"), func(word Span) bool {
		return slices.Contains(strings.Split(names, "/"), word.Text)
	})
}

func (v labelValues) name(value int16) (name string, isLabel bool) {
	entry := int(value) - vm.FirstLabelValue
	if entry < 0 || entry >= len(v.names) {
		return "", false
	}
	return v.names[entry], true
}
