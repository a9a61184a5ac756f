package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
)

// method is a way to search. The rivals of ours work on ranges that are scaled to 0..1.
type method struct {
	name string
	run  func(ranges []Range, budget int, evaluate Evaluate, seed uint64) []int
}

var methods = []method{
	{"none", func(ranges []Range, _ int, _ Evaluate, _ uint64) []int { return valuesAt(ranges, startOf(ranges)) }},
	{"ours", ours}, {"cross-entropy", crossEntropy}, {"SPSA", spsa}, {"CMA-ES", cmaES},
}

func ours(ranges []Range, budget int, evaluate Evaluate, seed uint64) []int {
	s := New(ranges, seed)
	_ = s.Run(budget, evaluate)
	return s.Finalists()[0]
}

func startOf(ranges []Range) (point []float64) {
	for _, r := range ranges {
		point = append(point, (float64(r.Start-r.Low)+0.5)/float64(r.High-r.Low+1))
	}
	return point
}

func valuesAt(ranges []Range, point []float64) (values []int) {
	for i, r := range ranges {
		values = append(values, min(max(r.Low+int(math.Floor(point[i]*float64(r.High-r.Low+1))), r.Low), r.High))
	}
	return values
}

func crossEntropy(ranges []Range, budget int, evaluate Evaluate, seed uint64) []int {
	const generations, size, elite, smoothing = 24, 32, 8, 0.5
	random, centre := rand.New(rand.NewPCG(seed, 0)), startOf(ranges)
	deviation := slices.Repeat([]float64{0.3}, len(ranges))
	for range generations {
		points, candidates, order := make([][]float64, size), make([][]int, size), make([]int, size)
		for i := range points {
			for k := range centre {
				points[i] = append(points[i], min(max(centre[k]+deviation[k]*random.NormFloat64(), 0), 1))
			}
			candidates[i], order[i] = valuesAt(ranges, points[i]), i
		}
		scores, _ := evaluate(candidates, evenShare(budget/generations, size))
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
		for k := range centre {
			var kept []float64
			for _, i := range order[:elite] {
				kept = append(kept, points[i][k])
			}
			centre[k] += smoothing * (mean(kept) - centre[k])
			deviation[k] += smoothing * (math.Sqrt(variance(kept)) - deviation[k])
		}
	}
	return valuesAt(ranges, centre)
}

func spsa(ranges []Range, budget int, evaluate Evaluate, seed uint64) []int {
	const steps = 384
	random, centre := rand.New(rand.NewPCG(seed, 0)), startOf(ranges)
	for step := range steps {
		size, rate := 0.2/math.Pow(float64(step+1), 0.101), 0.4/math.Pow(float64(step+1+steps/10), 0.602)
		offsets, above, below := make([]float64, len(centre)), slices.Clone(centre), slices.Clone(centre)
		for k, r := range ranges {
			offsets[k] = max(size, 0.5/float64(r.High-r.Low+1)) * float64(2*random.IntN(2)-1)
			above[k] += offsets[k]
			below[k] -= offsets[k]
		}
		scores, _ := evaluate([][]int{valuesAt(ranges, above), valuesAt(ranges, below)}, evenShare(budget/steps, 2))
		for k := range centre {
			centre[k] = min(max(centre[k]+rate*(scores[0]-scores[1])/(2*offsets[k]), 0), 1)
		}
	}
	return valuesAt(ranges, centre)
}

// cmaES answers with the mean of its last generation, since its best single score is mostly luck.
func cmaES(ranges []Range, budget int, evaluate Evaluate, seed uint64) []int {
	const generations, size = 24, 32
	var points [][]float64
	loss := func(point []float64) float64 {
		points = append(points, slices.Clone(point))
		scores, _ := evaluate([][]int{valuesAt(ranges, point)}, evenShare(budget/generations, size))
		outside := 0.0 // a penalty, as the method itself knows no bounds
		for _, x := range point {
			outside += math.Pow(x-min(max(x, 0), 1), 2)
		}
		return outside - scores[0]
	}
	// Gonum takes the spread from the covariance alone, so the step size must not scale it too.
	var spread mat.Cholesky
	spread.Factorize(mat.NewDiagDense(len(ranges), slices.Repeat([]float64{0.3 * 0.3}, len(ranges))))
	settings := &optimize.Settings{FuncEvaluations: generations * size, Converger: optimize.NeverTerminate{}}
	_, _ = optimize.Minimize(optimize.Problem{Func: loss}, startOf(ranges), settings,
		&optimize.CmaEsChol{InitCholesky: &spread, InitStepSize: 1, Population: size, StopLogDet: math.NaN(), Src: rand.NewPCG(seed, 0)})
	centre := make([]float64, len(ranges))
	for _, point := range points[len(points)-size:] {
		for k := range centre {
			centre[k] += point[k] / size
		}
	}
	return valuesAt(ranges, centre)
}
