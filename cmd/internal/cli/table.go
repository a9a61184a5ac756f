package cli

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Table lines up rows of text. Every cell passes through [Printable].
type Table struct {
	alignment string
	rows      [][]string
	widths    []int
}

// NewTable returns an empty table. The alignment has a letter for each column,
// l for left or r for right; further columns are like the last.
func NewTable(alignment string) *Table { return &Table{alignment: alignment} }

// Add appends a row.
func (t *Table) Add(cells ...string) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		if i == len(t.widths) {
			t.widths = append(t.widths, 0)
		}
		row[i] = Printable(cell)
		t.widths[i] = max(t.widths[i], Width(row[i]))
	}
	t.rows = append(t.rows, row)
}

// Write prints the table.
func (t *Table) Write(out io.Writer) {
	for _, row := range t.rows {
		for i, cell := range row {
			switch padding := t.widths[i] - Width(cell); {
			case t.alignment[min(i, len(t.alignment)-1)] == 'r':
				row[i] = strings.Repeat(" ", padding) + cell
			case i < len(row)-1:
				row[i] = cell + strings.Repeat(" ", padding)
			}
		}
		fmt.Fprintln(out, strings.TrimRight(strings.Join(row, "  "), " "))
	}
}

// Width returns how many columns of a terminal printable text takes.
func Width(text string) int {
	columns := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case r > unicode.MaxASCII && unicode.In(r, unicode.Mn, unicode.Me):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}
