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
	assert.True(t, test.Significant(100, 2))
	inWins, inLosses := test.Means()
	assert.InDeltaSlice(t, []float64{4, 2, 0.707107}, []float64{inWins, inLosses, test.Correlation()}, 1e-6)
}

func TestADifferenceBetweenStrataIsNone(t *testing.T) {
	var test Test
	test.Add(stratum([]int64{9, 11, 9, 11, 9, 11}, []int64{10}, 1000))
	test.Add(stratum([]int64{2}, []int64{1, 3, 1, 3, 1, 3}, 1000))
	test.Add(stratum([]int64{50}, nil, 1000))
	assert.True(t, test.Enough())
	assert.False(t, test.Significant(1, 2))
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
			alarmed = alarmed || test.Significant(measures, leastDesignEffect)
		}
		if alarmed {
			alarms++
		}
	}
	assert.InDelta(t, falseAlarms, float64(alarms)/studies, 0.02)
}

func TestARareValueInARareWinIsNoSurprise(t *testing.T) {
	significant := func(winsWithValue int) bool {
		s := stratum(nil, []int64{0}, 2000)
		for i := range 20 {
			s.Add(int64(min(max(winsWithValue-i, 0), 1)), true)
		}
		var test Test
		test.Add(s)
		return test.Significant(100, leastDesignEffect)
	}
	assert.False(t, significant(1), "one battle in a hundred is a win, so one of a hundred such measures will do this")
	assert.False(t, significant(2))
	assert.True(t, significant(15))
}

func TestPadding(t *testing.T) {
	all := stratum([]int64{0, 0, 0}, []int64{0, 0}, 1)
	assert.Equal(t, stratum([]int64{4, 0, 0}, []int64{0, 0}, 1), stratum([]int64{4}, nil, 1).PaddedTo(all))
}

func TestDesignEffect(t *testing.T) {
	const opponents = 10
	random := rand.New(rand.NewPCG(1, 2))
	for name, c := range map[string]struct {
		won  func(seed uint64, second bool) bool
		want float64
	}{
		"chance decides":                 {func(uint64, bool) bool { return random.IntN(2) == 0 }, leastDesignEffect},
		"the place decides":              {func(_ uint64, second bool) bool { return second }, leastDesignEffect},
		"the seed decides":               {func(seed uint64, _ bool) bool { return seed%2 == 0 }, 2 * opponents},
		"the seed says which place wins": {func(seed uint64, second bool) bool { return second == (seed%2 == 0) }, 2 * opponents},
	} {
		pairings := make([]Outcomes, opponents)
		for seed := range uint64(40) {
			_, enough := DesignEffect(pairings)
			assert.Equal(t, seed >= leastSeeds, enough)
			for i := range pairings {
				pairings[i].Add(seed, false, c.won(seed, false))
				pairings[i].Add(seed, true, c.won(seed, true))
			}
		}
		effect, _ := DesignEffect(pairings)
		assert.InDelta(t, c.want, effect, 1e-9, name)
	}
}
