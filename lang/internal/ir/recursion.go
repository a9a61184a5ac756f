package ir

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// ReportRecursion reports each call that lies on a cycle of the control flow graph,
// if it enters a procedure that has cells or is made from within one. The second
// run would overwrite the cells of the first.
//
// It looks at commands because a jump can lead from one procedure into another. A
// POP abandons a call, so no cycle goes through one, and a call that can never return
// has no use for the first run's cells.
func (p *Program) ReportRecursion(report *source.Report) {
	entered := map[int]*ast.Procedure{}
	for _, label := range p.Labels {
		if label.Procedure != nil && label.Procedure.HasCells() {
			entered[label.Address] = label.Procedure
		}
	}
	involvesCells := func(c Command) bool { return c.Op == vm.OpCall && (c.Within != nil || entered[c.To] != nil) }
	if !slices.ContainsFunc(p.Code, involvesCells) {
		return
	}
	component := p.Cycles(func(c *Command) bool { return c.Op == vm.OpPop })
	returns := p.CanReturn()
	for address, c := range p.Code {
		if c.Op != vm.OpCall || component[address] != component[c.To] || !returns[c.To] {
			continue
		}
		procedure := entered[c.To]
		if procedure == nil {
			procedure = c.Within
		}
		if procedure != nil {
			c.Origin.Report(report.Errorf, c.Span, "this is recursion through %s, which has parameters, locals or a result", source.Short(procedure.Name.Text)).
				Hintf("a procedure has only one set of them: use a loop, and leave a procedure by returning or with pop")
		}
	}
}
