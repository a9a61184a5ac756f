package emit

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/fold"
	"github.com/rw1g/rw1/vm"
)

// This is the only common subexpression elimination. The macros @abs, @max, @min
// and @sqr name an argument twice. Working it out once saves ticks, and keeps
// @abs(R - 500) from reading R in two of them.

// computed is an expression that has been worked out already.
type computed struct {
	ast.Expr
	value value
}

// shareOperands returns a choice in which each operand of its comparison that
// comes again as a result, or as its negation, has been worked out.
func (g *generator) shareOperands(original *ast.Choice) *ast.Choice {
	comparison, ok := original.Condition.(*ast.Binary)
	if !ok || !ast.IsComparison(comparison.Op) {
		return original
	}
	choice, test := *original, *comparison
	choice.Condition = &test
	for _, operand := range [...]*ast.Expr{&test.X, &test.Y} {
		e := *operand
		if isSimple(e) && !isRandom(e) {
			continue
		}
		for _, result := range [...]*ast.Expr{&choice.Then, &choice.Else} {
			if ast.Same(*result, e) {
				*result = g.compute(operand)
			} else if ast.Same(*result, fold.Negation(e.Where(), e)) {
				*result = &ast.Negation{X: g.compute(operand)}
			}
		}
	}
	return &choice
}

// compute replaces an expression by its value, unless that has been done.
func (g *generator) compute(e *ast.Expr) ast.Expr {
	if isRandom(*e) {
		*e = computed{*e, g.inTemporary(*e)}
	} else {
		*e = computed{*e, g.operand(*e)}
	}
	return *e
}

func isRandom(e ast.Expr) bool {
	register, ok := e.(*ast.Register)
	return ok && register.Register == vm.R
}
