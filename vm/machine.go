package vm

// Machine is one robot's processor and memory. The zero Machine is ready for
// [Machine.Reset].
//
// Its caller plays a turn with [Machine.BeginTurn] and then up to [TurnLength]
// calls of [Machine.Next], until an Action ends the turn.
type Machine struct {
	memory    []int16
	page      *page // the start of memory
	image     *image
	program   *Program
	next      uint16 // address of the next command
	randomKey uint64 // the input of R that does not depend on the tick
	hit       pendingHit
	deferred  *deferredFills // nil outside a Lane

	// What Say, Test and Receive need of the command that Next returned last.
	current       uint16
	receiveTarget cell
}

// Reset makes the machine ready to run a program from its start, as the robot
// with this number in the battle with this seed. It reuses the machine's memory.
func (m *Machine) Reset(program *Program, number int, seed uint64) {
	m.image, m.program = program.image(), program
	m.setMemory(m.image.memory)
	m.next = program.bytecode.Start
	m.hit, m.deferred = pendingHit{}, nil
	m.randomKey = Mix(seed) ^ uint64(number)<<16
	m.page[I] = int16(number)
}

func (m *Machine) setMemory(contents []int16) {
	m.memory = append(m.memory[:0], contents...)
	m.page = (*page)(m.memory)
}

// CopyFrom makes the machine an independent copy of another, reusing its memory.
func (m *Machine) CopyFrom(other *Machine) {
	memory := m.memory
	*m = *other
	m.memory, m.deferred = memory, nil
	m.setMemory(other.memory)
}

// Program returns the program that the machine runs.
func (m *Machine) Program() *Program { return m.program }

// Address returns the address of the next command.
func (m *Machine) Address() int { return int(m.next) }

// Register returns a register's value. T and R are those of the latest turn.
func (m *Machine) Register(r Register) int16 {
	if r == R {
		return m.random(m.page[T])
	}
	return m.memory[r]
}

// Energy returns the register E.
func (m *Machine) Energy() int { return int(m.page[E]) }

// SetEnergy sets the register E.
func (m *Machine) SetEnergy(energy int) { m.page[E] = int16(energy) }

// Missiles returns the register M.
func (m *Machine) Missiles() int { return int(m.page[M]) }

// SetMissiles sets the register M.
func (m *Machine) SetMissiles(missiles int) { m.page[M] = int16(missiles) }

// Facing returns the robot's heading in quarter turns clockwise, 0..3. The
// machine keeps it because no other robot can see it, which makes LEFT and RIGHT
// as private as arithmetic.
func (m *Machine) Facing() int { return int(m.page[facingCell] & 3) }

// SetFacing sets the heading, from the low two bits of quarterTurns.
func (m *Machine) SetFacing(quarterTurns int) { m.page[facingCell] = int16(quarterTurns) }

// Reading is the registers that sensors set, indexed by X, Y, D, N and K.
type Reading [readingSize]int16

const readingSize = 5

// Reading returns X, Y, D, N and K in place, to read or to set.
func (m *Machine) Reading() *Reading { return (*Reading)(m.page[:]) }

// Mix is the function behind all randomness in the game: the output step of the
// SplitMix64 generator.
func Mix(z uint64) uint64 {
	z += 0x9E3779B97F4A7C15
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

func (m *Machine) random(tick int16) int16 {
	return int16(Mix(m.randomKey^uint64(uint16(tick))) % 1000)
}

// drawR sets R for the tick in T. It is not part of a turn's beginning, because few turns read it.
func (m *Machine) drawR() { m.page[R] = m.random(m.page[T]) }
