// Package study plays a team against a pool of opponents, and finds out why it loses.
//
// Each worker plays battles on the arena's plain path, and its recorder turns the events of
// one battle into a record, in which all that the team did is charged to lines of its source.
// Records are added to one set of totals. The totals hold only integer sums, and examples
// whose ties are broken by the battle's number, so the order of adding changes nothing and
// their size has a bound that does not depend on the number of battles. The [Report] is
// worked out from them at the end.
package study

import (
	"context"
	"fmt"
	"sync"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/parallel"
)

// usualBattles is about how many battles a study has unless its rounds are given.
const usualBattles = 2000

// Study is a team, and the battles in which to watch it. They are the battles that the
// team would play in a [tournaments.League] of the same conditions and rounds.
type Study struct {
	Team     tournaments.Team
	Gauntlet tournaments.Gauntlet

	// Rounds is the number of seeds; 0 for as many as make about 2,000 battles.
	Rounds int

	// Jobs is the number of battles at a time; 0 for one on each core.
	Jobs int

	// Progress, unless nil, is told how many battles have been played, by one goroutine at a time.
	Progress func(played, total int64)
}

// Play plays the battles and reports on them. The report does not depend on Jobs. If the
// context is cancelled, Play returns the report so far along with the context's error.
func (s Study) Play(ctx context.Context) (*Report, error) {
	if err := s.Gauntlet.Validate(s.Team); err != nil {
		return nil, err
	}
	perRound := s.Gauntlet.BattlesPerRound()
	if s.Rounds == 0 {
		s.Rounds = max(1, (usualBattles+perRound/2)/perRound)
	}
	if s.Rounds < 1 || s.Rounds > tournaments.MaxRounds {
		return nil, fmt.Errorf("%d rounds are outside the limit of 1..%d", s.Rounds, tournaments.MaxRounds)
	}

	source := newSource(s.Team)
	sums := newTotals(s, source)
	var mutex sync.Mutex // guards sums
	err := parallel.Each(ctx, parallel.Workers[worker](s.Jobs), s.Rounds*perRound/2, func(w *worker, pair int) error {
		if err := w.playPair(&s, source, pair); err != nil {
			return err
		}
		mutex.Lock()
		defer mutex.Unlock()
		sums.addPair(&w.records)
		if s.Progress != nil {
			s.Progress(sums.score.battles(), int64(s.Rounds)*int64(perRound))
		}
		return nil
	})
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	return sums.report(), err
}

// worker plays one battle after another in the same memory. Each goroutine has its own.
type worker struct {
	recorder recorder
	records  [2]record
}

// playPair plays the two battles against one opponent on one map and seed. They stay
// together because a score's confidence interval counts them as one observation.
func (w *worker) playPair(s *Study, source *source, pair int) error {
	for i := range w.records {
		number := 2*pair + i
		fixture := s.Gauntlet.Fixture(number)
		w.records[i].reset(number, fixture, len(source.lines))
		if err := w.recorder.play(s.Gauntlet.Setup(s.Team, fixture), source, &w.records[i]); err != nil {
			return fmt.Errorf("%s against %s with seed %d: %w", s.Team.Name, s.Gauntlet.Opponents[fixture.Opponent].Name, fixture.Seed, err)
		}
	}
	return nil
}
