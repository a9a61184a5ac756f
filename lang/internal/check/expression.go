package check

import (
	"math"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/fold"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// value checks an expression that is read, and returns it folded. Constants are
// judged after folding, so that @n ? 10 / @n : 0 is fine when @n is 0.
func (c *checker) value(e ast.Expr) ast.Expr {
	ast.Inspect(e, c.resolve)
	e = c.folded(e)
	ast.Inspect(e, c.constants)
	return e
}

// folded leaves 1.99 alone, where each command costs its tick as written.
func (c *checker) folded(e ast.Expr) ast.Expr {
	if !c.structured {
		return e
	}
	return fold.Expr(e, nil)
}

func (c *checker) target(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Name:
		c.variable(e)
	case *ast.Element:
		c.array(e)
		for i, index := range e.Indexes {
			e.Indexes[i] = c.value(index)
		}
		c.constants(e)
	}
}

func (c *checker) resolve(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Name:
		if symbol := c.data[e.Text]; c.structured && (symbol == nil || !symbol.Set) && c.labelNamed(e) != nil {
			c.labelValue(e)
			return
		}
		c.variable(e)
		e.Symbol.Read = true
	case *ast.Element:
		c.array(e)
	}
}

func (c *checker) labelValue(name *ast.Name) {
	const most = math.MaxInt16 - vm.FirstLabelValue + 1
	c.label(name)
	switch {
	case name.Symbol.Value != 0:
	case len(c.Values) == most:
		c.report.Errorf(name.Span, "the program is over the limit of %d labels used as values", most)
	default:
		name.Symbol.Value = int16(vm.FirstLabelValue + len(c.Values))
		c.Values = append(c.Values, name.Symbol)
	}
}

func (c *checker) variable(name *ast.Name) {
	symbol := c.data[name.Text]
	if symbol == nil {
		symbol = c.declareVariable(name)
	}
	bind(name, symbol)
	if symbol.Kind == ast.ArraySymbol {
		c.report.Errorf(name.Span, "%s is an array, and needs an index", source.Short(name.Text)).
			Hintf("a name cannot be both a variable and an array; the DEF is on %s", symbol.Definition.SeenFrom(name.Span))
	}
}

func (c *checker) array(e *ast.Element) {
	name, symbol := source.Short(e.Array.Text), c.data[e.Array.Text]
	if symbol == nil || symbol.Kind != ast.ArraySymbol {
		problem := c.report.Errorf(e.Array.Span, "there is no array %s", name)
		problem.Hintf("declare it, as in DEF %s[10]", name)
		problem.Suggest(e.Array.Text, namesOf(c.Arrays))
		return
	}
	bind(e.Array, symbol)
	if want := len(symbol.Array.Dimensions); want > 0 && want != len(e.Indexes) {
		c.report.Errorf(e.Span, "%s takes one index for each dimension: %d, not %d", name, want, len(e.Indexes))
	}
}

// constants reports a constant that would always fault.
func (c *checker) constants(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Binary:
		c.divisor(e.Op, e.Y)
	case *ast.Element:
		if e.Array.Symbol == nil || len(e.Array.Symbol.Array.Dimensions) != len(e.Indexes) {
			return
		}
		for i, length := range e.Array.Symbol.Array.Dimensions {
			if index, constant := ast.Constant(e.Indexes[i]); constant && (index < 0 || int(index) >= length) {
				c.report.Errorf(e.Indexes[i].Where(), "index %d is outside 0..%d", index, length-1)
			}
		}
	}
}

func (c *checker) divisor(op vm.Op, e ast.Expr) {
	if divisor, constant := ast.Constant(e); constant && divisor == 0 && (op == vm.OpDivide || op == vm.OpModulo) {
		c.report.Errorf(e.Where(), "division by zero")
	}
}
