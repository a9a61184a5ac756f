package ast

import (
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// SymbolKind says what a name stands for.
type SymbolKind uint8

// The kinds of symbol.
const (
	VariableSymbol SymbolKind = iota
	ArraySymbol
	LabelSymbol
	ProcedureSymbol
	ConstantSymbol
	ParameterSymbol
	LocalSymbol
)

// Symbol is what all the uses of one name have in common.
type Symbol struct {
	Kind       SymbolKind
	Name       string
	Index      int               // among variables, among arrays, or among labels and procedures
	Definition source.Span       // for a variable, where it is first set
	Inclusion  *source.Inclusion // that the definition is in, but for a variable
	Uses       []source.Span     // see check.Program

	// Owner is the procedure that declares a local name, and is nil for a global
	// one. The labels of an inline procedure or a repeat are local.
	Owner *Symbol
	Scope source.Span // where a local name can be used

	Set, Read bool       // of a variable; a parameter is Set if its procedure assigns to it
	Array     vm.Array   // of an array
	Procedure *Procedure // of a procedure

	// Value is that of a constant, or of a label that is used as a value, if Known.
	// One that differs between the copies of its procedure or repeat is not.
	Value int16
	Known bool
}

// Inline reports whether the symbol is an inline procedure.
func (s *Symbol) Inline() bool { return s.Procedure != nil && s.Procedure.Inline }
