package ir

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/graph"
	"github.com/rw1g/rw1/vm"
)

// Flow returns the flow of the command's operation.
func (c *Command) Flow() vm.Flow { return c.Op.Effects().Flow }

// Successors appends the addresses that can follow one within the same call, which
// a CALL is taken to return to. It leaves out those of a jump to a value, which are
// the whole JumpTable.
func (p *Program) Successors(list []int, address int) []int {
	switch command := &p.Code[address]; command.Flow() {
	case vm.FlowNext, vm.FlowCall:
		list = append(list, address+1)
	case vm.FlowBranch, vm.FlowCheck:
		list = append(list, address+1, command.To)
	case vm.FlowJump, vm.FlowSwitch:
		for target := range command.Targets {
			list = append(list, *target)
		}
	case vm.FlowRestart:
		list = append(list, p.Start)
	}
	return list
}

// Traversal says which edges [Program.Reach] follows.
type Traversal struct {
	IntoCalls bool
	Stop      func(*Command) bool // is reached, but leads nowhere; may be nil
}

// Reach marks the addresses that can be reached from these.
func (p *Program) Reach(traversal Traversal, from ...int) []bool {
	reached, pending, table := make([]bool, len(p.Code)), slices.Clone(from), p.JumpTable
	for len(pending) > 0 {
		address := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if reached[address] {
			continue
		}
		reached[address] = true
		command := &p.Code[address]
		if traversal.Stop != nil && traversal.Stop(command) {
			continue
		}
		pending = p.Successors(pending, address)
		switch {
		case command.Op == vm.OpCall && traversal.IntoCalls:
			pending = append(pending, command.To)
		case command.Op == vm.OpGotoValue:
			pending = append(pending, table...)
			table = nil // every such jump has the same targets, so once is enough
		}
	}
	return reached
}

// Entries returns where a robot can start: START, and the handler.
func (p *Program) Entries() []int {
	if p.Handler == NoHandler {
		return []int{p.Start}
	}
	return []int{p.Start, p.Handler}
}

// Called returns the addresses that are entered with a return address pushed.
func (p *Program) Called() []int {
	called := p.Entries()[1:]
	for _, command := range p.Code {
		if command.Op == vm.OpCall {
			called = append(called, command.To)
		}
	}
	return called
}

// CanReturn marks the addresses that lead to a RET. A jump to a value does if any
// label that is a value does.
func (p *Program) CanReturn() []bool {
	anyValue := len(p.Code)
	marked := make([]bool, anyValue+1)
	var pending []int
	for address := range p.Code {
		if p.Code[address].Flow() == vm.FlowReturn {
			pending = append(pending, address)
		}
	}
	if len(pending) == 0 {
		return marked
	}
	before := graph.Reverse(len(marked), p.Edges)
	for len(pending) > 0 {
		node := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		// After a POP, a RET would leave the caller and not come back to it.
		if !marked[node] && (node == anyValue || p.Code[node].Op != vm.OpPop) {
			marked[node] = true
			pending = slices.AppendSeq(pending, before.Of(node))
		}
	}
	return marked
}

// Edges yields the edges of [Program.Successors], for every address. One more node,
// numbered len(p.Code), stands between all the jumps to a value and the whole
// JumpTable, which keeps the number of edges linear.
func (p *Program) Edges(yield func(from, to int) bool) {
	anyValue := len(p.Code)
	var after []int
	for address := range p.Code {
		after = p.Successors(after[:0], address)
		if p.Code[address].Flow() == vm.FlowValue {
			after = append(after, anyValue)
		}
		for _, next := range after {
			if !yield(address, next) {
				return
			}
		}
	}
	for _, address := range p.JumpTable {
		if !yield(anyValue, address) {
			return
		}
	}
}
