package tournaments

import (
	"cmp"
	"slices"

	"github.com/rw1g/rw1/arena"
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
	pool      []Team
	setups    []arena.Setup

	// Each histogram has one observation for a round, however many trials that
	// adds up: those share a seed, so they are not independent.
	overall           stats.Histogram
	byOpponent, byMap []breakdown

	rounds        int
	turns         int64
	gains, losses []Swing
}

// breakdown counts the trials against one opponent, or on one map.
type breakdown struct {
	old, new    Tally
	differences stats.Histogram
	bin         int // of the round so far
}

func newObservations(c Comparison) *observations {
	o := &observations{
		Comparison: c, identical: c.Old.fingerprint() == c.New.fingerprint(), pool: c.opponents(), setups: setupsOf(c.Conditions, c.Maps),
	}
	histogram := func(trials int) stats.Histogram { return make(stats.Histogram, 2*o.maxDifference()*trials+1) }
	o.overall = histogram(o.trialsPerRound())
	for range o.pool {
		o.byOpponent = append(o.byOpponent, breakdown{differences: histogram(len(o.setups))})
	}
	for range o.setups {
		o.byMap = append(o.byMap, breakdown{differences: histogram(len(o.pool))})
	}
	return o
}

func (o *observations) trialsPerRound() int { return len(o.setups) * len(o.pool) }

// subjectOf returns the indexes of the map and the opponent of one of a round's trials.
func (o *observations) subjectOf(trial int) (onMap, opponent int) {
	return trial / len(o.pool), trial % len(o.pool)
}

// maxDifference returns by how many half points the two teams can differ in a trial.
func (c Comparison) maxDifference() int {
	if c.headToHead() {
		return roundHalfPoints / 2
	}
	return roundHalfPoints
}

// add takes a round's trials.
func (o *observations) add(round []trial) {
	total := 0
	for i := range round {
		t := &round[i]
		onMap, against := o.subjectOf(i)
		// Head to head the old team's round is not played, and reads as two draws.
		bin := t.new.HalfPoints() - t.old.HalfPoints() + o.maxDifference()
		o.byOpponent[against].add(t, bin)
		o.byMap[onMap].add(t, bin)
		total += bin
		o.turns += int64(t.old[0].Turns + t.old[1].Turns + t.new[0].Turns + t.new[1].Turns)
		o.keepSwing(Swing{
			Opponent: o.pool[against].Name, Seed: o.seed(o.rounds), Map: onMap,
			Old: float64(t.old.HalfPoints()) / roundHalfPoints, New: float64(t.new.HalfPoints()) / roundHalfPoints,
		})
	}
	o.overall[total]++
	for _, breakdowns := range [...][]breakdown{o.byOpponent, o.byMap} {
		for i := range breakdowns {
			breakdowns[i].endRound()
		}
	}
	o.rounds++
}

func (b *breakdown) add(t *trial, bin int) {
	b.old.add(tallyOf(&t.old))
	b.new.add(tallyOf(&t.new))
	b.bin += bin
}

func (b *breakdown) endRound() {
	b.differences[b.bin]++
	b.bin = 0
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
	for i, opponent := range o.pool {
		contrast := o.contrast(o.byOpponent[i])
		contrast.Opponent = opponent.Name
		f.Opponents = append(f.Opponents, contrast)
		f.Battles += contrast.New.Battles()
		if !o.headToHead() {
			f.Battles += contrast.Old.Battles()
		}
	}
	for i := range o.Maps {
		f.Maps = append(f.Maps, o.contrast(o.byMap[i]))
	}
	return f
}

func (o *observations) contrast(b breakdown) Contrast {
	if o.headToHead() {
		b.old = b.new.reversed()
	}
	return Contrast{Old: b.old, New: b.new, Difference: o.difference(b.differences)}
}
