package search

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (p problem) solve(t *testing.T, budget int, seed uint64) *Search {
	t.Helper()
	s, played := New(p.ranges, seed), 0
	evaluate := p.evaluator(rand.New(rand.NewPCG(seed, 2)), &played)
	require.NoError(t, s.Run(budget, func(candidates [][]int, battles int) ([]float64, error) {
		require.Positive(t, battles)
		require.Zero(t, battles%2)
		for _, values := range candidates {
			for i, r := range p.ranges {
				require.True(t, r.Low <= values[i] && values[i] <= r.High, "%d in %v", values[i], r)
			}
		}
		return evaluate(candidates, battles)
	}))
	require.LessOrEqual(t, played, budget)
	return s
}

func either(condition bool, high, low float64) float64 {
	if condition {
		return high
	}
	return low
}

func TestItBeatsCrossEntropyOnEveryKindOfProblem(t *testing.T) {
	const budget, problems = 12_000, 4
	for _, k := range kinds {
		var ourTotal, rivalTotal float64
		for seed := range uint64(problems) {
			random := rand.New(rand.NewPCG(seed, 1))
			p := k.make(random)
			ourTotal += p.score(p.solve(t, budget, seed).Finalists()[0])
			rivalTotal += p.score(crossEntropy(p.ranges, budget, p.evaluator(random, new(int)), seed))
		}
		assert.Greater(t, ourTotal, rivalTotal, k.name)
	}
}

func TestItFindsTheTopOfAwkwardShapes(t *testing.T) {
	for name, p := range map[string]problem{
		"one good value among bad ones": {[]Range{{0, 20, 3}}, func(v []int) float64 { return either(v[0] == 13, 0.7, 0.3) }},
		"no win until the far end":      {[]Range{{0, 1000, 0}, {0, 9, 4}}, func(v []int) float64 { return either(v[0] > 950, 0.7, 0) }},
		"a narrow peak in the widest range": {[]Range{{-32768, 32767, 0}}, func(v []int) float64 {
			return 0.7 / (1 + math.Abs(float64(v[0]-12345))/3000)
		}},
		"only small values of a wide range": {[]Range{{1, 10000, 5000}}, func(v []int) float64 {
			return 0.1 + 0.6*math.Exp(-math.Pow(math.Log(float64(v[0])/60), 2)/3)
		}},
		"one must stay below the other": {[]Range{{0, 30, 2}, {0, 30, 28}}, func(v []int) float64 {
			return either(v[0] < v[1], 0.7-float64(v[1]-v[0])/60, 0)
		}},
		"two switches that must both be on": {[]Range{{0, 1, 0}, {0, 1, 0}}, func(v []int) float64 {
			return either(v[0] == v[1], either(v[0] == 1, 0.7, 0.5), 0.2)
		}},
	} {
		for seed := range uint64(5) {
			values := p.solve(t, 20_000, seed).Finalists()[0]
			assert.Greater(t, p.score(values), 0.58, "%s, seed %d: %v", name, seed, values)
		}
	}
}

func TestParametersWithoutEffectKeepTheirValuesAndMatterLeast(t *testing.T) {
	p := problem{slices.Repeat([]Range{{0, 50, 20}}, 12), func(v []int) float64 { return 0.2 + float64(v[0])/100 }}
	var gains, spreads []float64
	moved := 0
	for seed := range uint64(5) {
		s := p.solve(t, 40_000, seed)
		values := s.Finalists()[0]
		assert.GreaterOrEqual(t, values[0], 48)
		moved += len(slices.DeleteFunc(slices.Clone(values[1:]), func(value int) bool { return value == 20 }))

		effects := s.Effects(values, p.score(values), 0.01)
		gains, spreads = append(gains, effects[0].Gain), append(spreads, effects[0].Spread)
		assert.Greater(t, effects[0].Low, 40)
		for _, effect := range effects[1:] {
			assert.Less(t, effect.Spread, 0.03)
			assert.Greater(t, effect.High-effect.Low, 40)
		}
	}
	assert.Less(t, moved, 8, "of 55, which only noise moves")
	assert.InDelta(t, 0.3, mean(gains), 0.05)
	assert.InDelta(t, 0.5, mean(spreads), 0.07)
}

func TestAnyBudgetAndAnyRangesAreKeptTo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(60) {
		p := problem{score: func(v []int) float64 { return float64(v[0]&3) / 3 }}
		for range 1 + random.IntN(3) {
			low, width := random.IntN(100)-50, []int{0, 1, 2, 23, 24, 30000}[random.IntN(6)]
			p.ranges = append(p.ranges, Range{low, low + width, low + random.IntN(width+1)})
		}
		budget := MinBudget + random.IntN(1<<random.IntN(12))
		p.solve(t, budget, seed)
	}
}

func TestASearchThatIsCutShortKeepsWhatItLearned(t *testing.T) {
	p := problem{[]Range{{0, 9, 0}}, func(v []int) float64 { return either(v[0] >= 7, 0.9, 0.1) }}
	s, played, stop := New(p.ranges, 1), 0, errors.New("stop")
	evaluate := p.evaluator(rand.New(rand.NewPCG(1, 1)), &played)
	err := s.Run(100_000, func(candidates [][]int, battles int) ([]float64, error) {
		if played > 0 {
			return nil, stop
		}
		return evaluate(candidates, battles)
	})
	require.ErrorIs(t, err, stop)
	assert.GreaterOrEqual(t, s.Finalists()[0][0], 7)
}
