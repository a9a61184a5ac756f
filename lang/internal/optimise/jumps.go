// Package optimise removes redundant jumps from a 2.0 program.
//
// A GOTO takes no tick, but a turn has room for only nine free commands before
// its full one, and nested statements end in chains of them.
//
// [Jumps] changes an ir.Program in place. It first turns each comparison of two
// constants into a GOTO. Then, for a fixed number of rounds, it threads jumps, so
// that a jump to a GOTO goes to the end of the chain, and deletes each GOTO that
// nothing reaches, that leads to the next command, or that the comparison before
// it can take over by being inverted.
//
// A chain of GOTOs may be an endless loop, which has to stay one. A GOTO after a
// RET or a jump to a value can be reached, since those go on to the next command
// when they fault. And the result decides a robot's timing and fingerprint, so
// even a further round could change how existing robots play.
package optimise

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/ir"
	"github.com/rw1g/rw1/vm"
)

// rounds is fixed, and not "until nothing changes", to keep the time linear.
const rounds = 3

// Jumps removes the jumps that a program can do without. Other code stays even
// if it can never run, so that a profile can say so.
func Jumps(p *ir.Program) {
	foldConstantTests(p)
	for range rounds {
		threadJumps(p)
		if redundant := redundantJumps(p); slices.Contains(redundant, true) {
			remove(p, redundant)
		}
	}
}

func foldConstantTests(p *ir.Program) {
	for address := range p.Code {
		if c := &p.Code[address]; ast.IsComparison(c.Op) && ir.IsNumber(c.A) && ir.IsNumber(c.B) {
			if !c.Op.Holds(c.A.Value, c.B.Value) {
				c.To = address + 1
			}
			c.Instruction = vm.Instruction{Op: vm.OpGoto}
		}
	}
}

// threadJumps points each jump to a GOTO at where that one ends up.
func threadJumps(p *ir.Program) {
	seen := make([]bool, len(p.Code))
	var chain []int
	for address := range p.Code {
		end := address
		chain = chain[:0]
		for p.Code[end].Op == vm.OpGoto && !seen[end] {
			seen[end] = true
			chain = append(chain, end)
			end = p.Code[end].To
		}
		if p.Code[end].Op == vm.OpGoto {
			end = p.Code[end].To // already threaded, or part of an endless loop
		}
		for _, link := range chain {
			p.Code[link].To = end
		}
	}
	for address := range p.Code {
		c := &p.Code[address]
		for target := range c.Targets {
			if c.Op != vm.OpCall && p.Code[*target].Op == vm.OpGoto {
				*target = p.Code[*target].To
			}
		}
	}
}

// redundantJumps marks the GOTOs that nothing reaches, that lead to the next
// command, or that the test before them can take over.
func redundantJumps(p *ir.Program) []bool {
	isTarget := jumpTargets(p)
	redundant := make([]bool, len(p.Code))
	var previous *ir.Command // the last one that stays
	for address := range p.Code {
		c := &p.Code[address]
		// After a fault, a RET or a jump to a value goes on to the next command.
		unreachable := !isTarget[address] && previous != nil && (previous.Op == vm.OpGoto || previous.Op == vm.OpEnd || previous.Op == vm.OpSwitch)
		switch {
		case c.Op != vm.OpGoto:
		case c.To == address+1:
			redundant[address] = true
			isTarget[address+1] = isTarget[address+1] || isTarget[address]
		case unreachable:
			redundant[address] = true
		case !isTarget[address] && previous != nil && ast.IsComparison(previous.Op) && previous.To == address+1:
			previous.Op, previous.To = ast.Opposite(previous.Op), c.To
			redundant[address] = true
		}
		if !redundant[address] {
			previous = c
		}
	}
	return redundant
}

func jumpTargets(p *ir.Program) []bool {
	isTarget := make([]bool, len(p.Code))
	for _, address := range append(p.Entries(), p.JumpTable...) {
		isTarget[address] = true
	}
	for address := range p.Code {
		for target := range p.Code[address].Targets {
			isTarget[*target] = true
		}
	}
	return isTarget
}

// remove deletes commands. What pointed to one points to the next that stays.
func remove(p *ir.Program, redundant []bool) {
	moved, kept := make([]int, len(p.Code)), p.Code[:0]
	for address := range p.Code {
		moved[address] = len(kept)
		if !redundant[address] {
			kept = append(kept, p.Code[address])
		}
	}
	p.Code = kept
	p.Relocate(func(address int) int { return moved[address] })
}
