package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rw1g/rw1/vm"
)

const (
	// valueWidth fits any 16-bit number after a space.
	valueWidth = len(" -32768")
	// mostCellsUnfolded is the size of the largest array that starts unfolded.
	mostCellsUnfolded = 32
)

// memoryLayout lays out a robot's variables and arrays for a pane's width.
type memoryLayout struct {
	labels labelValues
	folded map[string]bool // what the user chose, by the array's name

	columns   int // 0 if the rows must be laid out again
	nameWidth int
	rows      []memoryRow
}

// memoryRow is some variables, or an array's name, or count of its cells.
type memoryRow struct {
	variables    []int
	array        int
	first, count int
	cellWidth    int
}

func (l *memoryLayout) list(d *Debugger, columns int) List {
	code := d.listing.program.Bytecode()
	if l.columns != columns {
		l.columns, l.nameWidth, l.rows = columns, 0, nil
		l.addVariables(code)
		l.addArrays(code)
	}
	now, before := d.machines()
	rows := l.rows
	return List{Rows: len(rows), Empty: "no variables", Row: func(index int) Row {
		row := rows[index]
		switch {
		case row.variables != nil:
			return Row{Spans: l.variableSpans(row, now, before)}
		case row.count == 0:
			return l.heading(code, row.array, !slices.Equal(now.Array(row.array), before.Array(row.array)))
		}
		return Row{Spans: l.cellSpans(row, code.Arrays[row.array], now.Array(row.array), before.Array(row.array))}
	}}
}

// addVariables leaves out those with no name, which are the compiler's own. One
// that holds labels takes a whole row, to have room for their names.
func (l *memoryLayout) addVariables(code *vm.Bytecode) {
	var numeric, holders []int
	for i, name := range code.Variables {
		if name == "" {
			continue
		}
		l.nameWidth = min(max(l.nameWidth, utf8.RuneCountInString(name)), max(l.columns-valueWidth, 1))
		if l.labels.holders[store{variableStore, i}] {
			holders = append(holders, i)
		} else {
			numeric = append(numeric, i)
		}
	}
	const gap = 2
	for variables := range slices.Chunk(numeric, max((l.columns+gap)/(l.nameWidth+valueWidth+gap), 1)) {
		l.rows = append(l.rows, memoryRow{variables: variables})
	}
	for variables := range slices.Chunk(holders, 1) {
		l.rows = append(l.rows, memoryRow{variables: variables})
	}
}

// addArrays starts a new row wherever the last index starts again.
func (l *memoryLayout) addArrays(code *vm.Bytecode) {
	labelWidth := valueWidth
	for _, name := range l.labels.names {
		labelWidth = max(labelWidth, 1+utf8.RuneCountInString(name))
	}
	for i, array := range code.Arrays {
		l.rows = append(l.rows, memoryRow{array: i})
		if l.isFolded(code, i) {
			continue
		}
		room, width := l.columns-len(subscripts(array, array.Size()-1)), valueWidth
		if l.labels.holders[store{arrayStore, i}] {
			width = max(min(labelWidth, room), valueWidth)
		}
		run := array.Dimensions[len(array.Dimensions)-1]
		for first := 0; first < array.Size(); {
			count := min(max(room/width, 1), run-first%run)
			l.rows = append(l.rows, memoryRow{array: i, first: first, count: count, cellWidth: width})
			first += count
		}
	}
}

// isFolded starts with the arrays folded that would push everything else out of view.
func (l *memoryLayout) isFolded(code *vm.Bytecode, array int) bool {
	if folded, chosen := l.folded[code.Arrays[array].Name]; chosen {
		return folded
	}
	return l.labels.holders[store{arrayStore, array}] || code.Arrays[array].Size() > mostCellsUnfolded
}

// ToggleFold folds or unfolds the array whose name is on a row of the [MemoryPane].
func (d *Debugger) ToggleFold(row int) {
	code, array := d.listing.program.Bytecode(), d.memory.rows[row].array
	d.memory.folded[code.Arrays[array].Name] = !d.memory.isFolded(code, array)
	d.memory.columns = 0
}

func (l *memoryLayout) heading(code *vm.Bytecode, index int, changed bool) Row {
	array := code.Arrays[index]
	row := Row{Fold: Unfolded, Spans: []Span{{array.Name, Keyword}, {strings.ReplaceAll(fmt.Sprint(array.Dimensions), " ", "]["), Secondary}}}
	if changed {
		row.Spans[0].Kind = Changed
	}
	if l.isFolded(code, index) {
		row.Fold = Folded
	}
	return row
}

func (l *memoryLayout) variableSpans(row memoryRow, now, before *vm.Machine) (spans []Span) {
	for _, v := range row.variables {
		name := fmt.Sprintf("%-*.*s", l.nameWidth, l.nameWidth, now.Program().Bytecode().Variables[v])
		value := l.value(store{variableStore, v}, valueWidth, now.Variable(v), before.Variable(v))
		spans = append(spans, Span{name, Secondary}, value, Span{"  ", Plain})
	}
	return spans
}

func (l *memoryLayout) cellSpans(row memoryRow, array vm.Array, now, before []int16) []Span {
	spans := []Span{{fmt.Sprintf("%*s", len(subscripts(array, len(now)-1)), subscripts(array, row.first)), Comment}}
	for cell := row.first; cell < row.first+row.count; cell++ {
		spans = append(spans, l.value(store{arrayStore, row.array}, row.cellWidth, now[cell], before[cell]))
	}
	return spans
}

func (l *memoryLayout) value(in store, width int, now, before int16) Span {
	text, kind := strconv.Itoa(int(now)), Plain
	if name, isLabel := l.labels.name(now); isLabel && l.labels.holders[in] {
		text, kind = name, Quoted
	}
	if now != before {
		kind = Changed
	}
	return Span{fmt.Sprintf(" %*s", width-1, text), kind}
}

// subscripts returns the indexes of an array's cell, such as "2,0:".
func subscripts(array vm.Array, cell int) string {
	indexes := make([]string, len(array.Dimensions))
	for i, length := range slices.Backward(array.Dimensions) {
		indexes[i] = fmt.Sprint(cell % length)
		cell /= length
	}
	return strings.Join(indexes, ",") + ":"
}
