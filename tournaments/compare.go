package tournaments

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/internal/parallel"
	"github.com/rw1g/rw1/tournaments/internal/record"
	"github.com/rw1g/rw1/tournaments/internal/stats"
)

// Comparison asks whether New scores more than Old. In each round both fight
// every opponent twice on one seed, on each map. It keeps a 95% confidence interval for the
// difference in score, and ends once that interval lies within the Margin or
// excludes zero. If it does both, the verdict is [NoDifference].
type Comparison struct {
	Old, New Team

	// Opponents are the pool. With none, the opponent is Old itself, against
	// which Old scores exactly one half.
	Opponents []Team

	// Conditions are as in a [League].
	Conditions arena.Setup

	// Margin is the size below which a difference in score is too small to matter,
	// such as 0.01. [Better] and [Worse] do not claim that the difference exceeds
	// it, only that the interval is not wholly within it.
	Margin float64

	// Rounds is the cap, at which the comparison ends undecided.
	Rounds int

	// MinRounds are played even if there is a verdict sooner, for a narrower
	// interval. The cap comes first.
	MinRounds int

	// Jobs is the number of battles at a time; 0 for one on each core.
	Jobs int

	// Progress, unless nil, is told the difference so far, now and then.
	Progress func(rounds int, difference Estimate)

	// Maps are as in a [League].
	Maps []Map
}

// Play plays rounds until it has a verdict. If the two teams are equally good,
// the chance that it says Better or Worse is at most 5%. If the context is
// cancelled, it returns the finding so far along with the context's error.
func (c Comparison) Play(ctx context.Context) (*Finding, error) {
	if err := c.validate(); err != nil {
		return nil, err
	}
	// Rounds are played in batches whose sizes depend only on the rounds so far,
	// and are counted in order of seed. So the round at which the comparison ends
	// does not depend on the number of jobs.
	observed := newObservations(c)
	workers := parallel.Workers[worker](c.Jobs)
	for observed.rounds < c.Rounds && (observed.rounds < c.MinRounds || observed.verdict() == Undecided) {
		count := min(stats.BatchSize(observed.rounds), c.Rounds-observed.rounds)
		trials, err := observed.playTrials(ctx, workers, count)
		if ctx.Err() != nil {
			return observed.finding(), ctx.Err()
		}
		if err != nil {
			return nil, err
		}
		for round := range slices.Chunk(trials, observed.trialsPerRound()) {
			observed.add(round)
		}
		if c.Progress != nil {
			c.Progress(observed.rounds, observed.difference(observed.overall))
		}
	}
	return observed.finding(), nil
}

func (c Comparison) validate() error {
	if !(c.Margin >= 0 && c.Margin <= 1) {
		return fmt.Errorf("a margin of %v is outside the limit of 0..1", c.Margin)
	}
	err := cmp.Or(validateOpponents(c.Opponents), checkRounds(c.Rounds), c.Old.validate(), c.New.validate())
	if err != nil || len(c.Maps) == 0 {
		return err
	}
	return checkMaps(c.Conditions, c.Maps, c.New, largestFirst(c.opponents())[0])
}

// trial is how both versions fared against one opponent on one map and seed.
type trial struct{ old, new record.Round }

// playTrials plays the next rounds, and returns their trials by round, map and opponent.
func (o *observations) playTrials(ctx context.Context, workers []*worker, rounds int) ([]trial, error) {
	trials := make([]trial, rounds*o.trialsPerRound())
	err := parallel.Each(ctx, workers, len(trials), func(w *worker, i int) (err error) {
		onMap, against := o.subjectOf(i % o.trialsPerRound())
		setup, opponent := &o.setups[onMap], o.pool[against]
		seed := o.seed(o.rounds + i/o.trialsPerRound())
		trials[i].new, err = w.playRound(setup, o.New, opponent, seed)
		if err == nil && !o.headToHead() {
			trials[i].old, err = w.playRound(setup, o.Old, opponent, seed)
		}
		return err
	})
	return trials, err
}

func (c Comparison) headToHead() bool { return len(c.Opponents) == 0 }

// opponents returns the teams that New plays, in order of name.
func (c Comparison) opponents() []Team {
	if c.headToHead() {
		return []Team{c.Old}
	}
	return League{Teams: c.Opponents}.sorted().Teams
}

func (c Comparison) seed(round int) uint64 { return c.Conditions.Seed + uint64(round) }
