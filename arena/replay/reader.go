package replay

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

// reader reads a file's body as it is decompressed, so that a decompression bomb is
// refused before it fills memory. After the first error every read gives zero.
type reader struct {
	in  *bufio.Reader
	err error

	programs []*vm.Program
	budget   budget
}

func (r *reader) replay() *Replay {
	replay := new(Replay)
	replay.setup.Seed = r.uint64()
	replay.setup.Rules = r.rules()
	r.field(&replay.setup)
	for range r.number(arena.MaxRobots) {
		replay.setup.Robots = append(replay.setup.Robots, r.entrant())
	}
	replay.ticks = r.number(arena.MaxTicks)
	for range hashIndex(replay.ticks) + 1 {
		replay.hashes = append(replay.hashes, r.uint64())
	}
	if _, err := r.in.ReadByte(); !errors.Is(err, io.EOF) {
		r.check(errors.New("there is more after its last hash"))
	}
	return replay
}

func (r *reader) rules() arena.Rules {
	rules := arena.DefaultRules()
	rules.Ticks = r.number(arena.MaxTicks)
	rules.Groups = r.flag()
	rules.Deathmatch = r.flag()
	for range r.number(len(rules.Parameters())) {
		name := string(r.part("a rule's name", maxNameSize))
		r.check(rules.Set(fmt.Sprintf("%.40s", name), r.number(arena.MaxParameter)))
	}
	return rules
}

func (r *reader) field(setup *arena.Setup) {
	if r.flag() {
		field, err := arena.ParseMap("its map", string(r.part("the map", maxPartSize)))
		setup.Field = field
		r.check(err)
		return
	}
	setup.Terrain = arena.Terrain(r.number(math.MaxUint8))
	setup.Width = r.number(arena.MaxFieldSide)
	setup.Height = r.number(arena.MaxFieldSide)
}

func (r *reader) entrant() arena.Entrant {
	entrant := arena.Entrant{Program: r.program()}
	entrant.Team = string(r.part("a team's name", maxNameSize))
	if r.flag() {
		entrant.Supplies = &arena.Supplies{Energy: r.number(arena.MaxParameter), Missiles: r.number(arena.MaxParameter)}
	}
	return entrant
}

func (r *reader) program() *vm.Program {
	if index := r.number(len(r.programs)); index < len(r.programs) {
		return r.programs[index]
	}
	encoded := r.part("a robot", maxPartSize)
	program, err := vm.Decode(encoded)
	if errors.Is(err, vm.ErrNewer) {
		r.err = fmt.Errorf("%w: a robot in it was %w", ErrNewer, err)
	}
	r.check(err)
	if r.err != nil {
		return nil
	}
	r.programs = append(r.programs, program)
	r.err = r.budget.spend(program, len(encoded))
	return program
}

func (r *reader) part(what string, limit int) []byte {
	size := r.varint()
	r.err = cmp.Or(r.err, checkSize(what, size, limit))
	if r.err != nil {
		return nil
	}
	data := make([]byte, size)
	r.fill(data)
	return data
}

func (r *reader) flag() bool { return r.number(1) == 1 }

func (r *reader) number(limit int) int {
	n := r.varint()
	if n > uint64(limit) {
		r.check(fmt.Errorf("a number in it is %d, and can be at most %d", n, limit))
		return 0
	}
	return int(n)
}

func (r *reader) varint() uint64 {
	n, err := binary.ReadUvarint(r.in)
	r.check(err)
	if r.err != nil {
		return 0
	}
	return n
}

func (r *reader) uint64() uint64 {
	var data [8]byte
	r.fill(data[:])
	return binary.LittleEndian.Uint64(data[:])
}

func (r *reader) fill(data []byte) {
	if r.err == nil {
		_, err := io.ReadFull(r.in, data)
		r.check(err)
	}
}

// check takes any error as a sign of damage.
func (r *reader) check(err error) {
	if err != nil && r.err == nil {
		r.err = fmt.Errorf("%w: %w", ErrDamaged, err)
	}
}
