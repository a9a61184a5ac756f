package replay

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"io"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

// writer writes a file's body. It keeps its first error.
type writer struct {
	out io.Writer
	err error
}

func (w *writer) replay(r *Replay) {
	w.uint64(r.setup.Seed)
	w.rules(r.setup.Rules)
	w.field(&r.setup)
	w.robots(r.setup.Robots)
	w.number(r.ticks)
	for _, hash := range r.hashes {
		w.uint64(hash)
	}
}

func (w *writer) rules(rules arena.Rules) {
	w.number(rules.Ticks)
	w.flag(rules.Groups)
	w.flag(rules.Deathmatch)
	parameters := rules.Parameters()
	w.number(len(parameters))
	for _, parameter := range parameters {
		w.part("a rule's name", []byte(parameter.Name), maxNameSize)
		w.number(parameter.Value)
	}
}

func (w *writer) field(setup *arena.Setup) {
	w.flag(setup.Field != nil)
	if setup.Field != nil {
		// Only the starts in use are known to be valid.
		field := *setup.Field
		field.Starts = field.Starts[:len(setup.Robots)]
		w.part("the map", []byte(field.Map()), maxPartSize)
		return
	}
	width, height := setup.Size()
	w.number(int(setup.Terrain))
	w.number(width)
	w.number(height)
}

func (w *writer) robots(entrants []arena.Entrant) {
	w.number(len(entrants))
	programs := programTable{indexes: map[[sha256.Size]byte]int{}}
	for _, entrant := range entrants {
		w.program(entrant.Program, &programs)
		w.part("a team's name", []byte(entrant.Team), maxNameSize)
		w.flag(entrant.Supplies != nil)
		if entrant.Supplies != nil {
			w.number(entrant.Supplies.Energy)
			w.number(entrant.Supplies.Missiles)
		}
	}
}

// programTable is the different programs written so far.
type programTable struct {
	indexes map[[sha256.Size]byte]int
	budget  budget
}

// program writes a program's index, and then the program if it is a new one.
func (w *writer) program(program *vm.Program, table *programTable) {
	encoded := program.Encode()
	digest := sha256.Sum256(encoded)
	if index, known := table.indexes[digest]; known {
		w.number(index)
		return
	}
	index := len(table.indexes)
	table.indexes[digest] = index
	w.number(index)
	w.part("a robot", encoded, maxPartSize)
	w.err = cmp.Or(w.err, table.budget.spend(program, len(encoded)))
}

func (w *writer) part(what string, data []byte, limit int) {
	w.err = cmp.Or(w.err, checkSize(what, uint64(len(data)), limit))
	w.number(len(data))
	w.write(data)
}

func (w *writer) flag(set bool) {
	if set {
		w.number(1)
	} else {
		w.number(0)
	}
}

func (w *writer) number(n int)    { w.write(binary.AppendUvarint(nil, uint64(n))) }
func (w *writer) uint64(n uint64) { w.write(binary.LittleEndian.AppendUint64(nil, n)) }

func (w *writer) write(data []byte) {
	if w.err == nil {
		_, w.err = w.out.Write(data)
	}
}
