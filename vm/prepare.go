package vm

// Prepare does what comes first in a turn whose deed is DeedPrepare: it draws R,
// and runs the free commands that depend on the state. It returns what is then
// left for the caller, which is never DeedPrepare.
func (l *Lockstep) Prepare(index, tick int) (Deed, int16) {
	m, p, commands := l.cold[index].machine, l.lanes[index].plan, uint8(0)
	m.page[T] = int16(tick)
	for p.deed == DeedPrepare && commands+p.jumps < TurnLength {
		c := &m.image.commands[p.last]
		if c.random {
			m.page[R] = m.random(int16(tick))
		}
		if !c.op.Free() {
			l.lanes[index].plan = p
			return DeedNone, 0
		}
		m.next = p.last + 1
		if !m.runFree(c) {
			break
		}
		commands += p.jumps + 1
		p = &m.image.plans[m.next]
	}
	l.lanes[index].plan = p
	if p.deed == DeedPrepare || p.deed == DeedTurn || commands+p.jumps >= TurnLength {
		return DeedTurn, int16(commands)
	}
	return p.deed, p.operand
}

// runFree runs a CALL, RET, jump to a value or index check. If that would fault
// it reports false, and leaves the fault for Next to find.
func (m *Machine) runFree(c *command) bool {
	switch c.op {
	case OpCall:
		return !m.call(c.target).Occurred()
	case OpReturn:
		return !m.ret().Occurred()
	}
	a, aInRange := c.a.selected(m.memory)
	b, bInRange := c.b.selected(m.memory)
	if !aInRange || !bInRange {
		return false
	}
	if c.op == OpGotoValue {
		return !m.gotoValue(m.memory[a]).Occurred()
	}
	return within(m.memory[a], m.memory[b])
}
