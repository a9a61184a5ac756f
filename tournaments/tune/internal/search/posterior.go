package search

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// amplitudes are the standard deviations that a curve may have. They run from a parameter that is
// worth a fraction of a point to one that decides every battle.
var amplitudes = [...]float64{0.005, 0.02, 0.06, 0.2, 0.7}

// posterior is the normal distribution of a curve's heights, given one of the amplitudes.
type posterior struct {
	probability float64 // of the amplitude
	mean        []float64
	factor      *mat.Dense // its product with its transpose is the covariance
}

// posteriorsOf combines a prior covariance with the normal equations, for each amplitude.
// The amplitudes have some prior odds.
//
// With the prior as LLᵀ and LᵀAL as VΛVᵀ, the columns of LV are independent both before and
// after the data. So one eigendecomposition serves all the amplitudes.
func posteriorsOf(covariance, precision *mat.SymDense, projection *mat.VecDense, odds []float64) []posterior {
	basis, strengths := independentBasis(covariance, precision)
	var evidence mat.VecDense
	evidence.MulVec(basis.T(), projection)

	posteriors, logLikelihoods := make([]posterior, len(amplitudes)), make([]float64, len(amplitudes))
	for i, amplitude := range amplitudes {
		coefficients, deviations := make([]float64, len(strengths)), make([]float64, len(strengths))
		logLikelihoods[i] = math.Log(odds[i])
		for k, strength := range strengths {
			deviations[k] = 1 / math.Sqrt(1/(amplitude*amplitude)+max(strength, 0))
			coefficients[k] = evidence.AtVec(k) * deviations[k] * deviations[k]
			logLikelihoods[i] += coefficients[k]*evidence.AtVec(k)/2 + math.Log(deviations[k]/amplitude)
		}
		posteriors[i] = posterior{mean: product(basis, coefficients), factor: new(mat.Dense)}
		posteriors[i].factor.Apply(func(_, k int, element float64) float64 { return element * deviations[k] }, basis)
	}
	total := floats.LogSumExp(logLikelihoods)
	for i := range posteriors {
		posteriors[i].probability = math.Exp(logLikelihoods[i] - total)
	}
	return posteriors
}

// independentBasis returns LV and the diagonal of Λ.
func independentBasis(covariance, precision *mat.SymDense) (*mat.Dense, []float64) {
	var cholesky mat.Cholesky
	if !cholesky.Factorize(covariance) {
		panic("search: the prior is not positive definite") // its white noise rules that out
	}
	lower := cholesky.RawU().T()
	var whitened, basis, vectors mat.Dense
	whitened.Product(lower.T(), precision, lower)
	var eigen mat.EigenSym
	if !eigen.Factorize(mat.NewSymDense(covariance.SymmetricDim(), whitened.RawMatrix().Data), true) {
		panic("search: the eigendecomposition failed") // it cannot for a finite symmetric matrix
	}
	eigen.VectorsTo(&vectors)
	basis.Mul(lower, &vectors)
	return &basis, eigen.Values(nil)
}

func product(matrix *mat.Dense, vector []float64) []float64 {
	result := make([]float64, len(vector))
	for i := range result {
		result[i] = floats.Dot(matrix.RawRowView(i), vector)
	}
	return result
}

// drawFrom draws an amplitude, and then the heights.
func drawFrom(posteriors []posterior, random *rand.Rand) []float64 {
	chosen := 0
	for left := random.Float64(); chosen < len(posteriors)-1 && left >= posteriors[chosen].probability; chosen++ {
		left -= posteriors[chosen].probability
	}
	noise := make([]float64, len(posteriors[chosen].mean))
	for i := range noise {
		noise[i] = random.NormFloat64()
	}
	heights := product(posteriors[chosen].factor, noise)
	floats.Add(heights, posteriors[chosen].mean)
	return heights
}

// deviationBetween returns the standard deviation of the difference between two heights.
func deviationBetween(posteriors []posterior, i, j int) float64 {
	var first, second float64 // moments
	for _, p := range posteriors {
		difference, deviation := p.mean[i]-p.mean[j], floats.Distance(p.factor.RawRowView(i), p.factor.RawRowView(j), 2)
		first += p.probability * difference
		second += p.probability * (difference*difference + deviation*deviation)
	}
	return math.Sqrt(max(second-first*first, 0))
}
