package ir

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/graph"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// ReportRecursion reports each call that lies on a cycle of the control flow graph,
// if it enters a procedure that has cells or is made from within one. The second
// run would overwrite the cells of the first.
//
// It looks at commands because a jump can lead from one procedure into another. A
// POP abandons a call, so no cycle goes through one.
func (p *Program) ReportRecursion(report *source.Report) {
	entered := map[int]*ast.Procedure{}
	for _, label := range p.Labels {
		if label.Procedure != nil && label.Procedure.HasCells() {
			entered[label.Address] = label.Procedure
		}
	}
	component := graph.Components(len(p.Code)+len(p.Data.Arrays)+1, p.callGraph())
	for address, c := range p.Code {
		if c.Op != vm.OpCall || component[address] != component[c.To] {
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

// callGraph returns the edges of the graph. After the commands it has a node for
// the labels in each array, and one for the whole jump table.
func (p *Program) callGraph() func(node int) []int {
	arrays, table := len(p.Code), len(p.Code)+len(p.Data.Arrays)
	contents, computed := p.arrayContents()
	return func(node int) []int {
		switch {
		case node == table:
			return p.JumpTable
		case node >= arrays && computed[node-arrays]:
			return []int{table}
		case node >= arrays:
			return p.addressesOf(contents[node-arrays])
		}
		switch c := &p.Code[node]; {
		case c.Op == vm.OpPop:
			return nil
		case c.Op == vm.OpCall:
			return []int{node + 1, c.To}
		case c.Op == vm.OpGotoValue && c.A.Indexed:
			return []int{arrays + int(c.A.Array)}
		case c.Op == vm.OpGotoValue:
			return []int{table}
		}
		return p.Successors(nil, node)
	}
}

// arrayContents returns the values of each array's initialisers, and whether
// anything else writes to it.
func (p *Program) arrayContents() (contents [][]int16, computed []bool) {
	contents, computed = make([][]int16, len(p.Data.Arrays)), make([]bool, len(p.Data.Arrays))
	for i, array := range p.Data.Arrays {
		contents[i] = slices.Clip(array.Initial)
	}
	for _, c := range p.Code {
		if c.Op == vm.OpFill {
			contents[c.Dst.Array] = append(contents[c.Dst.Array], p.Data.Lists[c.Data]...)
		} else if c.Dst.Indexed {
			computed[c.Dst.Array] = true
		}
	}
	return contents, computed
}

func (p *Program) addressesOf(values []int16) (addresses []int) {
	for _, value := range values {
		if entry := int(value) - vm.FirstLabelValue; 0 <= entry && entry < len(p.JumpTable) {
			addresses = append(addresses, p.JumpTable[entry])
		}
	}
	return addresses
}
