// Package bounds reports the constants with which a command would always fault: an
// index, a divisor or a side that is out of range.
//
// It judges statements whose names are resolved and whose expressions are folded.
// That is apart from package check because the same line can be right in one copy
// of an inline procedure and wrong in another, or stand where it can never run.
package bounds

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Reporter takes the errors. A source.Report is one.
type Reporter interface {
	Errorf(at source.Span, format string, args ...any) *source.Problem
}

// Hold reports whether no statement of a program has an error, not even one in a
// branch that a constant rules out.
func Hold(program *ast.Program) bool {
	var report source.Report
	ast.Walk(program.Body, func(stmt ast.Stmt) { Statement(stmt, &report) })
	return !report.Failed()
}

// Body judges statements and those within them, but for the branch of an if that a
// constant rules out.
func Body(body []ast.Stmt, report Reporter) {
	for _, stmt := range body {
		Statement(stmt, report)
		for i, inner := range ast.Bodies(stmt) {
			if s, ok := stmt.(*ast.If); !ok || mayRun(s.Condition, i == 0) {
				Body(inner, report)
			}
		}
	}
}

func mayRun(condition ast.Expr, truth bool) bool {
	value, constant := ast.Constant(condition)
	return !constant || (value != 0) == truth
}

// Statement judges one statement, without those within it.
func Statement(stmt ast.Stmt, report Reporter) {
	j := judge{report}
	ast.InspectStatement(stmt, j.expression)
	switch s := stmt.(type) {
	case *ast.Assign:
		j.divisor(s.Op, s.Value)
	case *ast.Def:
		j.initialiser(s)
	case *ast.Command:
		j.command(s)
	}
}

type judge struct{ Reporter }

func (j judge) expression(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Binary:
		j.divisor(e.Op, e.Y)
	case *ast.Element:
		if e.Array.Symbol == nil || len(e.Array.Symbol.Array.Dimensions) != len(e.Indexes) {
			return
		}
		for i, length := range e.Array.Symbol.Array.Dimensions {
			if index, constant := ast.Constant(e.Indexes[i]); constant && (index < 0 || int(index) >= length) {
				j.Errorf(e.Indexes[i].Where(), "index %d is outside 0..%d", index, length-1)
			}
		}
	}
}

func (j judge) divisor(op vm.Op, e ast.Expr) {
	if divisor, constant := ast.Constant(e); constant && divisor == 0 && (op == vm.OpDivide || op == vm.OpModulo) {
		j.Errorf(e.Where(), "division by zero")
	}
}

func (j judge) initialiser(def *ast.Def) {
	for _, value := range def.Values {
		if _, constant := ast.Constant(value); !constant {
			j.Errorf(value.Where(), "an initialiser can hold only constants")
			return
		}
	}
}

func (j judge) command(command *ast.Command) {
	switch command.Op {
	case vm.OpAct:
		if side, constant := ast.Constant(command.Operands[0]); constant && (side < int16(vm.Front) || side > int16(vm.Left)) {
			j.Errorf(command.Operands[0].Where(), "side %d is outside 0..3", side).Hintf("the sides are FRONT, RIGHT, BACK and LEFT")
		}
	case vm.OpDump:
		if width, constant := ast.Constant(command.Operands[0]); constant && width < 1 {
			j.Errorf(command.Operands[0].Where(), "the width of DUMP must be 1 or more")
		}
	case vm.OpShot:
		j.shot(command.Target.(*ast.Element))
	}
}

func (j judge) shot(first *ast.Element) {
	if first.Array.Symbol == nil || len(first.Array.Symbol.Array.Dimensions) != 1 || len(first.Indexes) != 1 {
		return
	}
	size := first.Array.Symbol.Array.Size()
	if index, constant := ast.Constant(first.Indexes[0]); constant && int(index) < size && int(index)+vm.ShotSize > size {
		j.Errorf(first.Span, "SHOT needs %d cells from index %d, and %s has %d", vm.ShotSize, index, source.Short(first.Array.Text), size)
	}
}
