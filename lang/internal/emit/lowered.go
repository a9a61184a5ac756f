package emit

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/ir"
	"github.com/rw1g/rw1/vm"
)

// step emits a statement that package lower made. It may be only a part of one that
// the author wrote, so a bad index leads to the end of that.
func (g *generator) step(step *ast.Step, end label) {
	g.origin, g.partial = step.Origin, step.OnFault != nil
	if g.partial {
		g.onBadIndex = step.OnFault.Index
	}
	g.statement(step.Stmt, end)
	g.origin, g.partial = nil, false
}

func (g *generator) loweredJump(s *ast.Jump) {
	if s.Condition == nil {
		g.jump(s.To.Index)
	} else {
		g.branch(s.Condition, s.Truth, s.To.Index)
	}
}

func (g *generator) dispatch(s *ast.Dispatch) {
	g.emit(vm.OpSwitch, s.Default.Index, value{}, g.operand(s.Value), value{})
	cases := make([]ir.Case, len(s.Ways))
	for i, way := range s.Ways {
		cases[i] = ir.Case{Low: way.Low, High: way.High, To: way.To.Index}
	}
	g.Code[len(g.Code)-1].Cases = cases
}

// within returns the innermost procedure with cells that the next command is in.
func (g *generator) within() *ast.Procedure {
	if inline := g.origin.Framed(); inline != nil {
		return inline
	}
	if g.procedure != nil && g.procedure.HasCells() {
		return g.procedure
	}
	return nil
}
