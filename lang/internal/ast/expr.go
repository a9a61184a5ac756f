package ast

import (
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Expr is an expression. None changes anything, though one can fault.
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

	// Name is a variable, an array or a label.
	Name struct {
		source.Span
		Text   string
		Symbol *Symbol // set by the checker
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

// SymbolKind says what a name stands for.
type SymbolKind uint8

// The kinds of symbol.
const (
	VariableSymbol SymbolKind = iota
	ArraySymbol
	LabelSymbol
	ProcedureSymbol
)

// Symbol is what all the uses of one name have in common.
type Symbol struct {
	Kind       SymbolKind
	Name       string
	Index      int         // among variables, among arrays, or among labels and procedures
	Definition source.Span // for a variable, where it is first set
	Uses       []source.Span

	Set, Read bool     // of a variable
	Array     vm.Array // of an array
	Value     int16    // of a label that is used as a value, else 0
}

// Inspect visits an expression and those within it, from left to right.
func Inspect(e Expr, visit func(Expr)) {
	visit(e)
	switch e := e.(type) {
	case *Element:
		for _, index := range e.Indexes {
			Inspect(index, visit)
		}
	case *Negation:
		Inspect(e.X, visit)
	case *Binary:
		Inspect(e.X, visit)
		Inspect(e.Y, visit)
	case *Logical:
		Inspect(e.X, visit)
		Inspect(e.Y, visit)
	case *Choice:
		Inspect(e.Condition, visit)
		Inspect(e.Then, visit)
		Inspect(e.Else, visit)
	}
}
