// Package optimise tidies the jumps of a 2.0 program.
//
// A GOTO takes no tick, but a turn has room for only nine free commands before
// its full one, and nested statements end in chains of them.
package optimise

import (
	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/ir"
	"github.com/rw1g/rw1/vm"
)

// rounds is fixed, and not "until nothing changes", to keep the time linear.
const rounds = 3

// Jumps removes the jumps that a program can do without. Other code stays even
// if it can never run, so that a profile can say so.
func Jumps(p *ir.Program) {
	decideConstantTests(p)
	for range rounds {
		shortenChains(p)
		remove(p, needlessJumps(p))
	}
}

func decideConstantTests(p *ir.Program) {
	constant := func(o vm.Operand) bool { return o.Kind == vm.KindNumber && !o.Indexed }
	for address := range p.Code {
		if c := &p.Code[address]; ast.IsComparison(c.Op) && constant(c.A) && constant(c.B) {
			if !c.Op.Holds(c.A.Value, c.B.Value) {
				c.To = address + 1
			}
			c.Instruction = vm.Instruction{Op: vm.OpGoto}
		}
	}
}

// shortenChains points each jump to a GOTO at where that one ends up.
func shortenChains(p *ir.Program) {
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
			end = p.Code[end].To // already shortened, or part of an endless loop
		}
		for _, link := range chain {
			p.Code[link].To = end
		}
	}
	for address := range p.Code {
		if c := &p.Code[address]; c.Op.Jumps() && c.Op != vm.OpCall && p.Code[c.To].Op == vm.OpGoto {
			c.To = p.Code[c.To].To
		}
	}
}

// needlessJumps marks the GOTOs that nothing reaches, that lead to the next
// command, or that the test before them can take over.
func needlessJumps(p *ir.Program) []bool {
	entered := jumpedTo(p)
	needless := make([]bool, len(p.Code))
	var previous *ir.Command // the last one that stays
	for address := range p.Code {
		c := &p.Code[address]
		// After a fault, a RET or a jump to a value goes on to the next command.
		orphan := !entered[address] && previous != nil && (previous.Op == vm.OpGoto || previous.Op == vm.OpEnd)
		switch {
		case c.Op != vm.OpGoto:
		case c.To == address+1:
			needless[address] = true
			entered[address+1] = entered[address+1] || entered[address]
		case orphan:
			needless[address] = true
		case !entered[address] && previous != nil && ast.IsComparison(previous.Op) && previous.To == address+1:
			previous.Op, previous.To = ast.Opposite(previous.Op), c.To
			needless[address] = true
		}
		if !needless[address] {
			previous = c
		}
	}
	return needless
}

func jumpedTo(p *ir.Program) []bool {
	entered := make([]bool, len(p.Code))
	for _, address := range append(p.Entries(), p.JumpTable...) {
		entered[address] = true
	}
	for _, c := range p.Code {
		if c.Op.Jumps() {
			entered[c.To] = true
		}
	}
	return entered
}

// remove deletes commands. What pointed to one points to the next that stays.
func remove(p *ir.Program, needless []bool) {
	moved, kept := make([]int, len(p.Code)), p.Code[:0]
	for address, c := range p.Code {
		moved[address] = len(kept)
		if !needless[address] {
			kept = append(kept, c)
		}
	}
	p.Code = kept
	p.Relocate(func(address int) int { return moved[address] })
}
