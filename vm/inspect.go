package vm

import "encoding/binary"

// Variable returns the value of Bytecode.Variables[index].
func (m *Machine) Variable(index int) int16 {
	return m.memory[programCells:][:len(m.program.bytecode.Variables)][index]
}

// Array returns the cells of Bytecode.Arrays[index] in place, for reading only.
func (m *Machine) Array(index int) []int16 { return m.cells(&m.image.arrays[1:][index]) }

// Stack returns the return addresses, oldest first.
func (m *Machine) Stack() []int {
	addresses := make([]int, m.page[S])
	for i := range addresses {
		addresses[i] = int(uint16(m.memory[m.image.stack+cell(i)]))
	}
	return addresses
}

// AppendState appends all that the rules say the machine holds, for hashing.
// The bytes do not depend on how memory is laid out, and never change.
func (m *Machine) AppendState(state []byte) []byte {
	state = appendValues(state, int16(m.next), int16(m.Facing()), m.page[E], m.page[M])
	state = appendValues(state, m.Reading()[:]...)
	state = appendValues(state, m.page[S])
	state = appendValues(state, m.memory[m.image.stack:][:m.page[S]]...)
	state = appendValues(state, m.page[handlerCell])
	if m.InHandler() {
		_, copies := m.preserved()
		state = appendValues(appendValues(state, m.saved()[:]...), copies...)
	}
	state = appendValues(state, m.hit.n, m.hit.k)
	state = appendValues(state, m.memory[programCells:][:len(m.program.bytecode.Variables)]...)
	for i := range m.program.bytecode.Arrays {
		state = appendValues(state, m.Array(i)...)
	}
	return state
}

func appendValues(state []byte, values ...int16) []byte {
	for _, value := range values {
		state = binary.LittleEndian.AppendUint16(state, uint16(value))
	}
	return state
}
