package check

import (
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

func (c *checker) declare(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.Label:
		c.declareLabel(s.Name, ast.LabelSymbol)
	case *ast.Procedure:
		c.declareLabel(s.Name, ast.ProcedureSymbol)
	case *ast.Def:
		c.declareArray(s)
	}
}

func (c *checker) declareLabel(name *ast.Name, kind ast.SymbolKind) {
	key := strings.ToLower(name.Text)
	if first := c.labels[key]; first != nil {
		problem := c.report.Errorf(name.Span, "%s is already defined on %s", source.Short(name.Text), first.Definition.SeenFrom(name.Span))
		if first.Name != name.Text {
			problem.Hintf("labels are the same in any letter case")
		}
		return
	}
	name.Symbol = &ast.Symbol{Kind: kind, Name: name.Text, Index: len(c.Labels), Definition: name.Span}
	c.labels[key] = name.Symbol
	c.Labels = append(c.Labels, name.Symbol)
}

func (c *checker) declareArray(def *ast.Def) {
	name := def.Array
	array := vm.Array{Name: name.Text, Dimensions: c.dimensions(def)}
	if first := c.data[name.Text]; first != nil {
		bind(name, first)
		if array.Dimensions != nil && first.Array.Dimensions != nil && !slices.Equal(array.Dimensions, first.Array.Dimensions) {
			c.report.Errorf(def.Span, "%s has another size on %s", source.Short(name.Text), first.Definition.SeenFrom(name.Span))
		}
		return
	}
	name.Symbol = &ast.Symbol{Kind: ast.ArraySymbol, Name: name.Text, Index: len(c.Arrays), Definition: name.Span, Array: array}
	c.data[name.Text] = name.Symbol
	c.Arrays = append(c.Arrays, name.Symbol)
	c.allocate(array.Size(), def.Span)
}

// dimensions returns the lengths that a DEF gives, or nil if any is wrong.
func (c *checker) dimensions(def *ast.Def) []int {
	var lengths []int
	for _, dimension := range def.Dimensions {
		length, constant := ast.Constant(c.folded(dimension))
		if !constant || length < 1 {
			c.report.Errorf(dimension.Where(), "the size of an array must be a number, 1 or more")
			return nil
		}
		lengths = append(lengths, int(length))
	}
	return lengths
}

func (c *checker) allocate(cells int, at source.Span) {
	if c.Cells <= vm.MaxCells && c.Cells+cells > vm.MaxCells {
		c.report.Errorf(at, "the program is over the limit of %d variable and array cells", vm.MaxCells)
	}
	c.Cells = min(c.Cells+cells, vm.MaxCells+1)
}

// declareTarget declares the variable that a statement sets.
func (c *checker) declareTarget(stmt ast.Stmt) {
	var target ast.Expr
	switch s := stmt.(type) {
	case *ast.Assign:
		target = s.Target
	case *ast.Command:
		target = s.Target
	}
	if name, ok := target.(*ast.Name); ok && c.data[name.Text] == nil {
		c.declareVariable(name).Set = true
	}
}

func (c *checker) declareVariable(name *ast.Name) *ast.Symbol {
	symbol := &ast.Symbol{Kind: ast.VariableSymbol, Name: name.Text, Index: len(c.Variables), Definition: name.Span}
	c.data[name.Text] = symbol
	c.Variables = append(c.Variables, symbol)
	c.allocate(1, name.Span)
	return symbol
}
