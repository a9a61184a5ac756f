package lower

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/fold"
	"github.com/rw1g/rw1/vm"
)

// branch jumps if an expression's truth is as given, and else goes on.
func (l *lowerer) branch(condition ast.Expr, truth bool, to *ast.Symbol) {
	l.deliver(condition, func(value ast.Expr) { l.jumpIf(value, truth, to) })
}

func (l *lowerer) ifStatement(s *ast.If) {
	l.either(s.Condition, func() { l.statements(s.Then) }, func() { l.statements(s.Else) })
}

// either lays out two alternatives, of which a condition chooses.
func (l *lowerer) either(condition ast.Expr, then, otherwise func()) {
	second, end := l.newLabel(), l.newLabel()
	l.branch(condition, false, second)
	then()
	l.jump(end)
	l.place(second)
	otherwise()
	l.place(end)
}

// loop lays out the test before the body, so that it is known by then whether the
// body can run.
func (l *lowerer) loop(s *ast.Loop) {
	top, body, next, end := l.newLabel(), l.newLabel(), l.newLabel(), l.newLabel()
	l.statements(s.Init)
	if l.dropping() && !l.contents.labels[s] {
		return
	}
	endless := s.Condition == nil || isTrue(s.Condition)
	testsFirst := !s.BodyFirst && !endless
	if testsFirst && !l.contents.calls[s.Condition] && l.known != nil {
		l.enterLoop(l.folded(s.Condition), body, end)
	}
	l.placeRevisited(top)
	if testsFirst {
		l.branch(s.Condition, false, end)
	}
	l.place(body)
	outer := l.context
	l.breakTo, l.continueTo = end, next
	l.statements(s.Body)
	l.context = outer
	l.place(next)
	l.statements(s.Post)
	if testsFirst || endless {
		l.jump(top)
	} else if l.live {
		l.branch(s.Condition, true, top)
	}
	l.place(end)
}

// enterLoop jumps past the first test if that is known to hold. One that is known to
// fail takes its tick, as it does without extensions, and rules out the body.
func (l *lowerer) enterLoop(condition ast.Expr, body, end *ast.Symbol) {
	switch value, constant := ast.Constant(fold.Expr(condition, l.known)); {
	case !constant:
	case value != 0:
		l.jump(body)
	default:
		l.jumpIf(condition, false, end)
		l.jump(end)
	}
}

// isTrue reports whether a condition is written as a number other than 0.
func isTrue(condition ast.Expr) bool {
	value, _ := ast.Constant(condition)
	return value != 0
}

func (l *lowerer) breakStatement(s *ast.Break) {
	if s.Continue {
		l.writtenJump(l.continueTo)
	} else {
		l.writtenJump(l.breakTo)
	}
}

// returnStatement takes nil for a ret or a bare return.
func (l *lowerer) returnStatement(value ast.Expr) {
	switch {
	case value != nil:
		l.deliver(value, l.result)
	case l.result != nil:
		l.result(&ast.Number{Span: l.at})
	}
	if l.returnTo != nil {
		l.jumpFrom(l.at, l.returnTo)
		return
	}
	l.emit(&ast.Command{Span: l.at, Op: vm.OpReturn})
	l.live = false
}
