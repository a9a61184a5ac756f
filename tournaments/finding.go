package tournaments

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
	// worst beside the old one, largest difference first.
	Gains, Losses []Swing

	// Maps has a contrast against all the opponents for each of [Comparison.Maps].
	Maps []Contrast
}

// Contrast is how both teams fared against one opponent, or on one map.
type Contrast struct {
	Opponent   string // empty for a map
	Old, New   Tally  // head to head, Old is the other side of New's battles
	Difference Estimate
}

// Swing is a round in which the two teams scored differently against an opponent.
type Swing struct {
	Opponent string
	Seed     uint64
	Old, New float64 // scores in the round's two battles
	Map      int     // an index into [Comparison.Maps], if there are any
}

func (s Swing) size() float64 { return max(s.New-s.Old, s.Old-s.New) }
