package model

import (
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/vm"
)

// listing is a program as rows to read: each source file under its name or, if
// the source is not there, the instructions.
type listing struct {
	program  *vm.Program
	lines    []string // of all the files; nil for instructions
	headings []int    // the row of each file's name
	rowOf    []int    // by address
	coded    []int    // the rows that have instructions, sorted
	modern   bool     // the source is in the 2.0 dialect
}

func newListing(program *vm.Program) *listing {
	code := program.Bytecode()
	l := &listing{program: program, rowOf: make([]int, len(code.Code))}
	if len(code.Positions) > 0 && slices.ContainsFunc(code.Files, func(file vm.File) bool { return file.Text != "" }) {
		l.readFiles(code)
	} else {
		for address := range l.rowOf {
			l.rowOf[address] = address
		}
	}
	l.coded = slices.Compact(slices.Sorted(slices.Values(l.rowOf)))
	l.modern = slices.ContainsFunc(code.Labels, func(label vm.Label) bool { return label.Procedure })
	return l
}

func (l *listing) readFiles(code *vm.Bytecode) {
	var lengths []int
	for _, file := range code.Files {
		lines := strings.Split(strings.TrimSuffix(file.Text, "\n"), "\n")
		l.headings = append(l.headings, len(l.lines))
		lengths = append(lengths, len(lines))
		l.lines = append(append(l.lines, file.Name), lines...)
	}
	for address, at := range code.Positions {
		l.rowOf[address] = l.headings[at.File] + min(at.Line, lengths[at.File])
	}
}

func (l *listing) rows() int {
	if l.lines == nil {
		return len(l.rowOf)
	}
	return len(l.lines)
}

// locate returns a row's file and line. Line 0 is the file's heading.
func (l *listing) locate(row int) (file string, line int) {
	if l.lines == nil {
		return "", row
	}
	heading := l.headings[sort.SearchInts(l.headings, row+1)-1]
	return l.lines[heading], row - heading
}

func (l *listing) text(row int) string {
	if l.lines == nil {
		return l.program.Disassemble(row)
	}
	return l.lines[row]
}

// nameOf returns a row's file and line, such as "walk.rwi:12".
func (l *listing) nameOf(row int) string {
	if l.lines == nil {
		return "address " + strconv.Itoa(row)
	}
	file, line := l.locate(row)
	return fmt.Sprintf("%.60s:%d", file, max(line, 1))
}

// place names where an instruction came from. The main file goes without saying.
func (l *listing) place(address int) string {
	code := l.program.Bytecode()
	if len(code.Positions) == 0 {
		return "address " + strconv.Itoa(address)
	}
	at := code.Positions[address]
	if at.File == 0 {
		return "line " + strconv.Itoa(at.Line)
	}
	return fmt.Sprintf("%.40s:%d", code.Files[at.File].Name, at.Line)
}

// codeFrom returns the first row at or below this one, in its file, that has an instruction.
func (l *listing) codeFrom(row int) (int, bool) {
	next, found := nextOf(l.coded, row-1, 1)
	return next, found && sort.SearchInts(l.headings, next+1) == sort.SearchInts(l.headings, row+1)
}

// breakpoint is a row in terms that outlast an edit.
type breakpoint struct {
	File, Text string
	Line       int
}

// find returns the nearest line that reads as the breakpoint's did, or else the
// line with its number.
func (l *listing) find(b breakpoint) (int, bool) {
	best, bestGap := 0, -1
	for _, row := range l.coded {
		file, line := l.locate(row)
		gap := max(line-b.Line, b.Line-line)
		if file != b.File {
			continue
		}
		if strings.TrimSpace(l.text(row)) != b.Text {
			gap += l.rows()
		}
		if bestGap < 0 || gap < bestGap {
			best, bestGap = row, gap
		}
	}
	return best, bestGap >= 0
}
