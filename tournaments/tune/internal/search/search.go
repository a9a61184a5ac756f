// Package search finds whole numbers that maximise a noisy score. It knows nothing of robots.
//
// It is Thompson sampling on an additive model. The score, on a scale that evens out its
// variance, is taken to be a sum of one unknown curve for each parameter. Each curve has a
// Gaussian process prior, whose amplitude is itself unknown, so that a parameter without
// effect gets a flat curve and adds no noise to the others. Every battle played so far informs
// every curve, which is why forty parameters cost little more than six.
//
// Each generation draws candidates from the posterior, and plays them all on the same seeds.
// Only differences within a generation are used, so the luck of those seeds cancels.
//
// Real scores are not additive, and two things allow for that. A generation counts for less the
// worse the model predicted it, which discounts the early ones that ranged widely. And a short
// play-off checks the model's choice against candidates that did well when they were played.
package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// Range is the values that a parameter can take, and the one among them to start from.
type Range struct{ Low, High, Start int }

// Evaluate returns the score, from 0 to 1, of each candidate in an even number of battles.
// All the candidates of one call play on the same seeds, and no two calls do.
type Evaluate func(candidates [][]int, battles int) (scores []float64, err error)

// The constants in this package were chosen with its benchmarks.
const (
	firstReach      = 6
	population      = 32
	firstGeneration = 5000 // battles, at most
	maxGenerations  = 64
	finalists       = 4
	playOffShare    = 16 // the play-off takes one part in this many of the budget
	probingShare    = 16
	playOffMargin   = 2.5 // standard errors
)

// MinBudget is the fewest battles that [Search.Run] can work with.
const MinBudget = 2 * (population + finalists)

// Search is the state of one search. It depends only on its ranges, its seed and the scores.
type Search struct {
	model  *model
	random *rand.Rand
	best   []int
	probes probes

	// reach is about how many of a candidate's values are drawn, not copied from the best. With
	// many parameters that matter, a candidate that differs in all of them never wins a battle,
	// and nothing is learned from it.
	reach int
}

// New returns a search that has played nothing.
func New(ranges []Range, seed uint64) *Search {
	s := &Search{model: newModel(ranges), random: rand.New(rand.NewPCG(seed, 0))}
	s.best = s.model.best()
	s.reach = firstReach
	return s
}

// Run plays at most a budget of battles. If evaluate fails, the search ends there, and keeps
// what it has learned.
func (s *Search) Run(budget int, evaluate Evaluate) error {
	playOff := max(budget/playOffShare, 2*finalists)
	probing := (budget - MinBudget) / probingShare
	left := budget - playOff - probing
	for generations, spent := generationsFor(left, len(s.best)), 0; generations > 0; generations-- {
		candidates := s.propose()
		// The generations of a long search start small, so that one which is cut short has an answer.
		battles := evenShare(min(left/generations, max(firstGeneration, spent/2)), len(candidates))
		spent += battles * len(candidates)
		scores, err := evaluate(candidates, battles)
		if err != nil {
			return err
		}
		left -= battles * len(candidates)
		s.observe(candidates, scores, battles)
	}
	if err := s.playOff(playOff, evaluate); err != nil {
		return err
	}
	return s.probe(probing+left, evaluate)
}

// generationsFor weighs two costs. More generations adapt sooner, which matters most with many
// parameters, but each candidate has to be compiled. Six parameters and 100,000 battles get 22.
func generationsFor(battles, parameters int) int {
	return min(max(int(math.Sqrt(float64(battles)*float64(parameters+10))/56), 1), maxGenerations)
}

func evenShare(battles, candidates int) int { return battles / candidates &^ 1 }

// propose returns different candidates, since a repeat would only play the same battles again.
// The first is the best so far. They are fewer than the population if the model keeps drawing the
// same few, and are then joined by some at random, so that a model which is wrongly sure can learn.
func (s *Search) propose() [][]int {
	candidates := [][]int{s.best}
	fill := func(count int, next func() []int) {
		for try := 0; try < 4*population && len(candidates) < count; try++ {
			candidate := next()
			if !slices.ContainsFunc(candidates, func(other []int) bool { return slices.Equal(other, candidate) }) {
				candidates = append(candidates, candidate)
			}
		}
	}
	fill(population, s.draw)
	fill(finalists, s.mutate)
	return candidates
}

// draw returns the best candidate with some of its values drawn from the posterior.
func (s *Search) draw() []int {
	candidate := slices.Clone(s.best)
	for i, curve := range s.model.curves {
		if s.random.IntN(len(candidate)) < s.reach {
			candidate[i] = curve.draw(s.random)
		}
	}
	return candidate
}

// mutate returns the best candidate with one value drawn from its whole range.
func (s *Search) mutate() []int {
	candidate, c := slices.Clone(s.best), s.model.curves[s.random.IntN(len(s.best))]
	candidate[c.index] = c.Low + s.random.IntN(c.High-c.Low+1)
	return candidate
}

func (s *Search) observe(candidates [][]int, scores []float64, battles int) {
	s.model.add(candidates, scores, battles)
	s.best = s.model.best()
	if mean(scores) < scores[0]/2 {
		s.reach = max(s.reach/2, firstReach/2)
	} else {
		s.reach = min(s.reach*2, len(s.best))
	}
}

// playOff replaces the model's choice if another finalist clearly beats it.
func (s *Search) playOff(budget int, evaluate Evaluate) error {
	candidates := s.Finalists()
	if len(candidates) == 1 {
		return nil
	}
	battles := evenShare(budget, len(candidates))
	scores, err := evaluate(candidates, battles)
	if err != nil {
		return err
	}
	winner := slices.Index(scores, slices.Max(scores))
	standardError := math.Sqrt(2 / float64(battles))
	if scores[0] == 0 || stabilised(scores[winner])-stabilised(scores[0]) > playOffMargin*standardError {
		s.best = candidates[winner]
	}
	return nil
}

// Finalists returns the best candidate so far, which may never have been played, and then a few
// others that did best in the last generation.
func (s *Search) Finalists() [][]int {
	candidates := [][]int{s.best}
	if len(s.model.generations) == 0 {
		return candidates
	}
	last := slices.Clone(s.model.generations[len(s.model.generations)-1].trials)
	slices.SortStableFunc(last, func(a, b trial) int { return cmp.Compare(b.score, a.score) })
	for _, t := range last {
		if len(candidates) < finalists && !slices.Equal(t.values, s.best) {
			candidates = append(candidates, t.values)
		}
	}
	return candidates
}
