package stats

import "math"

// Stratum is the observations of one kind, such as the results against one opponent.
type Stratum struct{ count, sum, squares int64 }

// Add counts an observation.
func (s *Stratum) Add(value int) {
	s.count++
	s.sum += int64(value)
	s.squares += int64(value * value)
}

// StratifiedMean returns the mean of independent observations, of which each stratum has the
// same number and at least two, and the half-width of its 95% confidence interval. How the
// strata differ from one another does not widen it, since every sample has them in equal shares.
func StratifiedMean(strata []Stratum) (mean, halfWidth float64) {
	var count, sum, residuals float64
	for _, s := range strata {
		count += float64(s.count)
		sum += float64(s.sum)
		residuals += float64(s.squares) - float64(s.sum)*float64(s.sum)/float64(s.count)
	}
	freedom := count - float64(len(strata))
	return sum / count, student95(int(freedom)) * math.Sqrt(residuals/freedom/count)
}
