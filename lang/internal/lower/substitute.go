package lower

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/bounds"
	"github.com/rw1g/rw1/lang/internal/fold"
	"github.com/rw1g/rw1/lang/internal/source"
)

// folded lowers an expression, and leaves any call in it as it is.
func (l *lowerer) folded(e ast.Expr) ast.Expr { return fold.Expr(l.substituted(e), nil) }

// constant returns the value of an expression that must be one.
func (l *lowerer) constant(e ast.Expr, what string) (value int16, ok bool) {
	folded := l.folded(e)
	value, ok = ast.Constant(folded)
	if ok {
		return value, true
	}
	errors := l.report.ErrorCount()
	bounds.Statement(&ast.Return{Value: folded}, l)
	if l.report.ErrorCount() == errors {
		l.Errorf(e.Where(), "%s must be a constant", what)
	}
	return 0, false
}

// substituted returns a copy of an expression in which each name with a scope is
// replaced by its value or its cell.
func (l *lowerer) substituted(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.Name:
		return l.named(e)
	case *ast.Element:
		element := &ast.Element{Span: e.Span, Array: e.Array}
		for _, index := range e.Indexes {
			element.Indexes = append(element.Indexes, l.substituted(index))
		}
		return element
	case *ast.Negation:
		return &ast.Negation{Span: e.Span, X: l.substituted(e.X)}
	case *ast.Binary:
		if x, y := l.substituted(e.X), l.substituted(e.Y); x != e.X || y != e.Y {
			return &ast.Binary{Span: e.Span, Op: e.Op, X: x, Y: y}
		}
	case *ast.Logical:
		return &ast.Logical{Span: e.Span, Or: e.Or, X: l.substituted(e.X), Y: l.substituted(e.Y)}
	case *ast.Choice:
		return &ast.Choice{Span: e.Span, Condition: l.substituted(e.Condition), Then: l.substituted(e.Then), Else: l.substituted(e.Else)}
	}
	return e
}

func (l *lowerer) named(name *ast.Name) ast.Expr {
	symbol := name.Symbol
	if value, replaced := l.values[symbol]; replaced {
		if constant, ok := ast.Constant(value); ok {
			return &ast.Number{Span: name.Span, Value: constant} // so that an error points at the use
		}
		return value
	}
	switch {
	case symbol.Owner == nil:
		return name
	case symbol.Kind == ast.LabelSymbol:
		return &ast.Number{Span: name.Span, Value: l.labelValue(name)}
	case symbol.Kind == ast.ConstantSymbol && l.live:
		l.Errorf(symbol.Definition, "the value of %s must be a constant", source.Short(symbol.Name))
	}
	return l.cell(symbol, name.Span)
}
