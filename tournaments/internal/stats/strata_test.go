package stats

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyTheSpreadWithinStrataWidensTheInterval(t *testing.T) {
	for _, gap := range []int{0, 100} {
		strata := make([]Stratum, 2)
		for _, value := range []int{1, 3} {
			strata[0].Add(value)
			strata[1].Add(value + gap)
		}
		mean, halfWidth := StratifiedMean(strata)
		assert.InDelta(t, 2+float64(gap)/2, mean, 1e-9)
		// The pooled variance is 2, with two degrees of freedom.
		assert.InDelta(t, 4.303*math.Sqrt(2.0/4), halfWidth, 1e-9)
	}
}
