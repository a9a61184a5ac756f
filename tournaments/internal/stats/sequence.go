package stats

import (
	"math"
	"slices"
)

// oneSidedAlpha is the probability that a sequential interval ever misses the
// true mean on a given side.
const oneSidedAlpha = 0.025

// weights are the values of λ that the test martingale averages over. Large ones
// detect a large or steady difference soon, and small ones a small difference in
// noisy observations.
var weights = [...]float64{0.96, 0.48, 0.24, 0.12, 0.06, 0.03, 0.015}

// SequentialInterval returns a confidence interval for the mean that may be
// checked after every observation: with a probability of at least 95%, all the
// intervals of a sequence contain the true mean. That is so for any distribution
// and any length.
//
// The method is known as a confidence sequence by betting. If the true mean is m,
// the factor 1 - λ + λx/m of an observation x has an expected value of 1. So the
// product of the factors is a non-negative martingale that starts at 1, and so is
// the average of those products over several λ. By Ville's inequality, the
// probability that it ever reaches 1/α is at most α. Each m for which it has
// reached 1/α is therefore rejected, which gives the lower bound. The upper bound
// is the same for the observations 1 - x.
func (h Histogram) SequentialInterval() (low, high float64) {
	mirrored := slices.Clone(h)
	slices.Reverse(mirrored)
	return h.lowerBound(), 1 - mirrored.lowerBound()
}

// lowerBound bisects, since the martingale falls as the hypothesised mean rises.
func (h Histogram) lowerBound() float64 {
	const steps = 24
	rejected, possible := 0.0, h.Mean()
	if possible == 0 {
		return 0
	}
	for range steps {
		if mean := (rejected + possible) / 2; h.martingale(mean) >= 1/oneSidedAlpha {
			rejected = mean
		} else {
			possible = mean
		}
	}
	return rejected
}

// martingale returns the value of the test martingale for a hypothesised mean. It
// is large when the observations exceed that mean.
func (h Histogram) martingale(mean float64) float64 {
	total := 0.0
	for _, weight := range weights {
		logProduct := 0.0
		for i, count := range h {
			if count != 0 {
				logProduct += float64(count) * math.Log(1-weight+weight*h.value(i)/mean)
			}
		}
		total += math.Exp(logProduct)
	}
	return total / float64(len(weights))
}
