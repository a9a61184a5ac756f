package lint

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/graph"
	"github.com/rw1g/rw1/lang/internal/ir"
	"github.com/rw1g/rw1/vm"
)

type registers = vm.RegisterSet

var radarRegisters = vm.OpRadar.Effects().Sets

// blindRadars warns of a RADAR for a constant type that it never finds.
func (l *linter) blindRadars() {
	const stone, friend = 2, 7
	for address := range l.Code {
		c := &l.Code[address]
		if c.Op == vm.OpRadar && ir.IsNumber(c.A) && (c.A.Value < stone || c.A.Value > friend) && l.reachable[address] {
			l.warnf(c, "this RADAR costs 1 energy, and never finds the type %d", c.A.Value).
				Hintf("it finds the types %d to %d; an eye sees walls", stone, friend)
		}
	}
}

// wastedRadars warns of a RADAR whose registers no path reads.
func (l *linter) wastedRadars() {
	if !slices.ContainsFunc(l.Code, func(c ir.Command) bool { return c.Op == vm.OpRadar }) {
		return
	}
	live := l.liveRegisters()
	var byHandler registers
	if l.Handler != ir.NoHandler {
		byHandler = live[l.Handler] &^ (1 << vm.N) // the interrupt sets N itself
	}
	for address, c := range l.Code {
		if c.Op == vm.OpRadar && l.reachable[address] && live[address+1]|byHandler == 0 {
			l.warnf(&c, "this RADAR costs 1 energy, and its result is never read").
				Hintf("an eye, SPY or the next RADAR overwrites X, Y, D and N: use or copy them first")
		}
	}
}

// liveRegisters returns, for each address, the radar's registers that may be
// read from there on before they are set. Any RET may return to any CALL.
func (l *linter) liveRegisters() []registers {
	anyReturn := len(l.Code) + 1 // an extra node keeps the number of edges linear
	live := make([]registers, anyReturn+1)
	before := graph.Reverse(len(live), func(yield func(from, to int) bool) {
		for from, to := range l.Edges {
			// The way from a call to the next command is through the callee.
			if from < len(l.Code) && l.Code[from].Op == vm.OpCall {
				if !yield(from, l.Code[from].To) {
					return
				}
				from = anyReturn
			}
			if !yield(from, to) {
				return
			}
		}
		for address := range l.Code {
			if l.Code[address].Op == vm.OpReturn && !yield(address, anyReturn) {
				return
			}
		}
	})
	var pending []int
	for address := range l.Code {
		live[address] = l.readBy(&l.Code[address]) & radarRegisters
		if live[address] != 0 {
			pending = append(pending, address)
		}
	}
	for len(pending) > 0 {
		node := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for earlier := range before.Of(node) {
			more := live[node] &^ live[earlier]
			if earlier < len(l.Code) {
				more &^= l.overwrittenBy(&l.Code[earlier])
			}
			if more != 0 {
				live[earlier] |= more
				pending = append(pending, earlier)
			}
		}
	}
	return live
}

func registerIn(o vm.Operand) registers {
	if o.Kind != vm.KindRegister {
		return 0
	}
	return 1 << o.Value
}

func (l *linter) reads(c *ir.Command, register vm.Register) bool {
	return l.readBy(c).Has(register)
}

func (l *linter) readBy(c *ir.Command) registers {
	read := registerIn(c.A) | registerIn(c.B) | c.Op.Effects().Reads
	if c.Dst.Indexed {
		read |= registerIn(c.Dst)
	}
	if c.Op == vm.OpSayValues {
		for _, value := range l.Data.Templates[c.Data].Values {
			read |= registerIn(value)
		}
	}
	return read
}

// overwrittenBy returns the registers that a command is sure to overwrite.
func (l *linter) overwrittenBy(c *ir.Command) registers {
	effects := c.Op.Effects()
	switch device, _ := l.device(c); {
	case device == vm.Eye:
		return effects.MaySet
	case effects.Sets != 0, c.Dst.Indexed:
		return effects.Sets
	}
	return registerIn(c.Dst)
}
