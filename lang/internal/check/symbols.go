package check

import (
	"math"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/vm"
)

// Symbols is the names of a program. A list of symbols that have an Index is in
// that order.
type Symbols struct {
	Variables []*ast.Symbol
	Arrays    []*ast.Symbol
	Labels    []*ast.Symbol // procedures too, but no inline ones
	Values    []*ast.Symbol // the labels that are used as values, by value
	Inlines   []*ast.Symbol
	Constants []*ast.Symbol // those at the top
	Locals    []*ast.Symbol // all that have an Owner
	Start     *ast.Symbol   // START or main
	Cells     int           // of variables and arrays

	// Preserved is how many of the last Variables package lower has added, for the
	// interrupt to save.
	Preserved int
}

// MaxValues is the most labels that can be used as values.
const MaxValues = math.MaxInt16 - vm.FirstLabelValue + 1

// GiveValue gives a label the next entry of the jump table, unless it has one. It
// reports false if the table is full.
func (s *Symbols) GiveValue(label *ast.Symbol) bool {
	if !label.Known && len(s.Values) < MaxValues {
		label.Value, label.Known = int16(vm.FirstLabelValue+len(s.Values)), true
		s.Values = append(s.Values, label)
	}
	return label.Known
}
