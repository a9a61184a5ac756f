package search

import (
	"math"
	"slices"
)

// model is the scores so far, and the curves that are fitted to them.
type model struct {
	curves      []*curve
	generations []generation
}

// generation is candidates that were played on the same seeds.
type generation struct {
	trials  []trial
	battles int // of each

	predictionError float64 // the variance of the residuals before the model was fitted to them
	weight          float64 // one over the variance of a score about the model
}

// trial is a candidate that was played. Its score is stabilised.
type trial struct {
	values   []int
	score    float64
	residual float64 // the score less the sum of the curves
}

// stabilised is the arcsine transformation, after which a score from n battles has a
// variance of about 1/n, however near it is to 0 or 1.
func stabilised(score float64) float64 { return 2 * math.Asin(math.Sqrt(score)) }

// unstabilised is the inverse of stabilised.
func unstabilised(value float64) float64 { return (1 - math.Cos(min(max(value, 0), math.Pi))) / 2 }

func newModel(ranges []Range) *model {
	m := &model{}
	for i, r := range ranges {
		c := &curve{Range: r, index: i}
		c.fit(nil, m.amplitudeOdds(c))
		m.curves = append(m.curves, c)
	}
	return m
}

// add takes a generation, and fits the curves again by backfitting: each in turn is fitted to
// what the others leave unexplained.
func (m *model) add(candidates [][]int, scores []float64, battles int) {
	g := generation{battles: battles}
	residuals := make([]float64, len(scores))
	for i, values := range candidates {
		score := stabilised(scores[i])
		residuals[i] = score
		for _, c := range m.curves {
			residuals[i] -= c.at(values[c.index])
		}
		g.trials = append(g.trials, trial{values, score, residuals[i]})
	}
	g.predictionError = variance(residuals)
	g.reweigh()
	m.generations = append(m.generations, g)

	for _, c := range m.curves {
		m.addToResiduals(c, +1)
		c.fit(m.generations, m.amplitudeOdds(c))
		m.addToResiduals(c, -1)
	}
	for i := range m.generations {
		m.generations[i].reweigh()
	}
}

// reweigh goes partly by the error of the prediction, since a fit to the same scores flatters itself.
func (g *generation) reweigh() {
	residuals := make([]float64, len(g.trials))
	for i, t := range g.trials {
		residuals[i] = t.residual
	}
	// Shared seeds can take away most of the noise, but a few equal scores do not show that they have.
	const leastNoise = 0.3
	g.weight = 1 / max((g.predictionError+3*variance(residuals))/4, leastNoise/float64(g.battles))
}

// amplitudeOdds expects a curve to be like the others: where most parameters have no effect, it
// takes more to show that one has.
func (m *model) amplitudeOdds(of *curve) []float64 {
	odds := slices.Repeat([]float64{0.5}, len(amplitudes))
	for _, c := range m.curves {
		for i, p := range c.posteriors {
			if c != of {
				odds[i] += p.probability
			}
		}
	}
	return odds
}

func (m *model) addToResiduals(c *curve, sign float64) {
	for _, g := range m.generations {
		for i := range g.trials {
			g.trials[i].residual += sign * c.at(g.trials[i].values[c.index])
		}
	}
}

func (m *model) best() []int {
	values := make([]int, len(m.curves))
	for i, c := range m.curves {
		values[i] = c.best()
	}
	return values
}

func mean(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}

func variance(values []float64) (sum float64) {
	centre := mean(values)
	for _, value := range values {
		sum += (value - centre) * (value - centre)
	}
	return sum / float64(max(len(values)-1, 1))
}
