package ast

import "github.com/rw1g/rw1/lang/internal/source"

// The statements that our extensions add to 2.0. Package lower replaces them all.
type (
	// Declaration is var Name = Value, or const Name = Value.
	Declaration struct {
		source.Span
		Name     *Name
		Value    Expr
		Constant bool
		Scope    source.Span // from here to the end of its block
		Written  source.Span // the value as the source has it, whatever a define makes of it
	}

	// Block is braces around statements of which some are declarations. Other braces
	// leave no node.
	Block struct {
		source.Span
		Body []Stmt
	}

	// Switch is switch (Value) { Cases }.
	Switch struct {
		source.Span
		Value Expr
		Cases []*Case
	}

	// Repeat is repeat (Count) Body, or repeat (Count, Most) Body.
	Repeat struct {
		source.Span
		Count, Most Expr
		Body        []Stmt
		Scope       source.Span // of its labels
	}

	// Return leaves a procedure. Value may be nil.
	Return struct {
		source.Span
		Value Expr
	}

	// Call is Name(Arguments), as a statement or in an expression.
	Call struct {
		source.Span
		Name      *Name
		Arguments []Expr
	}
)

func (*Declaration) stmt() {}
func (*Block) stmt()       {}
func (*Switch) stmt()      {}
func (*Repeat) stmt()      {}
func (*Return) stmt()      {}
func (*Call) stmt()        {}
func (*Call) expr()        {}

// Case is the statements of a switch that some values share.
type Case struct {
	Ranges  []Range
	Default bool
	Body    []Stmt
}

// Range is Low..High, or one value if High is nil.
type Range struct{ Low, High Expr }
