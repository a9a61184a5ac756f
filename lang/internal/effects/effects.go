// Package effects tells what running a procedure can change, so that a value is
// copied before a call only if it has to be.
//
// It works on the checked tree, and ignores the order of statements and what
// constants rule out. Each procedure's own effects are found once. Those of all
// that it can reach are added when they are first asked for. That is quadratic at
// worst, so the work has a budget, after which every answer is "anything".
//
// The answers decide ticks, so they may never become sharper.
package effects

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/vm"
)

const budget = 1 << 21

// volatile is the registers that can change at any time.
const volatile vm.RegisterSet = 1<<vm.R | 1<<vm.T | 1<<vm.E | 1<<vm.M | 1<<vm.S

// Analysis holds the effects of a program's procedures.
type Analysis struct {
	program   *ast.Program
	hostOf    map[*ast.Symbol]*ast.Procedure // of each procedure and global label
	own       map[*ast.Procedure]*ownEffects
	summaries map[*ast.Procedure]*summary
	work      int
}

// ownEffects is what a procedure's own statements do.
type ownEffects struct {
	sets         []*ast.Symbol // global variables and arrays
	registers    vm.RegisterSet
	calls, jumps []*ast.Symbol
	jumpsToValue bool
}

// summary is what a procedure does together with all that it reaches.
type summary struct {
	// touches holds the variables and arrays that it sets, and the procedures that
	// it runs, which stand for their cells.
	touches   map[*ast.Symbol]bool
	registers vm.RegisterSet
	calls     bool // an ordinary procedure or a label
	anything  bool
}

// Of returns the analysis of a checked program.
func Of(program *ast.Program) *Analysis {
	a := &Analysis{
		program: program, hostOf: map[*ast.Symbol]*ast.Procedure{},
		own: map[*ast.Procedure]*ownEffects{}, summaries: map[*ast.Procedure]*summary{},
	}
	for _, stmt := range program.Body {
		if procedure, ok := stmt.(*ast.Procedure); ok {
			a.hostOf[procedure.Name.Symbol] = procedure
			for _, label := range ast.OwnLabels(procedure.Body) {
				a.hostOf[label.Symbol] = procedure
			}
		}
	}
	return a
}

// Changes reports whether the calls in an expression can change an operand: a
// number, a register, a variable, a cell or an element.
func (a *Analysis) Changes(e, operand ast.Expr) bool {
	if _, constant := ast.Constant(operand); constant {
		return false
	}
	return a.anyCall(e, func(s *summary) bool { return s.changes(operand) })
}

// Runs reports whether the calls in an expression can run a procedure.
func (a *Analysis) Runs(e ast.Expr, procedure *ast.Procedure) bool {
	return a.anyCall(e, func(s *summary) bool { return s.anything || s.touches[procedure.Name.Symbol] })
}

// Calls reports whether the copy of an inline procedure can make a real call.
func (a *Analysis) Calls(procedure *ast.Procedure) bool {
	s := a.summaryOf(procedure)
	return s.anything || s.calls
}

// Keeps reports whether an operand has the same value throughout a procedure, even
// if the handler interrupts it.
func (a *Analysis) Keeps(procedure *ast.Procedure, operand ast.Expr) bool {
	if a.summaryOf(procedure).changes(operand) {
		return false
	}
	// The interrupt saves the registers and the cells.
	name, ok := operand.(*ast.Name)
	if !ok || name.Symbol.Kind != ast.VariableSymbol || a.program.Handler == nil {
		return true
	}
	return !a.summaryOf(a.hostOf[a.program.Handler.Symbol]).changes(operand)
}

func (a *Analysis) anyCall(e ast.Expr, test func(*summary) bool) bool {
	if a.work > budget {
		return true
	}
	found := false
	ast.Inspect(e, func(e ast.Expr) {
		a.work++
		if call, ok := e.(*ast.Call); ok && !found {
			found = test(a.summaryOf(call.Name.Symbol.Procedure))
		}
	})
	return found
}

func (s *summary) changes(operand ast.Expr) bool {
	switch operand := operand.(type) {
	case *ast.Register:
		return operand.Register != vm.I && (s.anything || (s.registers | volatile).Has(operand.Register))
	case *ast.Element:
		return s.anything || s.touches[operand.Array.Symbol]
	case *ast.Name:
		symbol := operand.Symbol
		if symbol.Kind == ast.LocalSymbol && symbol.Owner == nil {
			return false // a value waits in it, and only its own statement uses it
		}
		return s.anything || s.touches[symbol] || s.touches[symbol.Owner]
	}
	return false
}

// visit is a procedure that a search has come to. A jump out of it matters only if
// a call lies on the way, since only then can a ret lead back.
type visit struct {
	procedure *ast.Procedure
	called    bool
}

func (a *Analysis) summaryOf(root *ast.Procedure) *summary {
	if known := a.summaries[root]; known != nil {
		return known
	}
	s := &summary{touches: map[*ast.Symbol]bool{}}
	a.summaries[root] = s
	seen := map[visit]bool{}
	for pending := []visit{{root, !root.Inline}}; len(pending) > 0 && !s.anything; {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !seen[v] {
			seen[v] = true
			pending = a.include(s, v, pending)
		}
	}
	return s
}

// include adds a procedure's own effects to a summary, and appends what it leads to.
func (a *Analysis) include(s *summary, v visit, pending []visit) []visit {
	own := a.ownEffects(v.procedure)
	a.work += 1 + len(own.sets) + len(own.calls) + len(own.jumps)
	s.anything = a.work > budget || v.called && own.jumpsToValue
	if s.anything {
		return pending
	}
	s.registers |= own.registers
	s.touches[v.procedure.Name.Symbol] = true
	for _, symbol := range own.sets {
		s.touches[symbol] = true
	}
	for _, callee := range own.calls {
		s.calls = s.calls || !callee.Inline()
		if host := a.hostOf[callee]; host != nil {
			pending = append(pending, visit{host, v.called || !callee.Inline()})
		} else {
			pending = append(pending, visit{v.procedure, true}) // a label of a repeat
		}
	}
	for i := 0; v.called && i < len(own.jumps); i++ {
		pending = append(pending, visit{a.hostOf[own.jumps[i]], true})
	}
	return pending
}
