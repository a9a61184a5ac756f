package lint

import (
	"slices"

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
	before, _ := l.Predecessors()
	anyReturn := len(before) // an extra node keeps the number of edges linear
	before = append(before, nil)
	live := make([]registers, len(before))
	var pending []int
	for address := range l.Code {
		switch c := &l.Code[address]; c.Op {
		case vm.OpCall:
			// The way to the next command is through the callee.
			before[address+1][slices.Index(before[address+1], address)] = anyReturn
			before[c.To] = append(before[c.To], address)
		case vm.OpReturn:
			before[anyReturn] = append(before[anyReturn], address)
		}
		live[address] = l.readBy(&l.Code[address]) & radarRegisters
		if live[address] != 0 {
			pending = append(pending, address)
		}
	}
	for len(pending) > 0 {
		node := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, earlier := range before[node] {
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
