package ir

import (
	"slices"

	"github.com/rw1g/rw1/vm"
)

// FallsThrough reports whether the next command can run after this one, faults
// aside. A CALL is taken to return.
func (c *Command) FallsThrough() bool {
	return c.Op != vm.OpGoto && c.Op != vm.OpReturn && c.Op != vm.OpEnd && c.Op != vm.OpGotoValue
}

// Successors appends the addresses that can follow one within the same call.
// It leaves out those of a jump to a value, which are the whole JumpTable.
func (p *Program) Successors(list []int, address int) []int {
	command := &p.Code[address]
	if command.FallsThrough() {
		list = append(list, address+1)
	}
	switch {
	case command.Op == vm.OpEnd:
		list = append(list, p.Start)
	case command.Op.Jumps() && command.Op != vm.OpCall:
		list = append(list, command.To)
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
