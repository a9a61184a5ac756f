// Package replay records a battle, stores it in a .rw1r file, checks that it
// still plays the same, and moves through it in either direction.
//
// A replay holds no moves. It holds all that decides the battle, which is played
// again from that, and hashes of the battle's state to prove it the same one.
// The file format is described in docs/viewer.md.
package replay

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

// hashInterval is the number of ticks between hashes. It is part of the format.
const hashInterval = 500

// The reasons why a replay is refused.
var (
	ErrNotReplay = errors.New("not a replay")
	ErrNewer     = errors.New("recorded by a newer release")
	ErrTruncated = errors.New("the replay is cut short")
	ErrDamaged   = errors.New("the replay is damaged")
	ErrTooLarge  = errors.New("the replay is too large")
	ErrDiverged  = errors.New("the battle diverges from its recording")
)

// Replay is a recorded battle. It never changes, and is safe for concurrent use.
type Replay struct {
	setup  arena.Setup
	ticks  int
	hashes []uint64 // before tick 1, after every hashInterval ticks, and at the end
}

// Record plays a battle to its end. The Replay keeps the setup's field and
// supplies, which must not be changed afterwards.
func Record(setup arena.Setup) (*Replay, error) {
	battle, err := arena.New(setup)
	if err != nil {
		return nil, err
	}
	setup.Robots = slices.Clone(setup.Robots)
	r := &Replay{setup: setup, hashes: []uint64{battle.Hash()}}
	for !battle.Over() {
		battle.Step()
		if hashed(battle) {
			r.hashes = append(r.hashes, battle.Hash())
		}
	}
	r.ticks = battle.Tick()
	return r, nil
}

func hashed(battle *arena.Battle) bool { return battle.Tick()%hashInterval == 0 || battle.Over() }

// hashIndex returns where in Replay.hashes the hash of a hashed tick stands.
func hashIndex(tick int) int { return (tick + hashInterval - 1) / hashInterval }

// Setup returns the battle's setup, for reading only.
func (r *Replay) Setup() arena.Setup { return r.setup }

// Ticks returns the number of ticks that the battle lasts.
func (r *Replay) Ticks() int { return r.ticks }

// Strip returns the replay without the robots' source text.
func (r *Replay) Strip() *Replay {
	stripped := *r
	stripped.setup.Robots = slices.Clone(r.setup.Robots)
	programs := map[*vm.Program]*vm.Program{}
	for i, entrant := range r.setup.Robots {
		if programs[entrant.Program] == nil {
			programs[entrant.Program] = entrant.Program.Strip()
		}
		stripped.setup.Robots[i].Program = programs[entrant.Program]
	}
	return &stripped
}

// Verify plays the battle and compares it with the recorded hashes. If they
// differ, the error wraps [ErrDiverged].
func (r *Replay) Verify() error { return r.verify(func(*arena.Battle) {}) }

// verify calls visit before the first tick and after each one.
func (r *Replay) verify(visit func(*arena.Battle)) error {
	battle, err := arena.New(r.setup)
	if err != nil {
		return err
	}
	agreed := 0
	for {
		tick := battle.Tick()
		if battle.Over() != (tick == r.ticks) || hashed(battle) && battle.Hash() != r.hashes[hashIndex(tick)] {
			return divergence(agreed, tick)
		}
		if hashed(battle) {
			agreed = tick
		}
		visit(battle)
		if battle.Over() {
			return nil
		}
		battle.Step()
	}
}

func divergence(agreed, differs int) error {
	if differs == 0 {
		return fmt.Errorf("%w before tick 1", ErrDiverged)
	}
	return fmt.Errorf("%w between ticks %d and %d", ErrDiverged, agreed+1, differs)
}
