package emit

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/vm"
)

// forEachBranch calls use with an expression. If the expression branches, it emits
// the branches and calls use in each with that branch's result, which saves the
// tick of passing the result through a temporary.
func (g *generator) forEachBranch(e ast.Expr, use func(ast.Expr)) {
	defer g.release(g.temporaries)
	choice := asChoice(e)
	if choice == nil {
		use(e)
		return
	}
	choice = g.shareOperands(choice)
	otherwise, end := g.newLabel(), g.newLabel()
	g.branch(choice.Condition, false, otherwise)
	g.forEachBranch(choice.Then, use)
	g.jump(end)
	g.place(otherwise)
	g.forEachBranch(choice.Else, use)
	g.place(end)
}

// asChoice returns an expression that branches as c ? a : b, and any other as nil.
func asChoice(e ast.Expr) *ast.Choice {
	if choice, ok := e.(*ast.Choice); ok {
		return choice
	}
	if !isCondition(e) {
		return nil
	}
	return &ast.Choice{Condition: e, Then: &ast.Number{Value: 1}, Else: &ast.Number{}}
}

// isCondition reports whether an expression gives 0 or 1 by jumping.
func isCondition(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Logical:
		return true
	case *ast.Binary:
		return ast.IsComparison(e.Op)
	}
	return false
}

// isSimple reports whether an expression is an operand that needs no work.
func isSimple(e ast.Expr) bool {
	_, done := e.(computed)
	return done || ast.IsSimple(e)
}

// isCopy reports whether storing an expression would leave the target as it is.
func (g *generator) isCopy(target value, e ast.Expr) bool {
	return isSimple(e) && g.operand(e) == target
}

// store writes an expression to a target. Only the last command on each path
// writes to it, so a handler never sees a value that is half worked out.
func (g *generator) store(target value, e ast.Expr) {
	g.forEachBranch(e, func(e ast.Expr) {
		switch e := e.(type) {
		case *ast.Negation:
			g.emit(vm.OpNegate, 0, target, g.operand(e.X), value{})
		case *ast.Binary:
			g.withOperands(e, func(a, b value) { g.emit(e.Op, 0, target, a, b) })
		default:
			if !g.isCopy(target, e) {
				g.emit(vm.OpMove, 0, target, g.operand(e), value{})
			}
		}
	})
}

// withOperands calls use with the operands of a binary expression, once for each branch
// of the last one that needs work.
func (g *generator) withOperands(e *ast.Binary, use func(a, b value)) {
	if isSimple(e.Y) {
		g.forEachBranch(e.X, func(x ast.Expr) { use(g.operand(x), g.operand(e.Y)) })
		return
	}
	defer g.release(g.temporaries)
	a := g.operand(e.X)
	if e.Op == vm.OpMultiply && ast.Same(e.X, e.Y) {
		use(a, a)
		return
	}
	g.forEachBranch(e.Y, func(y ast.Expr) { use(a, g.operand(y)) })
}

// branch jumps if an expression's truth is as given, and else goes on.
func (g *generator) branch(e ast.Expr, truth bool, to label) {
	switch e := e.(type) {
	case *ast.Logical:
		g.logical(e, truth, to)
		return
	case *ast.Choice:
		g.forEachBranch(e, func(e ast.Expr) { g.branch(e, truth, to) })
		return
	case *ast.Binary:
		if ast.IsComparison(e.Op) {
			g.compare(e, truth, to)
			return
		}
		if e.Op == vm.OpSubtract {
			g.compare(&ast.Binary{Op: vm.OpIfNotEqual, X: e.X, Y: e.Y}, truth, to)
			return
		}
	}
	g.compare(&ast.Binary{Op: vm.OpIfNotEqual, X: e, Y: &ast.Number{}}, truth, to)
}

func (g *generator) logical(e *ast.Logical, truth bool, to label) {
	if e.Or == truth {
		g.branch(e.X, truth, to)
		g.branch(e.Y, truth, to)
		return
	}
	decided := g.newLabel()
	g.branch(e.X, !truth, decided)
	g.branch(e.Y, truth, to)
	g.place(decided)
}

// compare emits a comparison even if it is of constants, as "if (@debug)" is, so
// that no warning calls either branch unreachable. The optimiser removes it.
func (g *generator) compare(e *ast.Binary, truth bool, to label) {
	op := e.Op
	if !truth {
		op = ast.Opposite(op)
	}
	g.withOperands(e, func(a, b value) { g.emit(op, to, value{}, a, b) })
}
