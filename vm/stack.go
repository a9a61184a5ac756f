package vm

// The ON HIT interrupt is a call that the machine makes by itself at the start of
// a turn. It saves X Y D N K and the compiler's temporaries, and notes the depth
// of the stack in handlerCell. The handler counts as running until the return
// address at that depth leaves the stack: RET then restores what was saved, and
// POP does not. Hits are ignored meanwhile, so one saved copy is enough.

// pendingHit is an interrupt that waits for the robot's next turn.
type pendingHit struct {
	waiting bool
	n, k    int16
}

// Hit tells the machine that its robot was hurt. If the program has a handler
// that is not running, the next turn begins there, with these values in N and K.
func (m *Machine) Hit(n, k int16) {
	if m.program.bytecode.HasHandler && !m.InHandler() {
		m.hit = pendingHit{waiting: true, n: n, k: k}
	}
}

// InHandler reports whether the ON HIT handler is running.
func (m *Machine) InHandler() bool { return m.page[handlerCell] != 0 }

// BeginTurn sets the clock, and reports whether the turn begins by entering the
// ON HIT handler.
func (m *Machine) BeginTurn(tick int) bool {
	m.page[T] = int16(tick)
	return m.hit.waiting && m.enterHandler()
}

func (m *Machine) enterHandler() bool {
	hit := m.hit
	m.hit = pendingHit{}
	if m.call(m.program.bytecode.Handler).Occurred() {
		return false
	}
	m.page[handlerCell] = m.page[S]
	*m.saved() = *m.Reading()
	variables, copies := m.preserved()
	copy(copies, variables)
	m.page[N], m.page[K] = hit.n, hit.k
	return true
}

func (m *Machine) saved() *Reading { return (*Reading)(m.memory[savedCells:]) }

// preserved returns the variables that the interrupt saves, and where it keeps them.
func (m *Machine) preserved() (variables, copies []int16) {
	bytecode := &m.program.bytecode
	end := int(programCells) + len(bytecode.Variables)
	return m.memory[end-bytecode.Preserved : end], m.memory[m.image.stack+StackSize : m.image.constants]
}

func (m *Machine) call(target uint16) Fault {
	depth := m.page[S]
	if depth == StackSize {
		return Fault{cause: faultStackFull}
	}
	m.memory[m.image.stack+cell(depth)] = int16(m.next)
	m.page[S]++
	m.next = target
	return Fault{}
}

func (m *Machine) ret() Fault {
	wasInHandler := m.InHandler()
	if fault := m.pop(); fault.Occurred() {
		return fault
	}
	if wasInHandler && !m.InHandler() {
		*m.Reading() = *m.saved()
		copy(m.preserved())
	}
	m.next = uint16(m.memory[m.image.stack+cell(m.page[S])])
	return Fault{}
}

func (m *Machine) pop() Fault {
	if m.page[S] == 0 {
		return Fault{cause: faultStackEmpty}
	}
	if m.page[S] == m.page[handlerCell] {
		m.page[handlerCell] = 0
	}
	m.page[S]--
	return Fault{}
}
