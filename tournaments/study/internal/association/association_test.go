package association

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func stratum(wins, losses []int64, copies int) (s Stratum) {
	for range copies {
		for _, value := range wins {
			s.Add(value, true)
		}
		for _, value := range losses {
			s.Add(value, false)
		}
	}
	return s
}

func TestMeansAndCorrelation(t *testing.T) {
	var test Test
	test.Add(stratum([]int64{3, 5}, []int64{1, 3}, 30))
	assert.True(t, test.Significant(100))
	inWins, inLosses := test.Means()
	assert.InDeltaSlice(t, []float64{4, 2, 0.707107}, []float64{inWins, inLosses, test.Correlation()}, 1e-6)
}

func TestADifferenceBetweenStrataIsNone(t *testing.T) {
	var test Test
	test.Add(stratum([]int64{9, 11, 9, 11, 9, 11}, []int64{10}, 1000))
	test.Add(stratum([]int64{2}, []int64{1, 3, 1, 3, 1, 3}, 1000))
	test.Add(stratum([]int64{50}, nil, 1000))
	assert.True(t, test.Enough())
	assert.False(t, test.Significant(1))
}

// Each battle is counted twice, as if the two on a seed were the same.
func TestFalseAlarmsAreAsRareAsClaimed(t *testing.T) {
	const studies, measures, seeds = 1000, 10, 200
	random := rand.New(rand.NewPCG(1, 2))
	alarms := 0
	for range studies {
		alarmed := false
		for range measures {
			var s Stratum
			for range seeds {
				value, won := random.Int64N(100), random.IntN(3) == 0
				s.Add(value, won)
				s.Add(value, won)
			}
			var test Test
			test.Add(s)
			alarmed = alarmed || test.Significant(measures)
		}
		if alarmed {
			alarms++
		}
	}
	assert.InDelta(t, falseAlarms, float64(alarms)/studies, 0.02)
}
