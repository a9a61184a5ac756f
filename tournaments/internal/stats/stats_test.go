package stats

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

var simulations = flag.Int("simulations", 200, "comparisons to simulate for each case")

// draw returns an index with the given chances.
func draw(random *rand.Rand, chances []float64) int {
	x := random.Float64()
	for i, chance := range chances {
		x -= chance
		if x < 0 {
			return i
		}
	}
	return len(chances) - 1
}

// simulate runs the test as a head-to-head comparison does.
func simulate(random *rand.Rand, chances []float64, margin float64, limit int) (_ Decision, rounds int) {
	seen := make(Histogram, len(chances))
	for rounds < limit {
		for range min(BatchSize(rounds), limit-rounds) {
			seen[draw(random, chances)]++
			rounds++
		}
		low, high := seen.SequentialInterval()
		if decision := Decide(low-0.5, high-0.5, margin); decision != Unknown {
			return decision, rounds
		}
	}
	return Unknown, rounds
}

func TestDecide(t *testing.T) {
	for _, c := range []struct {
		low, high, margin float64
		want              Decision
	}{
		{-.06, -.012, .1, Negligible},
		{.012, .06, .1, Negligible},
		{-.06, .06, .1, Negligible},
		{.012, .2, .1, Positive},
		{.012, .1, .1, Positive},
		{.15, .2, .1, Positive},
		{.012, .06, 0, Positive},
		{-.2, -.012, .1, Negative},
		{-.1, -.012, .1, Negative},
		{-.2, -.15, .1, Negative},
		{-.06, .2, .1, Unknown},
		{-.2, .06, .1, Unknown},
		{0, .2, .1, Unknown},
		{0, 0, 0, Unknown},
	} {
		assert.Equal(t, c.want, Decide(c.low, c.high, c.margin), "%v to %v with a margin of %v", c.low, c.high, c.margin)
	}
}

func TestErrorRatesBySimulation(t *testing.T) {
	if testing.Short() {
		t.Skip("simulations are slow under the race detector")
	}
	for _, c := range []struct {
		name    string
		chances []float64 // of 0 to 4 half points in a round
		margin  float64
		right   Decision
	}{
		{"equal, coin tosses", []float64{.25, 0, .5, 0, .25}, .01, Negligible},
		{"equal, the seed decides", []float64{.5, 0, 0, 0, .5}, .01, Negligible},
		{"equal, mostly draws", []float64{.005, .045, .9, .045, .005}, .01, Negligible},
		{"equal, rare disasters", []float64{.02, 0, .94, .04, 0}, .01, Negligible},
		{"equal, no margin", []float64{.25, 0, .5, 0, .25}, 0, Unknown},
		{"2 points better", []float64{.23, 0, .5, 0, .27}, .01, Positive},
		{"5 points worse", []float64{.3, 0, .5, 0, .2}, .01, Negative},
	} {
		t.Run(c.name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			wrong, rounds := 0, 0
			for range *simulations {
				decision, taken := simulate(random, c.chances, c.margin, 100_000)
				rounds += taken
				if decision != c.right {
					wrong++
				}
			}
			rate := float64(wrong) / float64(*simulations)
			t.Logf("wrong in %.2f%%, after %d rounds on average", 100*rate, rounds / *simulations)
			assert.LessOrEqual(t, rate, 0.05)
		})
	}
}

func TestSequentialIntervalOfEqualObservations(t *testing.T) {
	for _, c := range []struct {
		seen      Histogram
		low, high float64
	}{
		{Histogram{0, 0, 0}, 0, 1},
		{Histogram{1000, 0, 0}, 0, 0.006},
		{Histogram{0, 1000, 0}, 0.497, 0.503},
		{Histogram{0, 0, 1e9}, 1, 1},
	} {
		low, high := c.seen.SequentialInterval()
		assert.InDelta(t, c.low, low, 0.001)
		assert.InDelta(t, c.high, high, 0.001)
	}
}

func TestIntervalOfWinsAndLossesIsAgrestiCoull(t *testing.T) {
	low, high := Histogram{60, 40}.Interval()
	assert.InDelta(t, 0.3093, low, 0.0001)
	assert.InDelta(t, 0.4981, high, 0.0001)
}

func TestIntervalCoversTheMean(t *testing.T) {
	if testing.Short() {
		t.Skip("simulations are slow under the race detector")
	}
	const trials, mean = 4000, 0.725
	random := rand.New(rand.NewPCG(3, 4))
	for _, rounds := range []int{1, 10, 100, 1000} {
		covered := 0
		for range trials {
			seen := make(Histogram, 5)
			for range rounds {
				seen[draw(random, []float64{.1, .05, .25, .05, .55})]++
			}
			if low, high := seen.Interval(); low <= mean && mean <= high {
				covered++
			}
		}
		assert.GreaterOrEqual(t, float64(covered)/trials, 0.94, "%d rounds", rounds)
	}
}

func TestRatingsRecoverTheModel(t *testing.T) {
	truth := []float64{1100, 1450, 1550, 1900}
	scored := make([][]float64, len(truth))
	for i, own := range truth {
		for _, other := range truth {
			scored[i] = append(scored[i], 1e6/(1+math.Pow(10, (other-own)/400)))
		}
	}
	assert.InDeltaSlice(t, truth, Ratings(scored), 0.01)
}

// strictOrder returns the scores of players who each beat all those before them twice.
func strictOrder(players int) [][]float64 {
	scored := make([][]float64, players)
	for i := range scored {
		scored[i] = make([]float64, players)
		for j := range i {
			scored[i][j] = 2
		}
	}
	return scored
}

func TestRatingsOfAStrictOrderAreFiniteAndInOrder(t *testing.T) {
	const players = 100
	ratings := Ratings(strictOrder(players))
	assert.IsIncreasing(t, ratings)
	assert.InDelta(t, 2*MeanRating, ratings[0]+ratings[players-1], 0.1, "the order is symmetrical")
}

func TestClusteredHalfWidthOfEqualClustersIsStudents(t *testing.T) {
	// The means 1 to 5 have a standard error of 0.7071, and t is 2.776.
	clusters := []Cluster{{10, 10}, {10, 20}, {}, {10, 30}, {10, 40}, {10, 50}}
	assert.InEpsilon(t, 2.776*0.7071, ClusteredHalfWidth(clusters), 0.003)
	assert.Zero(t, ClusteredHalfWidth(clusters[:1]))
}

// BenchmarkRatings fits a strict order, which takes the most sweeps.
func BenchmarkRatings(b *testing.B) {
	scored := strictOrder(1000)
	for b.Loop() {
		Ratings(scored)
	}
}
