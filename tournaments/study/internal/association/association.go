// Package association tests whether a measure of battles goes with winning them.
//
// Battles are divided into strata, and a win is only compared with the losses of its own
// stratum. The statistic is the Cochran-Mantel-Haenszel one for mean scores: the sum of the
// wins' values, less what that sum would be if the outcomes were shuffled within each stratum,
// over the standard deviation that such shuffling gives. Two things widen that deviation: a
// difference that rests on a few battles, and battles that are alike because they share a seed.
package association

import "math"

const (
	// falseAlarms is the chance that any of the measures is significant when none goes with winning.
	falseAlarms = 0.05

	// leastWeight is what 20 wins and 20 losses of one stratum weigh. With fewer, the
	// statistic is too far from normal.
	leastWeight = 10
)

// Stratum sums a measure over battles that are fit to be compared. Its sums are exact,
// so they do not depend on the order of the battles.
type Stratum struct{ wins, losses sample }

type sample struct{ count, sum, squares int64 }

func (s sample) mean() float64 { return float64(s.sum) / float64(s.count) }

// squaresAbout returns the sum of the squares of the values' distances from a centre.
func (s sample) squaresAbout(centre float64) float64 {
	return max(float64(s.squares)-2*centre*float64(s.sum)+float64(s.count)*centre*centre, 0)
}

// Add counts the value of the measure in a win or a loss.
func (s *Stratum) Add(value int64, won bool) {
	group := &s.losses
	if won {
		group = &s.wins
	}
	group.count++
	group.sum += value
	group.squares += value * value
}

// PaddedTo returns the stratum with as many wins and losses as another has. Those that it gains have the value 0.
func (s Stratum) PaddedTo(all Stratum) Stratum {
	s.wins.count, s.losses.count = all.wins.count, all.losses.count
	return s
}

// Test pools the strata of one measure. The zero Test has none.
type Test struct {
	weight           float64 // of all strata
	inWins, inLosses float64 // weighted sums of the strata's means
	squares          float64 // of the values' distances from their stratum's mean
	shuffled         float64 // the variance of inWins - inLosses, if the outcomes were shuffled
	contributions    float64 // the sum of the squares of what each battle adds to inWins - inLosses
}

// Add pools a stratum. One without both wins and losses says nothing.
func (t *Test) Add(s Stratum) {
	if s.wins.count == 0 || s.losses.count == 0 {
		return
	}
	count := float64(s.wins.count + s.losses.count)
	mean := float64(s.wins.sum+s.losses.sum) / count
	won, lost := float64(s.wins.count)/count, float64(s.losses.count)/count
	ofWins, ofLosses := s.wins.squaresAbout(mean), s.losses.squaresAbout(mean)
	weight := count * won * lost
	t.weight += weight
	t.inWins += weight * s.wins.mean()
	t.inLosses += weight * s.losses.mean()
	t.squares += ofWins + ofLosses
	t.shuffled += weight * (ofWins + ofLosses) / (count - 1)
	t.contributions += lost*lost*ofWins + won*won*ofLosses
}

// Enough reports whether there are enough wins and losses to compare.
func (t *Test) Enough() bool { return t.weight >= leastWeight }

// Possible reports whether the test can be significant. It cannot if the measure never varies.
func (t *Test) Possible() bool { return t.Enough() && t.shuffled > 0 }

// Significant reports whether the means differ by more than chance explains, given how many
// tests are possible (Bonferroni's correction) and their [DesignEffect].
//
// If wins are rare, a rare value that falls in one of them is many deviations of shuffling
// from the mean, and yet is no surprise. The variance that the battles show then takes over.
func (t *Test) Significant(tests int, designEffect float64) bool {
	if !t.Possible() {
		return false
	}
	difference := t.inWins - t.inLosses
	variance := max(t.shuffled, t.contributions-difference*difference/t.weight)
	z := math.Abs(difference) / math.Sqrt(designEffect*variance)
	return math.Erfc(z/math.Sqrt2) < falseAlarms/float64(tests)
}

// Means returns the mean in wins and in losses, with the strata weighted alike in both.
// The test must be possible.
func (t *Test) Means() (inWins, inLosses float64) { return t.inWins / t.weight, t.inLosses / t.weight }

// Correlation returns that of the measure with winning, within the strata. The test must be possible.
func (t *Test) Correlation() float64 { return (t.inWins - t.inLosses) / math.Sqrt(t.weight*t.squares) }
