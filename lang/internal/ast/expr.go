package ast

import (
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Expr is an expression. Only a [Call] changes anything, though others can fault.
type Expr interface {
	Node
	expr()
}

// The expressions.
type (
	// Number is a number or a side.
	Number struct {
		source.Span
		Value int16
	}

	// Register is one of the machine's registers.
	Register struct {
		source.Span
		Register vm.Register
	}

	// Name is a variable, a constant, an array, a label or a procedure.
	Name struct {
		source.Span
		Text   string
		Symbol *Symbol // set by the checker

		Inclusion *source.Inclusion // nil in the main file
	}

	// Element is Array[i][j]...
	Element struct {
		source.Span
		Array   *Name
		Indexes []Expr
	}

	// Negation is -X.
	Negation struct {
		source.Span
		X Expr
	}

	// Binary is arithmetic, or a comparison that gives 0 or 1. It also stands for
	// !x, which is x == 0, and for ~x, which is x ^ -1.
	Binary struct {
		source.Span
		Op   vm.Op
		X, Y Expr
	}

	// Logical is X && Y, or X || Y.
	Logical struct {
		source.Span
		Or   bool
		X, Y Expr
	}

	// Choice is Condition ? Then : Else.
	Choice struct {
		source.Span
		Condition, Then, Else Expr
	}
)

func (*Number) expr()   {}
func (*Register) expr() {}
func (*Name) expr()     {}
func (*Element) expr()  {}
func (*Negation) expr() {}
func (*Binary) expr()   {}
func (*Logical) expr()  {}
func (*Choice) expr()   {}

// Constant returns the value of an expression that is a number.
func Constant(e Expr) (value int16, ok bool) {
	if number, ok := e.(*Number); ok {
		return number.Value, true
	}
	return 0, false
}

// IsSimple reports whether an expression is a number, a register or a name.
func IsSimple(e Expr) bool {
	switch e.(type) {
	case *Number, *Register, *Name:
		return true
	}
	return false
}

// Opposite returns the comparison that holds when this one does not.
func Opposite(comparison vm.Op) vm.Op {
	return [...]vm.Op{
		vm.OpIfEqual: vm.OpIfNotEqual, vm.OpIfNotEqual: vm.OpIfEqual,
		vm.OpIfLess: vm.OpIfGreaterOrEqual, vm.OpIfGreaterOrEqual: vm.OpIfLess,
		vm.OpIfGreater: vm.OpIfLessOrEqual, vm.OpIfLessOrEqual: vm.OpIfGreater,
	}[comparison]
}

// IsComparison reports whether an operation is a conditional jump.
func IsComparison(op vm.Op) bool { return vm.OpIfEqual <= op && op <= vm.OpIfGreaterOrEqual }
