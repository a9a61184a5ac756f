package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rw1g/rw1/vm"
)

// valueWidth fits any 16-bit number after a space.
const valueWidth = len(" -32768")

// memoryLayout lays out a robot's variables and arrays for a pane's width.
type memoryLayout struct {
	columns   int
	nameWidth int
	rows      []memoryRow
}

// memoryRow is some variables, or an array's name, or count of its cells.
type memoryRow struct {
	variables    []int
	array        int
	first, count int
}

func (l *memoryLayout) list(d *Debugger, columns int) List {
	code := d.listing.program.Bytecode()
	if l.columns != columns {
		*l = memoryLayout{columns: columns}
		l.addVariables(code)
		l.addArrays(code)
	}
	now, before := d.machines()
	return List{Rows: len(l.rows), Empty: "no variables", Row: func(index int) Row {
		row := l.rows[index]
		var spans []Span
		for _, v := range row.variables {
			name := fmt.Sprintf("%-*.*s", l.nameWidth, l.nameWidth, code.Variables[v])
			spans = append(spans, Span{name, Secondary}, value(now.Variable(v), before.Variable(v)), Span{"  ", Plain})
		}
		if row.variables == nil {
			spans = row.arraySpans(code.Arrays[row.array], now.Array(row.array), before.Array(row.array))
		}
		return Row{Spans: spans}
	}}
}

// addVariables leaves out those with no name, which are the compiler's own.
func (l *memoryLayout) addVariables(code *vm.Bytecode) {
	var named []int
	for i, name := range code.Variables {
		if name != "" {
			named = append(named, i)
			l.nameWidth = min(max(l.nameWidth, len(name)), max(l.columns-valueWidth, 1))
		}
	}
	const gap = 2
	for variables := range slices.Chunk(named, max((l.columns+gap)/(l.nameWidth+valueWidth+gap), 1)) {
		l.rows = append(l.rows, memoryRow{variables: variables})
	}
}

// addArrays starts a new row wherever the last index starts again.
func (l *memoryLayout) addArrays(code *vm.Bytecode) {
	for i, array := range code.Arrays {
		l.rows = append(l.rows, memoryRow{array: i})
		across := max((l.columns-len(subscripts(array, array.Size()-1)))/valueWidth, 1)
		run := array.Dimensions[len(array.Dimensions)-1]
		for first := 0; first < array.Size(); {
			count := min(across, run-first%run)
			l.rows = append(l.rows, memoryRow{array: i, first: first, count: count})
			first += count
		}
	}
}

func (row memoryRow) arraySpans(array vm.Array, now, before []int16) []Span {
	if row.count == 0 {
		kind := Keyword
		if !slices.Equal(now, before) {
			kind = Changed
		}
		return []Span{{array.Name, kind}, {strings.ReplaceAll(fmt.Sprint(array.Dimensions), " ", "]["), Secondary}}
	}
	spans := []Span{{fmt.Sprintf("%*s", len(subscripts(array, len(now)-1)), subscripts(array, row.first)), Comment}}
	for cell := row.first; cell < row.first+row.count; cell++ {
		spans = append(spans, value(now[cell], before[cell]))
	}
	return spans
}

func value(now, before int16) Span {
	span := Span{Text: fmt.Sprintf("%*d", valueWidth, now)}
	if now != before {
		span.Kind = Changed
	}
	return span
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
