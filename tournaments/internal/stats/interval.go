// Package stats is the arithmetic of scores: confidence intervals, ratings and a
// sequential test. It knows nothing of battles.
//
// The sequential test repeats three steps: add [BatchSize] observations to a
// [Histogram], take its [Histogram.SequentialInterval], and stop if [Decide] can
// decide. An ordinary confidence interval would not do, since one that is checked
// again and again eventually excludes the true mean by chance.
package stats

import "math"

// z95 is the normal quantile that leaves 2.5% above it.
const z95 = 1.959963984540054

// Rounded keeps six decimals, which are the same on every processor.
func Rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

// Histogram counts observations that take evenly spaced values from 0, at its
// first index, to 1, at its last.
type Histogram []int64

func (h Histogram) value(index int) float64 { return float64(index) / float64(len(h)-1) }

// sums returns the number of observations, their sum, and the sum of their squares.
func (h Histogram) sums() (n, sum, squares float64) {
	for i, count := range h {
		weight, value := float64(count), h.value(i)
		n += weight
		sum += weight * value
		squares += weight * value * value
	}
	return n, sum, squares
}

// Mean returns the mean, or one half if there are no observations.
func (h Histogram) Mean() float64 {
	n, sum, _ := h.sums()
	if n == 0 {
		return 0.5
	}
	return sum / n
}

// Interval returns a 95% confidence interval for the mean of a number of
// observations that was fixed beforehand. As in Agresti and Coull's interval for a
// proportion, about two 0s and two 1s are added first, so that a few equal
// observations do not give an interval of zero width.
func (h Histogram) Interval() (low, high float64) {
	const added = z95 * z95 / 2
	n, sum, squares := h.sums()
	n += 2 * added
	sum += added
	squares += added
	centre := sum / n
	halfWidth := z95 * math.Sqrt((squares/n-centre*centre)/n)
	return max(centre-halfWidth, 0), min(centre+halfWidth, 1)
}

// WidenedInterval is [Histogram.Interval], but reaches at least a half-width on each side of
// the mean, for observations that are not independent.
func (h Histogram) WidenedInterval(halfWidth float64) (low, high float64) {
	low, high = h.Interval()
	mean := h.Mean()
	return min(low, max(mean-halfWidth, 0)), max(high, min(mean+halfWidth, 1))
}

// Cluster is observations that may depend on one another, but not on those of
// another cluster.
type Cluster struct{ Count, Sum int64 }

// Add counts an observation.
func (c *Cluster) Add(value int) {
	c.Count++
	c.Sum += int64(value)
}

// ClusteredHalfWidth returns the half-width of a 95% confidence interval for the
// mean of all observations, from the cluster-robust standard error. With one
// cluster it is 0.
func ClusteredHalfWidth(clusters []Cluster) float64 {
	var used int
	var count, sum, squares float64
	for _, c := range clusters {
		if c.Count > 0 {
			used++
			count += float64(c.Count)
			sum += float64(c.Sum)
		}
	}
	if used < 2 {
		return 0
	}
	for _, c := range clusters {
		residual := float64(c.Sum) - float64(c.Count)*sum/count
		squares += residual * residual
	}
	return student95(used-1) * math.Sqrt(squares*float64(used)/float64(used-1)) / count
}

// student95 is z95 for Student's distribution, to within 0.3%.
func student95(freedom int) float64 {
	if exact := [...]float64{1: 12.706, 2: 4.303, 3: 3.182}; freedom < len(exact) {
		return exact[freedom]
	}
	f := float64(freedom)
	return z95 + (2.372+(2.822+2.556/f)/f)/f // Cornish and Fisher's expansion
}
