// Package association tests whether a measure of battles goes with winning them.
//
// Battles are divided into strata, and a win is only compared with the losses of its own
// stratum. The statistic is the Cochran-Mantel-Haenszel one for mean scores: the sum of the
// wins' values, less what that sum would be if the outcomes were shuffled within each stratum,
// over the standard deviation that such shuffling gives.
package association

import "math"

const (
	// falseAlarms is the chance that any of the measures is significant when none goes with winning.
	falseAlarms = 0.05

	// leastWeight is what 20 wins and 20 losses of one stratum weigh. With fewer, the
	// statistic is too far from normal.
	leastWeight = 10

	// designEffect allows for the two battles on a seed being alike. At worst they are
	// one observation counted twice.
	designEffect = 2
)

// Stratum sums a measure over battles that are fit to be compared. Its sums are exact,
// so they do not depend on the order of the battles.
type Stratum struct {
	wins, losses sample
	squares      int64
}

type sample struct{ count, sum int64 }

func (s sample) mean() float64 { return float64(s.sum) / float64(s.count) }

// Add counts the value of the measure in a win or a loss.
func (s *Stratum) Add(value int64, won bool) {
	group := &s.losses
	if won {
		group = &s.wins
	}
	group.count++
	group.sum += value
	s.squares += value * value
}

// Test pools the strata of one measure. The zero Test has none.
type Test struct {
	weight           float64 // of all strata
	inWins, inLosses float64 // weighted sums of the strata's means
	squares          float64 // of the values' distances from their stratum's mean
	variance         float64 // of inWins - inLosses, if the outcomes were shuffled
}

// Add pools a stratum. One without both wins and losses says nothing.
func (t *Test) Add(s Stratum) {
	if s.wins.count == 0 || s.losses.count == 0 {
		return
	}
	count, sum := float64(s.wins.count+s.losses.count), float64(s.wins.sum+s.losses.sum)
	weight := float64(s.wins.count) * float64(s.losses.count) / count
	squares := max(float64(s.squares)-sum/count*sum, 0)
	t.weight += weight
	t.inWins += weight * s.wins.mean()
	t.inLosses += weight * s.losses.mean()
	t.squares += squares
	t.variance += weight * squares / (count - 1)
}

// Enough reports whether there are enough wins and losses to compare.
func (t *Test) Enough() bool { return t.weight >= leastWeight }

// Significant reports whether the means differ by more than chance explains, given
// how many measures are tested (Bonferroni's correction).
func (t *Test) Significant(measures int) bool {
	if !t.Enough() || t.variance == 0 {
		return false
	}
	z := math.Abs(t.inWins-t.inLosses) / math.Sqrt(designEffect*t.variance)
	return math.Erfc(z/math.Sqrt2) < falseAlarms/float64(measures)
}

// Means returns the mean in wins and in losses, with the strata weighted alike in both.
// The test must be significant.
func (t *Test) Means() (inWins, inLosses float64) { return t.inWins / t.weight, t.inLosses / t.weight }

// Correlation returns that of the measure with winning, within the strata. The test must be significant.
func (t *Test) Correlation() float64 { return (t.inWins - t.inLosses) / math.Sqrt(t.weight*t.squares) }
