package check

import (
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/fold"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// declareLabels leaves out those of inline procedures and repeats, which are local.
func (c *checker) declareLabels(body []ast.Stmt) {
	for i, stmt := range body {
		if procedure, ok := stmt.(*ast.Procedure); ok {
			c.declareLabel(procedure.Name, &ast.Symbol{Kind: ast.ProcedureSymbol, Procedure: procedure})
			if procedure.Inline {
				continue
			}
		}
		for _, label := range ast.OwnLabels(body[i : i+1]) {
			c.declareLabel(label.Name, &ast.Symbol{Kind: ast.LabelSymbol})
		}
	}
}

func (c *checker) declareLabel(name *ast.Name, symbol *ast.Symbol) {
	list := &c.Labels
	if symbol.Inline() {
		list = &c.Inlines
	}
	symbol.Name, symbol.Index, symbol.Definition = name.Text, len(*list), name.Span
	symbol.Inclusion = name.Inclusion
	name.Symbol = symbol
	*list = append(*list, symbol)
	key := strings.ToLower(name.Text)
	if first := c.labels[key]; first != nil {
		c.reportClash(name, first)
		return
	}
	c.labels[key] = symbol
}

// reportClash reports a second definition, or the first if the second is in a
// built-in include.
func (c *checker) reportClash(name *ast.Name, first *ast.Symbol) {
	at, other := name.Span, first.Definition
	if at.File.BuiltIn {
		at, other = other, at
	}
	lines, included := includeLines(first, name, at)
	if included && at == other {
		c.report.Errorf(at, "%s is defined twice, since its file is included on %s", source.Short(name.Text), lines).
			Hintf("a second copy is left out only if macros make no difference to it, and no code runs into it or out of it")
		return
	}
	problem := c.report.Errorf(at, "%s is already defined on %s", source.Short(name.Text), other.SeenFrom(at))
	switch {
	case other.File.BuiltIn:
		problem.Hintf("the built-in library needs that name, so give yours another")
	case included:
		problem.Hintf("they are included on %s", lines)
	case first.Name != name.Text:
		problem.Hintf("labels are the same in any letter case")
	}
}

// includeLines names the two include lines that brought two definitions, if two did.
func includeLines(first *ast.Symbol, second *ast.Name, from source.Span) (lines string, ok bool) {
	earlier, later := source.Apart(first.Inclusion, second.Inclusion)
	if earlier == nil || later == nil {
		return "", false
	}
	return earlier.SeenFrom(from) + " and on " + later.SeenFrom(from), true
}

func (c *checker) declareArray(stmt ast.Stmt) {
	def, ok := stmt.(*ast.Def)
	if !ok {
		return
	}
	name := def.Array
	array := vm.Array{Name: name.Text, Dimensions: c.dimensions(def)}
	switch first := c.data[name.Text]; {
	case first == nil:
		name.Symbol = &ast.Symbol{Kind: ast.ArraySymbol, Name: name.Text, Index: len(c.Arrays), Definition: name.Span, Inclusion: name.Inclusion, Array: array}
		c.data[name.Text] = name.Symbol
		c.Arrays = append(c.Arrays, name.Symbol)
		c.allocate(array.Size(), def.Span)
	case first.Kind != ast.ArraySymbol:
		c.reportClash(name, first)
	default:
		c.bind(name, first)
		if array.Dimensions != nil && first.Array.Dimensions != nil && !slices.Equal(array.Dimensions, first.Array.Dimensions) {
			problem := c.report.Errorf(def.Span, "%s has another size on %s", source.Short(name.Text), first.Definition.SeenFrom(name.Span))
			if lines, included := includeLines(first, name, name.Span); included {
				problem.Hintf("they are included on %s", lines)
			}
		}
	}
}

// dimensions returns the lengths that a DEF gives, or nil if any is wrong.
func (c *checker) dimensions(def *ast.Def) []int {
	var lengths []int
	for _, dimension := range def.Dimensions {
		if dimension == nil {
			lengths = append(lengths, 1)
			continue
		}
		if c.structured {
			dimension = fold.Expr(dimension, nil)
		}
		length, constant := ast.Constant(dimension)
		if !constant || length < 1 {
			c.report.Errorf(dimension.Where(), "the size of an array must be a number, 1 or more")
			return nil
		}
		lengths = append(lengths, int(length))
	}
	if len(lengths) > 0 && def.Dimensions[0] == nil {
		row := vm.Array{Dimensions: lengths}.Size()
		lengths[0] = (len(def.Values) + row - 1) / row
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
	if name, ok := ast.Target(stmt).(*ast.Name); ok && name.Symbol == nil && c.data[name.Text] == nil {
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
