package fold

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// arithmetic returns the simplest form of x op y, where both are folded.
func arithmetic(at source.Span, op vm.Op, x, y ast.Expr) ast.Expr {
	a, xConstant := ast.Constant(x)
	b, yConstant := ast.Constant(y)
	if value, ok := op.Apply(a, b); ok && xConstant && yConstant {
		return number(at, value)
	}
	switch op {
	case vm.OpAdd, vm.OpSubtract:
		return sum(at, op, x, y)
	case vm.OpMultiply, vm.OpAnd, vm.OpOr, vm.OpXor:
		return regrouped(at, op, x, y)
	}
	if yConstant && op != vm.OpModulo && b == identity(op) {
		return x
	}
	return &ast.Binary{Span: at, Op: op, X: x, Y: y}
}

// identity returns the right operand with which an operation changes nothing.
func identity(op vm.Op) int16 {
	switch op {
	case vm.OpMultiply, vm.OpDivide:
		return 1
	case vm.OpAnd:
		return -1
	}
	return 0
}

// splitConstant reads an expression as rest op constant. The rest of a number
// is nil.
func splitConstant(e ast.Expr, op vm.Op) (rest ast.Expr, constant int16) {
	switch e := e.(type) {
	case *ast.Number:
		return nil, e.Value
	case *ast.Binary:
		if value, ok := ast.Constant(e.Y); ok && e.Op == op {
			return e.X, value
		} else if ok && e.Op == vm.OpSubtract && op == vm.OpAdd {
			return e.X, -value
		}
		if value, ok := ast.Constant(e.X); ok && e.Op == vm.OpSubtract && op == vm.OpAdd {
			return &ast.Negation{Span: e.Span, X: e.Y}, value
		}
	}
	return e, identity(op)
}

// regrouped gathers the constants of a commutative operation on the right.
func regrouped(at source.Span, op vm.Op, x, y ast.Expr) ast.Expr {
	x, a := splitConstant(x, op)
	y, b := splitConstant(y, op)
	switch {
	case x == nil:
		x = y
	case y != nil:
		x = &ast.Binary{Span: at, Op: op, X: x, Y: y}
	}
	constant, _ := op.Apply(a, b)
	if negated, ok := x.(*ast.Negation); ok && op == vm.OpMultiply {
		x, constant = negated.X, -constant
	}
	if constant == identity(op) {
		return x
	}
	return &ast.Binary{Span: at, Op: op, X: x, Y: number(at, constant)}
}

// term is a part of a sum, with its sign taken out.
type term struct {
	ast.Expr
	negative bool
}

func termOf(e ast.Expr, negative bool) term {
	if negated, ok := e.(*ast.Negation); ok {
		return term{negated.X, !negative}
	}
	return term{e, negative}
}

// sum gathers the constants of x + y or x - y, and absorbs minus signs.
func sum(at source.Span, op vm.Op, x, y ast.Expr) ast.Expr {
	x, a := splitConstant(x, vm.OpAdd)
	y, b := splitConstant(y, vm.OpAdd)
	constant, _ := op.Apply(a, b)
	total := added(at, termOf(x, false), termOf(y, op == vm.OpSubtract))
	switch {
	case total.negative && constant == 0:
		return &ast.Negation{Span: at, X: total.Expr}
	case total.negative:
		return &ast.Binary{Span: at, Op: vm.OpSubtract, X: number(at, constant), Y: total.Expr}
	case constant == 0:
		return total.Expr
	case constant < 0:
		return &ast.Binary{Span: at, Op: vm.OpSubtract, X: total.Expr, Y: number(at, -constant)}
	}
	return &ast.Binary{Span: at, Op: vm.OpAdd, X: total.Expr, Y: number(at, constant)}
}

func added(at source.Span, x, y term) term {
	switch {
	case x.Expr == nil:
		return y
	case y.Expr == nil:
		return x
	case x.negative == y.negative:
		return term{&ast.Binary{Span: at, Op: vm.OpAdd, X: x.Expr, Y: y.Expr}, x.negative}
	case x.negative:
		x, y = y, x
	}
	return term{&ast.Binary{Span: at, Op: vm.OpSubtract, X: x.Expr, Y: y.Expr}, false}
}
