package ast

import (
	"fmt"

	"github.com/rw1g/rw1/lang/internal/source"
)

// The statements that only package lower makes.
type (
	// Step is a statement with where it came from.
	Step struct {
		Stmt
		OnFault *Symbol    // where a bad index leads, or nil for the next statement
		Origin  *Expansion // nil outside any
	}

	// Jump goes to a label if Condition's truth is Truth, or always if it is nil.
	Jump struct {
		source.Span
		Condition Expr
		Truth     bool
		To        *Symbol
	}

	// Dispatch goes to the label of the way that holds Value, or else to Default.
	Dispatch struct {
		source.Span
		Value   Expr
		Ways    []Way // in rising order
		Default *Symbol
	}

	// IndexCheck faults unless Index is in 0..Length-1.
	IndexCheck struct {
		source.Span
		Index  Expr
		Length int
	}
)

func (*Jump) stmt()       {}
func (*Dispatch) stmt()   {}
func (*IndexCheck) stmt() {}

// Way is a range of values, and the label that they lead to.
type Way struct {
	Low, High int16
	To        *Symbol
}

// Expansion is a repeat, or one use of an inline procedure. Methods accept nil,
// which stands for code outside any.
type Expansion struct {
	source.Span
	Procedure *Procedure // nil for a repeat
	Parent    *Expansion // that this one is laid out in
}

// Name names the expansion in a message.
func (x *Expansion) Name() string {
	if x.Procedure == nil {
		return "this repeat"
	}
	return "the inline procedure " + source.Short(x.Procedure.Name.Text)
}

// Framed returns the innermost inline procedure that has cells, or nil.
func (x *Expansion) Framed() *Procedure {
	for ; x != nil; x = x.Parent {
		if x.Procedure != nil && x.Procedure.HasCells() {
			return x.Procedure
		}
	}
	return nil
}

// Report adds a problem at a place in the expansion, with a note of the use that led
// to it. A place in a built-in include, which the author cannot change, gives way to
// the author's own use. The function that adds it is Errorf or Warnf.
func (x *Expansion) Report(add func(source.Span, string, ...any) *source.Problem, at source.Span, format string, args ...any) *source.Problem {
	for x != nil && (x.Procedure == nil || x.File.BuiltIn) {
		x = x.Parent
	}
	if x == nil {
		return add(at, format, args...)
	}
	message, name := fmt.Sprintf(format, args...), source.Short(x.Procedure.Name.Text)
	if x.Procedure.File.BuiltIn {
		return add(x.Span, "%s (in %s)", message, name)
	}
	return add(at, "%s (in %s, as used on %s)", message, name, x.SeenFrom(at))
}

// ReportLimit stops the compiler at a limit such as "9 commands". It blames the
// expansion or, if that is nil, the place where the limit was passed.
func (x *Expansion) ReportLimit(report *source.Report, at source.Span, limit string) {
	if x == nil {
		report.Fatalf(at, "the program is over the limit of %s", limit)
		return
	}
	report.Fatalf(x.Span, "with %s laid out, the program is over the limit of %s", x.Name(), limit)
}
