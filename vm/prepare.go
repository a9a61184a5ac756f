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

// runFree runs a free command whose outcome depends on the state. It reports false,
// and leaves the command to Next, if it would end the turn or is not one of these.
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
	switch value := m.memory[a]; c.op {
	case OpSwitch:
		m.next = m.chosenCase(c, value)
		return isFreeCase(value)
	case OpGotoValue:
		return !m.gotoValue(value).Occurred()
	case OpCheckIndex:
		return within(value, m.memory[b])
	}
	return false
}
