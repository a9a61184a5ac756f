package check

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/fold"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// value checks an expression that is read, and returns it folded. In 1.99 it stays
// as it is, since each command costs its tick as written. So it does in a program
// with extensions, since folding could reorder calls; package lower folds those.
func (c *checker) value(e ast.Expr) ast.Expr {
	c.resolve(e)
	if !c.structured || c.extended {
		return e
	}
	return fold.Expr(e, nil)
}

func (c *checker) target(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Name:
		if e.Symbol == nil {
			c.variable(e)
		}
		if e.Symbol.Kind == ast.ConstantSymbol {
			c.report.Errorf(e.Span, "%s is a constant, and cannot be set", source.Short(e.Text)).
				Hintf("it is declared on %s", e.Symbol.Definition.SeenFrom(e.Span))
		}
	case *ast.Element:
		c.array(e)
		c.written[e.Array.Symbol] = true
		for i, index := range e.Indexes {
			e.Indexes[i] = c.value(index)
		}
	}
}

func (c *checker) resolve(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Name:
		c.read(e)
	case *ast.Element:
		c.array(e)
	case *ast.Call:
		c.callForValue(e)
	}
	ast.Operands(e, c.resolve)
}

func (c *checker) read(name *ast.Name) {
	switch {
	case name.Symbol != nil:
	case c.structured && !c.hidesLabels(name) && c.labelNamed(name) != nil:
		c.labelValue(name)
		return
	case c.structured && ast.IsKeyword(name.Text, scan.Structured):
		c.report.Errorf(name.Span, "%s is a keyword, and cannot be a variable", name.Text)
		return
	default:
		c.variable(name)
	}
	name.Symbol.Read = true
}

// hidesLabels reports whether a name means a value even if a label has that name.
// The robot's variables hide nothing from a built-in include.
func (c *checker) hidesLabels(name *ast.Name) bool {
	global := c.data[name.Text]
	return name.Symbol != nil || global != nil && !name.File.BuiltIn && (global.Set || global.Kind == ast.ConstantSymbol)
}

func (c *checker) labelValue(name *ast.Name) {
	c.address(name)
	// Each copy of a local label gets its own value later.
	if label := name.Symbol; label.Owner == nil && !label.Inline() && !c.GiveValue(label) {
		c.report.Errorf(name.Span, "the program is over the limit of %d labels used as values", MaxValues)
	}
}

func (c *checker) variable(name *ast.Name) {
	symbol := c.data[name.Text]
	if symbol == nil {
		symbol = c.declareVariable(name)
	}
	c.bind(name, symbol)
	switch symbol.Kind {
	case ast.ArraySymbol:
		c.report.Errorf(name.Span, "%s is an array, and needs an index", source.Short(name.Text)).
			Hintf("a name cannot be both a variable and an array; the DEF is on %s", symbol.Definition.SeenFrom(name.Span))
	case ast.ConstantSymbol:
		c.report.Errorf(name.Span, "a constant can use only the constants above it, and %s is on %s", source.Short(name.Text), symbol.Definition.SeenFrom(name.Span))
	}
}

func (c *checker) array(e *ast.Element) {
	name, symbol := source.Short(e.Array.Text), c.data[e.Array.Text]
	switch {
	case e.Array.Symbol != nil:
		return // a scope hides the array, which has been reported
	case symbol == nil || symbol.Kind != ast.ArraySymbol:
		problem := c.report.Errorf(e.Array.Span, "there is no array %s", name)
		problem.Hintf("declare it, as in DEF %s[10]", name)
		problem.Suggest(e.Array.Text, namesOf(c.Arrays))
		return
	}
	c.bind(e.Array, symbol)
	if want := len(symbol.Array.Dimensions); want > 0 && want != len(e.Indexes) {
		c.report.Errorf(e.Span, "%s takes one index for each dimension: %d, not %d", name, want, len(e.Indexes))
	}
}
