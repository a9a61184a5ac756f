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
// After the commands, the graph has a node for the labels that each array and each
// variable can hold, and one for the whole jump table. So a jump through one table
// does not reach the labels of all the others.
func (p *Program) Cycles(stop func(*Command) bool) []int {
	holders := p.labelHolders()
	first, table := len(p.Code), len(p.Code)+len(holders)
	return graph.Components(table+1, func(node int) []int {
		switch {
		case node == table:
			return p.JumpTable
		case node >= first && holders[node-first].computed:
			return []int{table}
		case node >= first:
			return p.addressesOf(holders[node-first].constants...)
		}
		c := &p.Code[node]
		switch holder, held := p.holderOf(c.A); {
		case stop(c):
			return nil
		case c.Op == vm.OpCall:
			return []int{node + 1, c.To}
		case c.Op != vm.OpGotoValue:
			return p.successorsWithinCall(node)
		case held:
			return []int{first + holder}
		case c.A.Kind == vm.KindNumber:
			return p.addressesOf(c.A.Value)
		}
		return []int{table}
	})
}

// successorsWithinCall knows that S is not 0, so that "while (S) pop" does pop.
func (p *Program) successorsWithinCall(address int) []int {
	c, depth := &p.Code[address], vm.Operand{Kind: vm.KindRegister, Value: int16(vm.S)}
	switch {
	case c.Op == vm.OpSwitch && c.A == depth:
		return c.casesWithinCall()
	case c.Flow() != vm.FlowBranch:
	case c.A == depth && IsNumber(c.B):
		return c.branchesWithinCall(address, func(s int16) bool { return c.Op.Holds(s, c.B.Value) })
	case c.B == depth && IsNumber(c.A):
		return c.branchesWithinCall(address, func(s int16) bool { return c.Op.Holds(c.A.Value, s) })
	}
	return p.Successors(nil, address)
}

func (c *Command) casesWithinCall() (next []int) {
	covered := 0
	for _, way := range c.Cases {
		if depths := int(min(way.High, vm.StackSize)) - int(max(way.Low, 1)) + 1; depths > 0 {
			next = append(next, way.To)
			covered += depths
		}
	}
	if covered < vm.StackSize {
		next = append(next, c.To)
	}
	return next
}

func (c *Command) branchesWithinCall(address int, jumps func(depth int16) bool) []int {
	for depth := int16(2); depth <= vm.StackSize; depth++ {
		if jumps(depth) != jumps(1) {
			return []int{address + 1, c.To}
		}
	}
	if jumps(1) {
		return []int{c.To}
	}
	return []int{address + 1}
}

// holder is what an array or a variable can hold.
type holder struct {
	constants []int16
	computed  bool // so it can hold anything
}

// holderOf numbers the arrays and then the variables.
func (p *Program) holderOf(o vm.Operand) (index int, ok bool) {
	if o.Indexed {
		return int(o.Array), true
	}
	return len(p.Data.Arrays) + int(o.Value), o.Kind == vm.KindVariable
}

func (p *Program) labelHolders() []holder {
	holders := make([]holder, len(p.Data.Arrays)+len(p.Data.Variables))
	for i, array := range p.Data.Arrays {
		holders[i].constants = slices.Clip(array.Initial)
	}
	for _, c := range p.Code {
		switch i, held := p.holderOf(c.Dst); {
		case !held:
		case c.Op == vm.OpFill:
			holders[i].constants = append(holders[i].constants, p.Data.Lists[c.Data]...)
		case c.Op == vm.OpMove && IsNumber(c.A):
			holders[i].constants = append(holders[i].constants, c.A.Value)
		default:
			holders[i].computed = true
		}
	}
	return holders
}

func (p *Program) addressesOf(values ...int16) (addresses []int) {
	for _, value := range values {
		if entry := int(value) - vm.FirstLabelValue; 0 <= entry && entry < len(p.JumpTable) {
			addresses = append(addresses, p.JumpTable[entry])
		}
	}
	return addresses
}
