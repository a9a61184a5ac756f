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
	if c.readsR {
		m.drawR()
	}
	dst, a, b := &m.memory[c.dst.cell], &m.memory[c.a.cell], &m.memory[c.b.cell]
	if c.indexed {
		var fault Fault
		a = m.element(c.a, &fault)
		b = m.element(c.b, &fault)
		dst = m.element(c.dst, &fault)
		if fault.Occurred() {
			return Action{Op: c.op, Fault: fault}
		}
	}
	action := Action{Op: c.op, A: *a, B: *b}
	action.Fault = m.execute(c, dst, action.A, action.B)
	return action
}

// element returns the cell that a location stands for now. If its index is out of
// range it sets the fault, unless there is one already.
func (m *Machine) element(at location, fault *Fault) *int16 {
	selector := &m.memory[at.cell]
	if at.array == 0 {
		return selector
	}
	array := &m.image.arrays[at.array]
	cells := m.cells(array)
	if index := int(*selector); index >= 0 && index < len(cells) {
		m.refresh(array, index)
		return &cells[index]
	}
	if !fault.Occurred() {
		*fault = Fault{faultIndex, *selector, int16(len(cells))}
	}
	return nil
}

func (m *Machine) cells(a *array) []int16 {
	if a.shared {
		return m.image.tables[a.base:][:a.size]
	}
	return m.memory[a.base:][:a.size]
}

// execute does the private part of a command whose operands have been read.
func (m *Machine) execute(c *command, dst *int16, a, b int16) Fault {
	switch c.op {
	case OpMove, OpNegate, OpAdd, OpSubtract, OpMultiply, OpDivide, OpModulo, OpAnd, OpOr, OpXor, OpShiftLeft, OpShiftRight:
		value, ok := c.op.Apply(a, b)
		if !ok {
			return Fault{cause: faultDivision}
		}
		*dst = value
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
		m.fill(&m.image.arrays[c.dst.array], c.data)
	case OpShot:
		return m.shot(c.dst)
	case OpLeft:
		m.SetFacing(m.Facing() + int(Left))
	case OpRight:
		m.SetFacing(m.Facing() + int(Right))
	case OpAct:
		if a < int16(Front) || a > int16(Left) {
			return Fault{cause: faultSide, value: a}
		}
	case OpReceive:
		m.receiveTarget = c.dst.cell
		if c.dst.array != 0 {
			m.receiveTarget = m.image.arrays[c.dst.array].base + cell(m.memory[c.dst.cell])
		}
	}
	return Fault{}
}

func within(index, length int16) bool { return index >= 0 && index < length }

func (m *Machine) gotoValue(value int16) Fault {
	address, isLabel := m.program.bytecode.labelAddress(value)
	if !isLabel {
		return Fault{cause: faultLabel, value: value}
	}
	m.next = address
	return Fault{}
}

func (b *Bytecode) labelAddress(value int16) (address uint16, isLabel bool) {
	entry := int(value) - FirstLabelValue
	if entry < 0 || entry >= len(b.JumpTable) {
		return 0, false
	}
	return b.JumpTable[entry], true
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

func (m *Machine) shot(first location) Fault {
	array, index := &m.image.arrays[first.array], int(m.memory[first.cell])
	if index+ShotSize > int(array.size) {
		return Fault{faultShot, int16(index), int16(array.size)}
	}
	m.refresh(array, index+ShotSize-1)
	cells := m.cells(array)[index:][:ShotSize]
	fillCells(cells, m.memory[X:I+1])
	cells[ShotSize-1] = m.page[S]
	return Fault{}
}

// Receive completes the OpReceive that Next has just returned, by storing a
// message's code in its target.
func (m *Machine) Receive(code int16) { m.memory[m.receiveTarget] = code }
