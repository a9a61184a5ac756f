package tournaments

import (
	"cmp"
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/stats"
)

const swingsKept = 3

// observations is what a comparison has counted so far.
//
// What is observed is the new team's half points less the old one's. It is
// shifted up by its greatest size to index a [stats.Histogram], whose values run
// from 0 to 1 with no difference at one half. The histogram's sequential
// confidence interval, scaled back to scores, gives the verdict.
type observations struct {
	Comparison
	identical bool
	opponents []opponent

	// overall has an observation for each round, not for each opponent in it:
	// those share a field, so they are not independent.
	overall stats.Histogram

	rounds        int
	turns         int64
	gains, losses []Swing
}

type opponent struct {
	team        Team
	old, new    compactTally
	differences stats.Histogram
}

func newObservations(c Comparison) *observations {
	o := &observations{Comparison: c, identical: c.Old.fingerprint() == c.New.fingerprint()}
	teams := League{Teams: c.Opponents}.sorted().Teams
	if c.headToHead() {
		teams = []Team{c.Old}
	}
	for _, team := range teams {
		o.opponents = append(o.opponents, opponent{team: team, differences: make(stats.Histogram, 2*o.maxDifference()+1)})
	}
	o.overall = make(stats.Histogram, 2*o.maxDifference()*len(teams)+1)
	return o
}

// maxDifference returns by how many half points the two teams can differ in a trial.
func (c Comparison) maxDifference() int {
	if c.headToHead() {
		return roundHalfPoints / 2
	}
	return roundHalfPoints
}

// add takes a round's trials, one for each opponent.
func (o *observations) add(round []trial) {
	total := 0
	for i := range round {
		t, against := &round[i], &o.opponents[i]
		against.old.add(&t.old) // head to head it is not played, and reads as two draws
		against.new.add(&t.new)
		bin := t.new.HalfPoints() - t.old.HalfPoints() + o.maxDifference()
		against.differences[bin]++
		total += bin
		o.turns += int64(t.old[0].Turns + t.old[1].Turns + t.new[0].Turns + t.new[1].Turns)
		o.keepSwing(Swing{
			Opponent: against.team.Name, Seed: o.seed(o.rounds),
			Old: float64(t.old.HalfPoints()) / roundHalfPoints, New: float64(t.new.HalfPoints()) / roundHalfPoints,
		})
	}
	o.overall[total]++
	o.rounds++
}

// keepSwing keeps a swing if it is among the largest gains or losses.
func (o *observations) keepSwing(swing Swing) {
	kept := &o.gains
	if swing.New < swing.Old {
		kept = &o.losses
	}
	if swing.New != swing.Old {
		*kept = append(*kept, swing)
		slices.SortStableFunc(*kept, func(a, b Swing) int { return cmp.Compare(b.size(), a.size()) })
		*kept = (*kept)[:min(len(*kept), swingsKept)]
	}
}

// difference estimates the difference in score from a histogram of observations.
func (o *observations) difference(observed stats.Histogram) Estimate {
	if o.identical {
		return Estimate{}
	}
	asScore := func(x float64) float64 { return (2*x - 1) * float64(o.maxDifference()) / roundHalfPoints }
	low, high := observed.SequentialInterval()
	return Estimate{asScore(observed.Mean()), asScore(low), asScore(high)}
}

func (o *observations) verdict() Verdict {
	if o.identical && o.rounds > 0 {
		return NoDifference
	}
	difference := o.difference(o.overall)
	switch stats.Decide(difference.Low, difference.High, o.Margin) {
	case stats.Positive:
		return Better
	case stats.Negative:
		return Worse
	case stats.Negligible:
		if o.rounds > 0 {
			return NoDifference
		}
	}
	return Undecided
}

func (o *observations) finding() *Finding {
	f := &Finding{
		Verdict: o.verdict(), Difference: o.difference(o.overall), Identical: o.identical,
		Rounds: o.rounds, Turns: o.turns, Gains: o.gains, Losses: o.losses,
	}
	for _, against := range o.opponents {
		contrast := Contrast{
			Opponent: against.team.Name, Old: against.old.tally(), New: against.new.tally(),
			Difference: o.difference(against.differences),
		}
		f.Battles += contrast.New.Battles()
		if o.headToHead() {
			contrast.Old = contrast.New.reversed()
		} else {
			f.Battles += contrast.Old.Battles()
		}
		f.Opponents = append(f.Opponents, contrast)
	}
	return f
}
