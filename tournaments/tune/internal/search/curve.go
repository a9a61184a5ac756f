package search

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// curve is what is known of one parameter's part in the score. It is a straight line between
// knots, and the heights at the knots are what is estimated.
type curve struct {
	Range
	index int // among the values of a candidate

	knots      []int // in rising order, from Low to High
	posteriors []posterior
	mean       []float64 // at each knot, over all the posteriors
}

// fit estimates the curve from the trials' residuals.
func (c *curve) fit(generations []generation, amplitudeOdds []float64) {
	c.knots = c.chooseKnots(generations)
	precision, projection := c.normalEquations(generations)
	c.posteriors = posteriorsOf(c.covariance(), precision, projection, amplitudeOdds)
	c.mean = make([]float64, len(c.knots))
	for _, p := range c.posteriors {
		floats.AddScaled(c.mean, p.probability, p.mean)
	}
}

// A narrow range has a knot at every value. A wide one has some evenly spaced, and some at
// quantiles of the values lately tried, so that it gains detail where the search has settled.
const (
	evenKnots     = 9
	quantileKnots = 14
	lately        = 4 // generations
)

func (c *curve) chooseKnots(generations []generation) []int {
	knots, width := []int{c.Start}, c.High-c.Low
	steps := evenKnots - 1
	if width <= evenKnots+quantileKnots || len(generations) == 0 {
		steps = max(min(width, evenKnots+quantileKnots), 1)
	}
	for i := range steps + 1 {
		knots = append(knots, c.Low+i*width/steps)
	}
	var tried []int
	for _, g := range generations[max(len(generations)-lately, 0):] {
		for _, t := range g.trials {
			tried = append(tried, t.values[c.index])
		}
	}
	slices.Sort(tried)
	for i := range min(quantileKnots, len(tried)) {
		knots = append(knots, tried[(2*i+1)*len(tried)/(2*min(quantileKnots, len(tried)))])
	}
	slices.Sort(knots)
	return slices.Compact(knots)
}

// between returns the knots on either side of a value, and the share of its height that comes
// from the upper one.
func (c *curve) between(value int) (lower, upper int, share float64) {
	upper, exact := slices.BinarySearch(c.knots, value)
	if exact {
		return upper, upper, 1
	}
	return upper - 1, upper, float64(value-c.knots[upper-1]) / float64(c.knots[upper]-c.knots[upper-1])
}

// at returns the expected height at a value.
func (c *curve) at(value int) float64 {
	lower, upper, share := c.between(value)
	return (1-share)*c.mean[lower] + share*c.mean[upper]
}

// normalEquations returns XᵀWX and XᵀWy of the weighted regression of the residuals on the
// knots, with each generation centred on its own mean.
func (c *curve) normalEquations(generations []generation) (*mat.SymDense, *mat.VecDense) {
	size := len(c.knots)
	precision, projection := mat.NewSymDense(size, nil), make([]float64, size)
	addTo := func(i, j int, amount float64) { precision.SetSym(i, j, precision.At(i, j)+amount) }
	for _, g := range generations {
		counts, total := make([]float64, size), 0.0
		for _, t := range g.trials {
			lower, upper, share := c.between(t.values[c.index])
			addTo(lower, lower, g.weight*(1-share)*(1-share))
			addTo(lower, upper, g.weight*(1-share)*share)
			addTo(upper, upper, g.weight*share*share)
			projection[lower] += g.weight * (1 - share) * t.residual
			projection[upper] += g.weight * share * t.residual
			counts[lower] += 1 - share
			counts[upper] += share
			total += t.residual
		}
		centring := -g.weight / float64(len(g.trials))
		precision.SymRankOne(precision, centring, mat.NewVecDense(size, counts))
		floats.AddScaled(projection, centring*total, counts)
	}
	return precision, mat.NewVecDense(size, projection)
}

// covariance returns the prior covariance of the heights, for an amplitude of 1. Part of it is
// smooth, for a trend, and part is rough, for a threshold. The little that is left is white noise, for
// one value that is unlike its neighbours.
func (c *curve) covariance() *mat.SymDense {
	const smooth, rough, lengthScale = 0.52, 0.45, 0.3
	covariance := mat.NewSymDense(len(c.knots), nil)
	for i, a := range c.knots {
		covariance.SetSym(i, i, 1)
		for j, b := range c.knots[:i] {
			distance := float64(a-b) / float64(c.High-c.Low) / lengthScale
			covariance.SetSym(i, j, smooth*math.Exp(-distance*distance/2)+rough*math.Exp(-2*distance))
		}
	}
	return covariance
}

// draw returns a value near the top of a curve that is drawn from the posterior.
func (c *curve) draw(random *rand.Rand) int {
	top := floats.MaxIdx(drawFrom(c.posteriors, random))
	below := c.knots[top] - c.knots[max(top-1, 0)]
	above := c.knots[min(top+1, len(c.knots)-1)] - c.knots[top]
	return c.knots[top] - below/2 + random.IntN(below/2+above/2+1)
}

// best returns the value that is surest to beat the start, or the start if none is likely to
// beat it by nearly half a point.
func (c *curve) best() int {
	const caution, leastAdvantage = 0.2, 0.008
	start := slices.Index(c.knots, c.Start)
	advantages := make([]float64, len(c.knots))
	for i := range advantages {
		advantages[i] = c.mean[i] - c.mean[start] - caution*deviationBetween(c.posteriors, i, start)
	}
	if top := floats.MaxIdx(advantages); advantages[top] > leastAdvantage {
		return c.knots[top]
	}
	return c.Start
}
