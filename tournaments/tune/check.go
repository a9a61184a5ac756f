package tune

import (
	"context"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/parallel"
	"github.com/rw1g/rw1/tournaments/internal/stats"
)

const (
	// The check takes one part in this many of the budget, since a small gain takes more battles
	// to show than to find.
	checkShare = 5

	minCheckRounds  = 2 // with one, the spread between seeds is unknown
	maxCheckBattles = 100_000

	// After an interruption the check is as long as for a budget of the battles played, or of
	// this many if that is less.
	interruptedBudget = 5000
)

// checkRounds returns how often each of the two teams meets each opponent on each map.
func (t Tuning) checkRounds(budget int) int {
	return max(min(budget/checkShare, maxCheckBattles)/2/t.Gauntlet.BattlesPerRound(), minCheckRounds)
}

func (t Tuning) checkBattles(budget int) int {
	return 2 * t.checkRounds(budget) * t.Gauntlet.BattlesPerRound()
}

// checkTally has half points, in a stratum for each opponent on each map.
type checkTally struct{ tuned, original, gain []stats.Stratum }

// check plays the tuned team and the original on the check's seeds. Cancelling the context only
// shortens it, since values without a score are of little use.
func (p *player) check(ctx context.Context, tuned tournaments.Team) error {
	strata := p.Gauntlet.BattlesPerRound() / 2
	tally := checkTally{make([]stats.Stratum, strata), make([]stats.Stratum, strata), make([]stats.Stratum, strata)}
	rounds := p.checkRounds(p.Budget)
	least := p.checkRounds(min(p.result.Battles, interruptedBudget, p.Budget))
	p.spend(0)
	played := 0
	for count := least; count > 0 && (played == 0 || ctx.Err() == nil); count = min(least, rounds-played) {
		if err := p.playCheck(context.WithoutCancel(ctx), tuned, played*strata, count*strata, tally); err != nil {
			return err
		}
		played += count
	}
	r := p.result
	r.CheckBattles = 2 * played * strata
	r.Score, r.Baseline, r.Gain = r.estimate(tally.tuned, 0), r.estimate(tally.original, 0), r.estimate(tally.gain, -1)
	return nil
}

// playCheck plays some of the check's pairings with both teams, and adds them to a tally.
func (p *player) playCheck(ctx context.Context, tuned tournaments.Team, first, count int, tally checkTally) error {
	teams, halfPoints := [...]tournaments.Team{tuned, p.Original}, make([][2]int, count)
	err := parallel.Each(ctx, p.workers, len(teams)*count, func(battle *arena.Battle, task int) (err error) {
		i, team := task/len(teams), task%len(teams)
		halfPoints[i][team], err = p.playPairing(battle, teams[team], p.checkSeed, first+i)
		return err
	})
	if err != nil {
		return err
	}
	for i, scored := range halfPoints {
		stratum := (first + i) % len(tally.gain)
		tally.tuned[stratum].Add(scored[0])
		tally.original[stratum].Add(scored[1])
		tally.gain[stratum].Add(scored[0] - scored[1])
	}
	p.result.Battles += 2 * len(teams) * count
	p.spend(2 * len(teams) * count)
	return nil
}

// estimate returns a score, or a difference of scores, with an interval that lies between lowest and 1.
func (r *Result) estimate(halfPoints []stats.Stratum, lowest float64) tournaments.Estimate {
	const perPairing = 4
	mean, halfWidth := stats.StratifiedMean(halfPoints)
	// If every pairing comes out alike their spread is 0, but by the rule of three, something that
	// happens three times in as many could still have been missed.
	unseen := 3 / float64(r.CheckBattles/2)
	mean, halfWidth = mean/perPairing, max(halfWidth/perPairing, unseen)
	return tournaments.Estimate{Value: mean, Low: max(mean-halfWidth, lowest), High: min(mean+halfWidth, 1)}
}
