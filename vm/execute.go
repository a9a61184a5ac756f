package vm

// Action is a command as the machine leaves it. Unless it faulted, the caller
// carries out those that touch the world: OpStep, OpAct, OpRadar, OpSpy, OpSay,
// OpSayValues, OpTest, OpSend, OpReceive, OpPrint and OpDump. The rest are done.
type Action struct {
	Op    Op
	A, B  int16 // the values of the operands
	Fault Fault
}

// EndsTurn reports whether the command was a full one, or faulted.
func (a Action) EndsTurn() bool {
	return !a.Op.Free() || a.Fault.Occurred() || a.Op == OpSwitch && !isFreeCase(a.A)
}

// Next runs one command.
func (m *Machine) Next() Action {
	c := &m.image.commands[m.next]
	m.current = m.next
	m.next++
	if c.random {
		m.page[R] = m.random(m.page[T])
	}
	dst, a, b := c.dst.cell, c.a.cell, c.b.cell
	if c.indexed {
		var fault Fault
		dst, a, b, fault = m.selectElements(c)
		if fault.Occurred() {
			return Action{Op: c.op, Fault: fault}
		}
	}
	action := Action{Op: c.op, A: m.memory[a], B: m.memory[b]}
	action.Fault = m.execute(c, dst, action.A, action.B)
	return action
}

// selectElements returns the cells that a command's operands stand for now.
func (m *Machine) selectElements(c *command) (dst, a, b cell, fault Fault) {
	dst, dstIn := c.dst.selected(m.memory)
	a, aIn := c.a.selected(m.memory)
	b, bIn := c.b.selected(m.memory)
	switch {
	case !aIn:
		fault = c.a.outOfRange(m.memory)
	case !bIn:
		fault = c.b.outOfRange(m.memory)
	case !dstIn:
		fault = c.dst.outOfRange(m.memory)
	}
	return dst, a, b, fault
}

func (at *location) selected(memory []int16) (_ cell, inRange bool) {
	if at.size == 0 {
		return at.cell, true
	}
	index := uint16(memory[at.cell])
	return cell(at.base) + cell(index), index < at.size
}

func (at *location) outOfRange(memory []int16) Fault {
	return Fault{faultIndex, memory[at.cell], int16(at.size)}
}

// execute does the private part of a command whose operands have been read.
func (m *Machine) execute(c *command, dst cell, a, b int16) Fault {
	switch c.op {
	case OpMove, OpNegate, OpAdd, OpSubtract, OpMultiply, OpDivide, OpModulo, OpAnd, OpOr, OpXor, OpShiftLeft, OpShiftRight:
		value, ok := c.op.Apply(a, b)
		if !ok {
			return Fault{cause: faultDivision}
		}
		m.memory[dst] = value
	case OpIfEqual, OpIfNotEqual, OpIfLess, OpIfLessOrEqual, OpIfGreater, OpIfGreaterOrEqual:
		if c.op.Holds(a, b) {
			m.next = c.target
		}
	case OpGoto, OpEnd:
		m.next = c.target
	case OpGotoValue:
		return m.gotoValue(a)
	case OpSwitch:
		m.next = m.chosenCase(c, a)
	case OpCheckIndex:
		if !within(a, b) {
			m.next = c.target
			return Fault{faultIndex, a, b}
		}
	case OpCall:
		return m.call(c.target)
	case OpReturn:
		return m.ret()
	case OpPop:
		return m.pop()
	case OpFill:
		array := m.memory[dst:][:c.dst.size]
		clear(array[copy(array, m.program.bytecode.Lists[c.data]):])
	case OpShot:
		return m.shot(c.dst, dst)
	case OpLeft:
		m.SetFacing(m.Facing() + int(Left))
	case OpRight:
		m.SetFacing(m.Facing() + int(Right))
	case OpAct:
		if a < int16(Front) || a > int16(Left) {
			return Fault{cause: faultSide, value: a}
		}
	case OpReceive:
		m.receiveTarget = dst
	}
	return Fault{}
}

func within(index, length int16) bool { return index >= 0 && index < length }

func (m *Machine) gotoValue(value int16) Fault {
	table, entry := m.program.bytecode.JumpTable, int(value)-FirstLabelValue
	if entry < 0 || entry >= len(table) {
		return Fault{cause: faultLabel, value: value}
	}
	m.next = table[entry]
	return Fault{}
}

func isFreeCase(value int16) bool { return within(value, MaxFreeCase+1) }

// chosenCase returns where an OpSwitch goes. It uses a binary search, because a
// dense table for each switch would let a small file take much memory.
func (m *Machine) chosenCase(c *command, value int16) uint16 {
	for cases := m.program.bytecode.Switches[c.data]; len(cases) > 0; {
		switch middle := len(cases) / 2; {
		case value < cases[middle].Low:
			cases = cases[:middle]
		case value > cases[middle].High:
			cases = cases[middle+1:]
		default:
			return cases[middle].Target
		}
	}
	return c.target
}

func (m *Machine) shot(array location, first cell) Fault {
	if index := first - cell(array.base); index+ShotSize > cell(array.size) {
		return Fault{faultShot, int16(index), int16(array.size)}
	}
	cells := m.memory[first:][:ShotSize]
	clear(cells[copy(cells, m.memory[X:I+1]):])
	cells[ShotSize-1] = m.page[S]
	return Fault{}
}

// Receive completes the OpReceive that Next has just returned, by storing a
// message's code in its target.
func (m *Machine) Receive(code int16) { m.memory[m.receiveTarget] = code }
