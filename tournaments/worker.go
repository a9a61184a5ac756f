package tournaments

import (
	"fmt"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/internal/record"
	"github.com/rw1g/rw1/tournaments/internal/slow"
)

// worker plays one battle after another in the same memory, so that a battle
// allocates nothing. Each goroutine has its own.
type worker struct {
	entrants  []arena.Entrant
	battle    arena.Battle
	stopwatch *slow.Stopwatch // nil unless the battles are timed
}

// playRound plays the two battles of a and b on a seed.
func (w *worker) playRound(conditions *arena.Setup, a, b Team, seed uint64) (round record.Round, err error) {
	setup := *conditions
	setup.Seed = seed
	setup.Rules.Groups = true
	for i := range round {
		w.entrants = appendEntrants(w.entrants[:0], a, b)
		setup.Robots = w.entrants
		if err := w.battle.Reset(setup); err != nil {
			return round, fmt.Errorf("%s against %s with seed %d: %w", a.Name, b.Name, seed, err)
		}
		w.battle.Run()
		round[i] = record.ResultOf(&w.battle)
		if w.stopwatch != nil {
			w.stopwatch.Lap(int64(round[i].Turns))
		}
		a, b = b, a
	}
	return round, nil
}
