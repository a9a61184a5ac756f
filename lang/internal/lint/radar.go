package lint

import (
	"slices"

	"github.com/rw1g/rw1/lang/internal/ir"
	"github.com/rw1g/rw1/vm"
)

// registers is a set, with one bit for each vm.Register.
type registers uint16

const radarRegisters registers = 1<<vm.X | 1<<vm.Y | 1<<vm.D | 1<<vm.N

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
			l.report.Warnf(c.Span, "this RADAR costs 1 energy, and its result is never read").
				Hintf("an eye, SPY or the next RADAR overwrites X, Y, D and N: use or copy them first")
		}
	}
}

// liveRegisters returns, for each address, the radar's registers that may be
// read from there on before they are set. Any RET may return to any CALL.
func (l *linter) liveRegisters() []registers {
	// Two extra nodes keep the number of edges linear.
	anyReturn, anyValue := len(l.Code), len(l.Code)+1
	before := append(l.predecessors(), nil, nil)
	for _, address := range l.JumpTable {
		before[address] = append(before[address], anyValue)
	}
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
		case vm.OpGotoValue:
			before[anyValue] = append(before[anyValue], address)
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
	return l.readBy(c)&(1<<register) != 0
}

func (l *linter) readBy(c *ir.Command) registers {
	read := registerIn(c.A) | registerIn(c.B)
	if c.Dst.Indexed {
		read |= registerIn(c.Dst)
	}
	switch c.Op {
	case vm.OpShot:
		return ^registers(0)
	case vm.OpSayValues:
		for _, value := range l.Data.Templates[c.Data].Values {
			read |= registerIn(value)
		}
	}
	return read
}

// overwrittenBy returns the radar's registers that a command is sure to overwrite.
func (l *linter) overwrittenBy(c *ir.Command) registers {
	switch device, _ := l.device(c); {
	case c.Op == vm.OpRadar, c.Op == vm.OpSpy, device == vm.Eye:
		return radarRegisters
	case c.Op == vm.OpReceive:
		return 1 << vm.N
	case c.Dst.Indexed:
		return 0
	}
	return registerIn(c.Dst)
}
