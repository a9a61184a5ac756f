package tune

import (
	"context"
	"math"
	"sync/atomic"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/parallel"
	"github.com/rw1g/rw1/tournaments/internal/stats"
)

const (
	checkShare      = 5
	minCheckRounds  = 2 // with one, the spread between seeds is unknown
	maxCheckBattles = 100_000

	// After an interruption the check is as long as for a budget of the battles played, or of
	// this many if that is less.
	interruptedBudget = 5000
)

// checkRounds returns the length of the check. It takes a fifth of the budget, since a small gain
// takes more battles to show than to find.
func (t Tuning) checkRounds(budget int) int {
	battles := min(budget/checkShare, maxCheckBattles)
	return max(battles/2/t.Gauntlet.BattlesPerRound(), minCheckRounds)
}

func (t Tuning) checkBattles(budget int) int {
	return 2 * t.checkRounds(budget) * t.Gauntlet.BattlesPerRound()
}

// checkedRound is the half points of the tuned team and of the original on one seed.
type checkedRound [2]atomic.Int64

// check plays the tuned team and the original on the check's seeds. Cancelling the context only
// shortens it, since values without a score are of little use.
func (p *player) check(ctx context.Context, tuned tournaments.Team) error {
	rounds := make([]checkedRound, p.checkRounds(p.Budget))
	least := min(p.checkRounds(min(p.result.Battles, interruptedBudget)), len(rounds))
	perRound := p.Gauntlet.BattlesPerRound()
	played := 0
	for played < len(rounds) && (played < least || ctx.Err() == nil) {
		count := min(max(batchBattles/2/perRound, 1), len(rounds)-played)
		if played < least {
			count = least
		}
		if err := p.playRounds(context.WithoutCancel(ctx), tuned, rounds[played:played+count], played); err != nil {
			return err
		}
		played += count
		p.result.Battles += 2 * count * perRound
		p.spend(2 * count * perRound)
	}
	p.result.CheckRounds = played
	p.result.Score = estimate(rounds[:played], perRound, 0, func(r *checkedRound) int64 { return r[0].Load() })
	p.result.Baseline = estimate(rounds[:played], perRound, 0, func(r *checkedRound) int64 { return r[1].Load() })
	p.result.Gain = estimate(rounds[:played], perRound, -1, func(r *checkedRound) int64 { return r[0].Load() - r[1].Load() })
	return nil
}

// playRounds fills in some rounds of the check, of which the first has a number.
func (p *player) playRounds(ctx context.Context, tuned tournaments.Team, rounds []checkedRound, first int) error {
	gauntlet := p.Gauntlet
	gauntlet.Conditions.Seed = p.result.CheckSeed + uint64(first)
	perRound, teams := gauntlet.BattlesPerRound(), [...]tournaments.Team{tuned, p.Original}
	// A task is a pairing for one of the two teams, so there are as many as either has battles.
	return parallel.Each(ctx, p.workers, len(rounds)*perRound, func(battle *arena.Battle, task int) error {
		team := task % 2
		scored, err := p.playPairing(battle, teams[team], gauntlet.Fixture(task))
		rounds[task/perRound][team].Add(int64(scored))
		return err
	})
}

// estimate returns a mean score from its half points in each round, with an interval that lies
// between lowest and 1. The battles of a round share a seed, so the round is the observation.
func estimate(rounds []checkedRound, perRound int, lowest float64, halfPoints func(*checkedRound) int64) tournaments.Estimate {
	clusters, total := make([]stats.Cluster, len(rounds)), int64(0)
	for i := range rounds {
		clusters[i] = stats.Cluster{Count: 2 * int64(perRound), Sum: halfPoints(&rounds[i])}
		total += clusters[i].Sum
	}
	battles := float64(len(rounds) * perRound)
	// If every round comes out alike their spread is 0, but what happens once in about a
	// quarter as many battles could still have been missed.
	halfWidth := math.Hypot(stats.ClusteredHalfWidth(clusters), 4/battles)
	mean := float64(total) / (2 * battles)
	return tournaments.Estimate{Value: mean, Low: max(mean-halfWidth, lowest), High: min(mean+halfWidth, 1)}
}
