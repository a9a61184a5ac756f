package lower

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/bounds"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// While steps are laid out, any label is taken to be reachable, since a later jump
// may name it. Once all exist, a search of the whole program finds the rest of what
// constants rule out: loops of labels, and procedures that only such code calls.

// steps is the rest of a procedure from some step on.
type steps struct {
	body    []ast.Stmt
	reached []bool // of each
}

// search finds the steps that can be reached.
type search struct {
	placeOf []steps // by the label's Index, and empty if it was not laid out
	pending []*steps
	values  []*ast.Symbol // that no jump to a value has reached yet
}

// prune deletes the steps that can never run. Unused code and code that no constant
// made unreachable stay, for lint to warn of.
func (l *lowerer) prune(program *ast.Program, procedures []*ast.Procedure) {
	s := &search{placeOf: make([]steps, len(l.symbols.Labels)), values: l.symbols.Values}
	reached := make([][]bool, len(procedures))
	for p, procedure := range procedures {
		reached[p] = make([]bool, len(procedure.Body))
		s.placeOf[procedure.Name.Symbol.Index] = steps{procedure.Body, reached[p]}
		for i, stmt := range procedure.Body {
			here := steps{procedure.Body[i:], reached[p][i:]}
			if label, ok := stmt.(*ast.Step).Stmt.(*ast.Label); ok {
				s.placeOf[label.Symbol.Index] = here
			} else if l.stranded[stmt] {
				s.pending = append(s.pending, new(here))
			}
		}
	}
	for _, label := range l.symbols.Labels {
		if label == l.symbols.Start || label.Name != "" && len(label.Uses) == 0 {
			s.reach(label)
		}
	}
	if program.Handler != nil {
		s.reach(program.Handler.Symbol)
	}
	s.run()
	for p, procedure := range procedures {
		kept := procedure.Body[:0]
		for i, stmt := range procedure.Body {
			if _, label := stmt.(*ast.Step).Stmt.(*ast.Label); label || reached[p][i] {
				kept = append(kept, stmt)
			}
		}
		procedure.Body = kept
	}
}

func (s *search) reach(label *ast.Symbol) {
	if at := &s.placeOf[label.Index]; len(at.body) > 0 && !at.reached[0] {
		s.pending = append(s.pending, at)
	}
}

func (s *search) run() {
	for len(s.pending) > 0 {
		at := s.pending[len(s.pending)-1]
		s.pending = s.pending[:len(s.pending)-1]
		for i, goesOn := 0, true; goesOn && i < len(at.body) && !at.reached[i]; i++ {
			at.reached[i] = true
			goesOn = s.visit(at.body[i].(*ast.Step))
		}
	}
}

// visit reaches the labels that a step names, and reports whether the next can follow.
func (s *search) visit(step *ast.Step) bool {
	if step.OnFault != nil {
		s.reach(step.OnFault)
	}
	goesOn := true
	switch stmt := step.Stmt.(type) {
	case *ast.Jump:
		s.reach(stmt.To)
		goesOn = stmt.Condition != nil
	case *ast.Dispatch:
		s.reach(stmt.Default)
		for _, way := range stmt.Ways {
			s.reach(way.To)
		}
		goesOn = false
	case *ast.Command:
		goesOn = s.visitCommand(stmt)
	}
	return goesOn || step.OnFault == nil && mayFault(step.Stmt)
}

func (s *search) visitCommand(command *ast.Command) (goesOn bool) {
	if command.Label != nil {
		s.reach(command.Label.Symbol)
	}
	flow := command.Op.Effects().Flow
	if flow == vm.FlowValue {
		for _, label := range s.values {
			s.reach(label)
		}
		s.values = nil
	}
	return flow != vm.FlowJump && flow != vm.FlowReturn
}

// reporter adds to each error the use of the inline procedure that it arose in.
type reporter struct {
	report *source.Report
	origin *ast.Expansion
}

func (r reporter) Errorf(at source.Span, format string, args ...any) *source.Problem {
	return r.origin.Report(r.report.Errorf, at, format, args...)
}

func judge(body []ast.Stmt, report *source.Report) {
	r := &reporter{report: report}
	ast.Walk(body, func(stmt ast.Stmt) {
		if step, ok := stmt.(*ast.Step); ok {
			r.origin = step.Origin
			bounds.Statement(step.Stmt, r)
		}
	})
}
