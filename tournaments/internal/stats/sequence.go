package stats

import (
	"math"
	"slices"
)

// missRate is the chance that a running interval ever misses on a given side.
const missRate = 0.025

// stakes are the shares of its purse that each of several gamblers bets. Large
// ones find a large or steady difference soon; small ones a faint one in noise.
var stakes = [...]float64{0.96, 0.48, 0.24, 0.12, 0.06, 0.03, 0.015}

// RunningInterval returns an interval for the mean that may be looked at after
// every observation: with a chance of at least 95%, all the intervals of a
// sequence hold the true mean. That is so for any distribution and any length.
//
// It is a confidence sequence by betting. If the mean is m, a bet that pays x/m
// on an observation x is fair, and by Ville's inequality the chance that fair
// bets ever multiply a purse by 1/a is at most a. So each m that would have
// made the gamblers that rich is ruled out.
func (h Histogram) RunningInterval() (low, high float64) {
	mirrored := slices.Clone(h)
	slices.Reverse(mirrored)
	return h.lowerBound(), 1 - mirrored.lowerBound()
}

// lowerBound bisects, since the gamblers' wealth falls as the supposed mean rises.
func (h Histogram) lowerBound() float64 {
	const steps = 24
	ruledOut, possible := 0.0, h.Mean()
	if possible == 0 {
		return 0
	}
	for range steps {
		if mean := (ruledOut + possible) / 2; h.wealth(mean) >= 1/missRate {
			ruledOut = mean
		} else {
			possible = mean
		}
	}
	return ruledOut
}

// wealth returns what a purse of 1, shared among the gamblers, has grown to by
// betting that observations exceed a supposed mean.
func (h Histogram) wealth(mean float64) float64 {
	total := 0.0
	for _, stake := range stakes {
		growth := 0.0
		for i, count := range h {
			if count != 0 {
				growth += float64(count) * math.Log(1-stake+stake*h.value(i)/mean)
			}
		}
		total += math.Exp(growth)
	}
	return total / float64(len(stakes))
}
