package tournaments

import (
	"cmp"
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/stats"
)

// Verdict is what a [Comparison] says of the new team.
type Verdict string

// The verdicts, by where the confidence interval of the difference lies.
const (
	// Better is an interval above zero that is not wholly within the margin.
	Better Verdict = "better"

	// Worse is an interval below zero that is not wholly within the margin.
	Worse Verdict = "worse"

	// NoDifference is an interval wholly within the margin, even one that
	// excludes zero. Teams with the same bytecode get it whatever the margin.
	NoDifference Verdict = "no difference"

	// Undecided is an interval that includes zero and is not wholly within the margin.
	Undecided Verdict = "undecided"
)

// Finding is the result of a [Comparison]. Its intervals allow for the
// comparison having stopped when it saw an answer.
type Finding struct {
	Verdict    Verdict
	Difference Estimate // the new team's score less the old one's
	Identical  bool     // the two have the same bytecode, so the difference is exactly 0

	Rounds         int
	Battles, Turns int64

	Opponents []Contrast // in order of name

	// Gains and Losses are the few rounds in which the new team did best and
	// worst beside the old one, most telling first.
	Gains, Losses []Swing
}

// Contrast is how both teams fared against one opponent.
type Contrast struct {
	Opponent   string
	Old, New   Tally // head to head, Old is the other side of New's battles
	Difference Estimate
}

// Swing is a round in which the two teams scored differently against an opponent.
type Swing struct {
	Opponent string
	Seed     uint64
	Old, New float64 // scores in the round's two battles
}

const swingsKept = 3

// evidence is what a comparison has seen so far.
type evidence struct {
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
	old, new    meetings
	differences stats.Histogram
}

func newEvidence(c Comparison) *evidence {
	e := &evidence{Comparison: c, identical: c.Old.lineup() == c.New.lineup()}
	teams := League{Teams: c.Opponents}.sorted().Teams
	if c.headToHead() {
		teams = []Team{c.Old}
	}
	for _, team := range teams {
		e.opponents = append(e.opponents, opponent{team: team, differences: make(stats.Histogram, 2*e.widestGap()+1)})
	}
	e.overall = make(stats.Histogram, 2*e.widestGap()*len(teams)+1)
	return e
}

// widestGap returns by how many half points the two teams can differ in a trial.
func (c Comparison) widestGap() int {
	if c.headToHead() {
		return roundHalves / 2
	}
	return roundHalves
}

// add takes a round's trials, one for each opponent.
func (e *evidence) add(round []trial) {
	total := 0
	for i := range round {
		t, o := &round[i], &e.opponents[i]
		o.old.add(&t.old) // head to head it is not played, and reads as two draws
		o.new.add(&t.new)
		bin := t.new.Halves() - t.old.Halves() + e.widestGap()
		o.differences[bin]++
		total += bin
		e.turns += int64(t.old[0].Turns + t.old[1].Turns + t.new[0].Turns + t.new[1].Turns)
		e.noteSwing(Swing{o.team.Name, e.seed(e.rounds), float64(t.old.Halves()) / roundHalves, float64(t.new.Halves()) / roundHalves})
	}
	e.overall[total]++
	e.rounds++
}

func (e *evidence) noteSwing(swing Swing) {
	kept := &e.gains
	if swing.New < swing.Old {
		kept = &e.losses
	}
	if swing.New != swing.Old {
		*kept = append(*kept, swing)
		slices.SortStableFunc(*kept, func(a, b Swing) int { return cmp.Compare(b.size(), a.size()) })
		*kept = (*kept)[:min(len(*kept), swingsKept)]
	}
}

func (s Swing) size() float64 { return max(s.New-s.Old, s.Old-s.New) }

func (e *evidence) difference(observed stats.Histogram) Estimate {
	if e.identical {
		return Estimate{}
	}
	asScore := func(x float64) float64 { return (2*x - 1) * float64(e.widestGap()) / roundHalves }
	low, high := observed.RunningInterval()
	return Estimate{asScore(observed.Mean()), asScore(low), asScore(high)}
}

func (e *evidence) verdict() Verdict {
	if e.identical && e.rounds > 0 {
		return NoDifference
	}
	difference := e.difference(e.overall)
	switch stats.Decide(difference.Low, difference.High, e.Margin) {
	case stats.Positive:
		return Better
	case stats.Negative:
		return Worse
	case stats.Negligible:
		if e.rounds > 0 {
			return NoDifference
		}
	}
	return Undecided
}

func (e *evidence) finding() *Finding {
	f := &Finding{
		Verdict: e.verdict(), Difference: e.difference(e.overall), Identical: e.identical,
		Rounds: e.rounds, Turns: e.turns, Gains: e.gains, Losses: e.losses,
	}
	for _, o := range e.opponents {
		contrast := Contrast{Opponent: o.team.Name, Old: o.old.tally(), New: o.new.tally(), Difference: e.difference(o.differences)}
		f.Battles += contrast.New.Battles()
		if e.headToHead() {
			contrast.Old = contrast.New.reversed()
		} else {
			f.Battles += contrast.Old.Battles()
		}
		f.Opponents = append(f.Opponents, contrast)
	}
	return f
}
