package tune

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/parallel"
	"github.com/rw1g/rw1/tournaments/internal/record"
	"github.com/rw1g/rw1/vm"
)

// batchBattles is about how many battles are played between two reports of progress.
const batchBattles = 1000

// player plays the battles of a tuning, and counts them in its result.
type player struct {
	*Tuning
	result  *Result
	workers []*arena.Battle

	searchSeed, checkSeed uint64 // the first of each

	pairings    int     // that the search has used
	spent       int     // counts the battles that a failed candidate forfeits, too
	latestScore float64 // of the best candidate, in the last generation
}

func newPlayer(t *Tuning) *player {
	// The seeds are hashed, so that tunings with neighbouring ones share none. The search's lie
	// further from the check's than any budget reaches.
	first := vm.Mix(t.Gauntlet.Conditions.Seed)
	return &player{Tuning: t, result: &Result{}, workers: parallel.Workers[arena.Battle](t.Jobs), checkSeed: first, searchSeed: first + 1<<40}
}

// evaluate is the search's [search.Evaluate].
func (p *player) evaluate(ctx context.Context, candidates [][]int, battles int) ([]float64, error) {
	teams, err := p.build(ctx, candidates)
	if err != nil {
		return nil, err
	}
	pairings := battles / 2
	halfPoints := make([]atomic.Int64, len(teams))
	for first, tasks := 0, len(teams)*pairings; first < tasks; first += batchBattles / 2 {
		count := min(batchBattles/2, tasks-first)
		var played atomic.Int64
		err := parallel.Each(ctx, p.workers, count, func(battle *arena.Battle, task int) error {
			candidate, pairing := (first+task)/pairings, p.pairings+(first+task)%pairings
			if teams[candidate] == nil {
				return nil
			}
			scored, err := p.playPairing(battle, *teams[candidate], p.searchSeed, pairing)
			halfPoints[candidate].Add(int64(scored))
			played.Add(2)
			return err
		})
		p.result.Battles += int(played.Load())
		if err != nil {
			return nil, err
		}
		p.spend(2 * count)
	}
	p.pairings += pairings
	scores := make([]float64, len(teams))
	for i := range scores {
		scores[i] = float64(halfPoints[i].Load()) / float64(2*battles)
	}
	p.latestScore = scores[0]
	return scores, nil
}

// build returns a team for each candidate, or nil for one that fails.
func (p *player) build(ctx context.Context, candidates [][]int) ([]*tournaments.Team, error) {
	teams, failures := make([]*tournaments.Team, len(candidates)), make([]error, len(candidates))
	err := parallel.Each(ctx, p.workers, len(candidates), func(_ *arena.Battle, i int) error {
		team, failure := p.Build(p.named(candidates[i]))
		if failure == nil {
			teams[i] = &team
		}
		failures[i] = failure
		return nil
	})
	if err != nil {
		return nil, err
	}
	p.result.Candidates += len(candidates)
	for _, failure := range failures {
		if failure != nil {
			p.result.Failed++
		}
		if p.result.FirstFailure == nil {
			p.result.FirstFailure = failure
		}
	}
	return teams, nil
}

// playPairing plays the two battles of a team against one opponent, and returns its half points.
// Pairings take the opponents and maps in turn. Unlike those of a league, each has a seed of its
// own, so that they are independent and a short run meets many fields.
func (p *player) playPairing(battle *arena.Battle, team tournaments.Team, firstSeed uint64, pairing int) (int, error) {
	fixture := p.Gauntlet.Fixture(2 * pairing)
	fixture.Seed = firstSeed + uint64(pairing)
	var round record.Round
	for i := range round {
		fixture.Second = i == 1
		if err := battle.Reset(p.Gauntlet.Setup(team, fixture)); err != nil {
			return 0, fmt.Errorf("against %s with seed %d: %w", p.Gauntlet.Opponents[fixture.Opponent].Name, fixture.Seed, err)
		}
		battle.Run()
		round[i] = record.ResultOf(battle)
	}
	return round.HalfPoints(), nil
}

func (p *player) spend(battles int) {
	p.spent += battles
	if p.Progress != nil {
		p.Progress(p.spent, p.latestScore)
	}
}
