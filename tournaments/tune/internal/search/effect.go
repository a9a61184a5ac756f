package search

// The model says well whether a parameter matters, but understates by how much when that is a
// lot: the search soon stops trying bad values, and it tried them beside other bad values. So the
// search ends by playing its result with one value changed at a time. Such a probe is too short to
// show a small effect, and so it is averaged with the model's estimate, each by its precision.

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Effect is how much one parameter matters while the others keep their values.
type Effect struct {
	Gain      float64 // the score at its value less that at its start
	Spread    float64 // the score at its value less that at the worst in its range
	Low, High int     // the least and greatest values that may be within the tolerance of its own
}

// probes are the results of changing one value of a candidate at a time.
type probes struct {
	candidate []int
	drops     map[change]float64 // in the stabilised score
	variance  float64            // of each drop
}

type change struct{ index, value int }

// probed returns the values that are worth a probe. Each is a knot.
func (c *curve) probed() []int {
	values := []int{c.Low, c.High, c.Start, c.knots[floats.MinIdx(c.mean)]}
	slices.Sort(values)
	return slices.Compact(values)
}

// probe plays at most a budget of battles, and none if that is too few to go round.
func (s *Search) probe(budget int, evaluate Evaluate) error {
	candidates, changes := [][]int{s.best}, []change(nil)
	for i, c := range s.model.curves {
		for _, value := range c.probed() {
			if value != s.best[i] {
				candidates = append(candidates, slices.Replace(slices.Clone(s.best), i, i+1, value))
				changes = append(changes, change{i, value})
			}
		}
	}
	battles := evenShare(budget, len(candidates))
	if battles == 0 || len(changes) == 0 {
		return nil
	}
	scores, err := evaluate(candidates, battles)
	if err != nil {
		return err
	}
	s.probes = probes{candidate: s.best, drops: map[change]float64{}, variance: 2 / float64(battles)}
	for i, each := range changes {
		s.probes.drops[each] = stabilised(scores[0]) - stabilised(scores[i+1])
	}
	return nil
}

// drop returns how far the stabilised score of a candidate falls if one of its values is changed.
func (s *Search) drop(candidate []int, c *curve, value int) float64 {
	modelled := c.at(candidate[c.index]) - c.at(value)
	measured, found := s.probes.drops[change{c.index, value}]
	if !found || !slices.Equal(candidate, s.probes.candidate) {
		return modelled
	}
	deviation := c.deviation(candidate[c.index], value)
	doubt := deviation*deviation + modelled*modelled/4 // as if the model were also off by half
	return modelled + (measured-modelled)*doubt/(doubt+s.probes.variance)
}

// Effects returns the effect of each parameter of a candidate that has a score. Before the first
// generation it returns nil.
func (s *Search) Effects(candidate []int, score, tolerance float64) []Effect {
	if len(s.model.generations) == 0 {
		return nil
	}
	lossOf := func(drop float64) float64 { return score - unstabilised(stabilised(score)-drop) }
	effects := make([]Effect, len(candidate))
	for i, c := range s.model.curves {
		e := &effects[i]
		for _, value := range c.probed() {
			if value == candidate[i] {
				continue
			}
			loss := lossOf(s.drop(candidate, c, value))
			e.Spread = max(e.Spread, loss)
			if value == c.Start {
				e.Gain = loss
			}
		}
		// The chosen value is a peak of the noise too, so the others get the benefit of the doubt.
		e.Low, e.High = candidate[i], candidate[i]
		for _, knot := range c.knots {
			if lossOf(s.drop(candidate, c, knot)-c.deviation(candidate[i], knot)) <= tolerance {
				e.Low, e.High = min(e.Low, knot), max(e.High, knot)
			}
		}
	}
	return effects
}

// deviation returns about how far off the model may be on the difference between two values.
func (c *curve) deviation(a, b int) float64 {
	_, from, _ := c.between(a)
	_, to, _ := c.between(b)
	return deviationBetween(c.posteriors, from, to)
}
