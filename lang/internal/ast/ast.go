// Package ast is the syntax tree of a robot. Both dialects share it: a 1.99
// program uses only labels and simple statements, with one operator at most.
package ast

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Program is a whole robot.
type Program struct {
	Dialect scan.Dialect
	Header  vm.Header
	Handler *Name // what ON HIT names, or nil

	// Body is the commands of a 1.99 program, or the procedures, arrays and
	// constants of a 2.0 one.
	Body []Stmt
	End  source.Span // END, or the last token if there is none

	Extended bool          // it uses one of our extensions to 2.0
	Keywords []source.Span // the words that are keywords only where they stand
	Heaviest *Expansion    // what lower found to make most of the code, if anything does

	Remainders []Remainder
}

// Remainder is a comment that reads like a % and its operand, after an expression.
type Remainder struct {
	source.Span
	Name string // its first word, if it is prose unless that is a variable or a constant
}

// Node is any part of a program.
type Node interface{ Where() source.Span }

// Stmt is a statement.
type Stmt interface {
	Node
	stmt()
}

// Append adds a statement to a list. It doubles a full one, since append grows a long
// slice by only a quarter, and so allocates five times its final size.
func Append(body []Stmt, stmt Stmt) []Stmt {
	if len(body) == cap(body) {
		body = slices.Grow(body, len(body))
	}
	return append(body, stmt)
}

// The statements of both dialects.
type (
	// Label names the place of the next statement.
	Label struct{ *Name }

	// Assign is Target = Value or, if Op is not OpMove, Target Op= Value.
	Assign struct {
		source.Span
		Op            vm.Op
		Target, Value Expr
	}

	// Branch is IF Condition : Label.
	Branch struct {
		source.Span
		Condition Expr
		Label     *Name
	}

	// Def declares an array, and fills it if there are Values.
	Def struct {
		source.Span
		Array      *Name
		Dimensions []Expr // none if the line has an error; a first one that is left open is nil
		Values     []Expr // a run of copies of one word may share its node
	}

	// Command is any other command. Op says which fields it has.
	Command struct {
		source.Span
		Op       vm.Op
		Target   Expr // of RECV and SHOT
		Operands []Expr
		Text     string
		Label    *Name
		Texts    []string // of OpSayValues, around its Operands
	}
)

// The statements of 2.0.
type (
	// Procedure is Name(Parameters) { Body }.
	Procedure struct {
		source.Span
		Name       *Name
		Parameters []*Name
		Body       []Stmt
		Close      source.Span

		Inline               bool
		HasLocals, HasResult bool // it holds a var, or a return with a value
	}

	// If is if (Condition) Then else Else.
	If struct {
		source.Span
		Condition  Expr
		Then, Else []Stmt
	}

	// Loop is a while, do or for loop.
	Loop struct {
		source.Span
		Init, Body, Post []Stmt
		Condition        Expr // nil is always true
		BodyFirst        bool // do ... while
	}

	// Break leaves the innermost loop or switch, or goes on to the loop's next round.
	Break struct {
		source.Span
		Continue bool
	}
)

// HasCells reports whether the procedure has parameters, locals or a result.
func (p *Procedure) HasCells() bool { return len(p.Parameters) > 0 || p.HasLocals || p.HasResult }

func (*Label) stmt()     {}
func (*Assign) stmt()    {}
func (*Branch) stmt()    {}
func (*Def) stmt()       {}
func (*Command) stmt()   {}
func (*Procedure) stmt() {}
func (*If) stmt()        {}
func (*Loop) stmt()      {}
func (*Break) stmt()     {}
