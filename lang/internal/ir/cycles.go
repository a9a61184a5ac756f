package ir

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/graph"
	"github.com/rw1g/rw1/vm"
)

// Cycles numbers the strongly connected components of the control flow graph, as it
// is while a call is under way: with edges into calls, and none that only an empty
// stack takes. No edge leaves a command that stop accepts.
//
// After the commands, the graph has a node for the labels in each array and one for
// the whole jump table, so that a jump through one table does not reach all others.
func (p *Program) Cycles(stop func(*Command) bool) []int {
	arrays, table := len(p.Code), len(p.Code)+len(p.Data.Arrays)
	contents, computed := p.arrayContents()
	return graph.Components(table+1, func(node int) []int {
		switch {
		case node == table:
			return p.JumpTable
		case node >= arrays && computed[node-arrays]:
			return []int{table}
		case node >= arrays:
			return p.addressesOf(contents[node-arrays])
		}
		switch c := &p.Code[node]; {
		case stop(c):
			return nil
		case c.Op == vm.OpCall:
			return []int{node + 1, c.To}
		case c.Op == vm.OpGotoValue && c.A.Indexed:
			return []int{arrays + int(c.A.Array)}
		case c.Op == vm.OpGotoValue:
			return []int{table}
		}
		return p.successorsWithinCall(node)
	})
}

// successorsWithinCall knows that S is not 0, so that "while (S) pop" does pop.
func (p *Program) successorsWithinCall(address int) []int {
	c := &p.Code[address]
	if c.A != (vm.Operand{Kind: vm.KindRegister, Value: int16(vm.S)}) || c.B != (vm.Operand{}) {
		return p.Successors(nil, address)
	}
	switch {
	case c.Op == vm.OpSwitch:
		next := []int{c.To}
		for _, way := range c.Cases {
			if way.High > 0 {
				next = append(next, way.To)
			}
		}
		return next
	case c.Flow() != vm.FlowBranch:
		return p.Successors(nil, address)
	case c.Op.Holds(1, 0):
		return []int{c.To}
	}
	return []int{address + 1}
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
