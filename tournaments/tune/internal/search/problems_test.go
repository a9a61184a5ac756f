package search

import (
	"math"
	"math/rand/v2"
)

// problem is a made-up team whose true score is known, so that searches can be compared cheaply.
type problem struct {
	ranges []Range
	score  func(values []int) float64
}

// kind makes problems. Their best score is 70%.
type kind struct {
	name string
	make func(*rand.Rand) problem
}

var kinds = []kind{
	{"6-spoiled", func(r *rand.Rand) problem { return separable(r, 6, 6, 0.8, true) }},
	{"6-spoiled-of-40", func(r *rand.Rand) problem { return separable(r, 40, 6, 0.8, true) }},
	{"40-spoiled", func(r *rand.Rand) problem { return separable(r, 40, 40, 0.25, true) }},
	{"40-nearly-right", func(r *rand.Rand) problem { return separable(r, 40, 40, 0.8, false) }},
	{"8-entangled", entangled},
}

func logistic(loss float64) float64 { return 1 / (1 + math.Exp(loss)*3/7) }

func randomRange(random *rand.Rand) Range {
	r := Range{High: []int{1, 4, 10, 20, 100, 1000}[random.IntN(6)]}
	r.Start = random.IntN(r.High + 1)
	return r
}

// separable has parameters that each take away log odds, by a peak, a slope or a threshold.
func separable(random *rand.Rand, count, effective int, depth float64, spoiled bool) problem {
	var p problem
	var losses []func(int) float64
	for i := range count {
		r := randomRange(random)
		best, shape, size := random.IntN(r.High+1), random.IntN(3), depth*random.ExpFloat64()
		loss := func(value int) float64 {
			distance := float64(value-best) / float64(r.High)
			switch {
			case shape == 0:
				return size * (1 - math.Exp(-12*distance*distance))
			case distance >= 0:
				return size * distance / 4
			case shape == 1:
				return size * min(-3*distance, 1)
			}
			return size
		}
		if !spoiled {
			r.Start = min(max(best+int(math.Round(random.NormFloat64()*float64(r.High)/16)), 0), r.High)
		}
		p.ranges = append(p.ranges, r)
		if i < effective {
			losses = append(losses, loss)
		}
	}
	p.score = func(values []int) float64 {
		total := 0.0
		for i, loss := range losses {
			total += loss(values[i])
		}
		return logistic(total)
	}
	return p
}

// entangled has pairs of parameters that must move together, which an additive model cannot express.
func entangled(random *rand.Rand) problem {
	var p problem
	var best []int
	for range 8 {
		p.ranges = append(p.ranges, Range{High: 50, Start: random.IntN(51)})
		best = append(best, 5+random.IntN(41))
	}
	p.score = func(values []int) float64 {
		total := 0.0
		for i := 0; i < len(values); i += 2 {
			a, b := float64(values[i]-best[i])/50, float64(values[i+1]-best[i+1])/50
			total += 3*(a-b)*(a-b) + 0.4*(a+b)*(a+b)
		}
		return logistic(total)
	}
	return p
}

// evaluator plays a problem's battles by tossing coins, and counts them. Seeds that are
// shared do not lessen its noise, which is the harder case.
func (p problem) evaluator(random *rand.Rand, played *int) Evaluate {
	return func(candidates [][]int, battles int) ([]float64, error) {
		scores := make([]float64, len(candidates))
		for i, values := range candidates {
			wins, chance := 0, p.score(values)
			for range battles {
				if random.Float64() < chance {
					wins++
				}
			}
			scores[i] = float64(wins) / float64(battles)
			*played += battles
		}
		return scores, nil
	}
}
