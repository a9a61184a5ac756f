// Package fold works out at compile time what it can of a 2.0 expression, since
// every operator that is left costs the robot a tick.
//
// [Expr] takes an expression and gives a simpler one, without changing the first.
// It works from the leaves up. An operator on constants is evaluated by the
// machine's own vm.Op.Apply. Otherwise the constants in a chain of sums, or of one
// of * & | ^, are gathered into one, which is dropped if it is the identity, and
// minus signs are absorbed into a subtraction or a factor. So a + 1 + b + 2
// becomes (a + b) + 3.
//
// Values wrap at 16 bits, so sums and products can be regrouped freely. For the
// same reason a term moves across == and != but not across < or >.
//
// Nothing that would be read is ever dropped, so no fault is lost: a[i] * 0 stays
// as it is. Only the side of ?:, && or || that a constant condition skips goes. A
// division by a constant zero is left for package bounds to report.
package fold

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Expr returns the simplest form of an expression, which it does not change. It may
// reorder operands, so the result is fit to run only if it holds no call.
func Expr(e ast.Expr, known Known) ast.Expr {
	switch e := e.(type) {
	case *ast.Register:
		if value, ok := known[e.Register.String()]; ok {
			return number(e.Span, value)
		}
	case *ast.Name:
		if value, ok := known[e.Text]; ok {
			return number(e.Span, value)
		}
		if e.Symbol != nil && e.Symbol.Known {
			return number(e.Span, e.Symbol.Value)
		}
	case *ast.Element:
		element := &ast.Element{Span: e.Span, Array: e.Array}
		for _, index := range e.Indexes {
			element.Indexes = append(element.Indexes, Expr(index, known))
		}
		return element
	case *ast.Negation:
		return Negation(e.Span, Expr(e.X, known))
	case *ast.Binary:
		return binary(e, Expr(e.X, known), Expr(e.Y, known))
	case *ast.Logical:
		return logical(e.Span, e.Or, Expr(e.X, known), Expr(e.Y, known))
	case *ast.Choice:
		return choice(e, known)
	}
	return e
}

// binary returns the simplest form of an expression, given those of its operands.
func binary(e *ast.Binary, x, y ast.Expr) ast.Expr {
	switch {
	case x == e.X && y == e.Y && isOpaque(x) && isOpaque(y):
		return e
	case ast.IsComparison(e.Op):
		return comparison(e.Span, e.Op, x, y)
	}
	return arithmetic(e.Span, e.Op, x, y)
}

// isOpaque reports whether an operand has no constant or sign that could be moved.
func isOpaque(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Name, *ast.Register:
		return true
	case *ast.Binary:
		_, xConstant := ast.Constant(e.X)
		_, yConstant := ast.Constant(e.Y)
		return !xConstant && !yConstant
	}
	return false
}

func number(at source.Span, value int16) ast.Expr { return &ast.Number{Span: at, Value: value} }

func truth(at source.Span, holds bool) ast.Expr {
	if holds {
		return number(at, 1)
	}
	return number(at, 0)
}

func choice(e *ast.Choice, known Known) ast.Expr {
	condition := Expr(e.Condition, known)
	switch value, constant := ast.Constant(condition); {
	case !constant:
		return &ast.Choice{Span: e.Span, Condition: condition, Then: Expr(e.Then, known), Else: Expr(e.Else, known)}
	case value != 0:
		return Expr(e.Then, known)
	}
	return Expr(e.Else, known)
}

func logical(at source.Span, or bool, x, y ast.Expr) ast.Expr {
	switch value, constant := ast.Constant(x); {
	case !constant:
		return &ast.Logical{Span: at, Or: or, X: x, Y: y}
	case (value != 0) == or:
		return truth(at, or)
	}
	return comparison(at, vm.OpIfNotEqual, y, number(at, 0))
}

func comparison(at source.Span, op vm.Op, x, y ast.Expr) ast.Expr {
	a, xConstant := ast.Constant(x)
	b, yConstant := ast.Constant(y)
	equality := op == vm.OpIfEqual || op == vm.OpIfNotEqual
	switch {
	case xConstant && yConstant:
		return truth(at, op.Holds(a, b))
	case xConstant && equality:
		return comparison(at, op, y, x)
	case yConstant && equality:
		// Sums wrap, so only equality survives moving a term across.
		if rest, offset := splitConstant(x, vm.OpAdd); rest != x {
			return comparison(at, op, rest, number(at, b-offset))
		}
		if negated, ok := x.(*ast.Negation); ok {
			return comparison(at, op, negated.X, number(at, -b))
		}
		if difference, ok := x.(*ast.Binary); ok && b == 0 && difference.Op == vm.OpSubtract {
			return comparison(at, op, difference.X, difference.Y)
		}
	}
	return &ast.Binary{Span: at, Op: op, X: x, Y: y}
}

// Negation returns the simplest form of -x, where x is folded.
func Negation(at source.Span, x ast.Expr) ast.Expr {
	switch x := x.(type) {
	case *ast.Number:
		return number(at, -x.Value)
	case *ast.Negation:
		return x.X
	case *ast.Binary:
		if x.Op == vm.OpSubtract {
			return &ast.Binary{Span: at, Op: vm.OpSubtract, X: x.Y, Y: x.X}
		}
		if rest, offset := splitConstant(x, vm.OpAdd); offset != 0 {
			return &ast.Binary{Span: at, Op: vm.OpSubtract, X: number(at, -offset), Y: rest}
		}
		if rest, factor := splitConstant(x, vm.OpMultiply); factor != 1 {
			return arithmetic(at, vm.OpMultiply, rest, number(at, -factor))
		}
	}
	return &ast.Negation{Span: at, X: x}
}
