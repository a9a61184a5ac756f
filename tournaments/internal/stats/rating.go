package stats

import "math"

// MeanRating is the mean of any [Ratings].
const MeanRating = 1500

const (
	eloScale  = 400 // points for odds of ten to one
	maxSweeps = 1000
	tolerance = 1e-7 // of a strength's logarithm; 0.00002 rating points
)

// Ratings fits the Bradley-Terry model to all games at once, and returns it on
// the Elo scale with a mean of 1500. scored[i][j] is what player i scored against
// j, at 1 for a win and 1/2 for a draw. Each player is given one more draw,
// spread over its opponents, which keeps the rating of an unbeaten one finite.
func Ratings(scored [][]float64) []float64 {
	strengths := make([]float64, len(scored))
	for i := range strengths {
		strengths[i] = 1
	}
	// Walking down a column of a large table would miss the cache at every step of every sweep.
	conceded := transposed(scored)
	for range maxSweeps {
		if sweep(scored, conceded, strengths) < tolerance {
			break
		}
	}

	ratings, mean := make([]float64, len(strengths)), 0.0
	for i, strength := range strengths {
		ratings[i] = eloScale * math.Log10(strength)
		mean += ratings[i] / float64(len(ratings))
	}
	for i := range ratings {
		ratings[i] += MeanRating - mean
	}
	return ratings
}

func transposed(square [][]float64) [][]float64 {
	columns := make([][]float64, len(square))
	for i := range columns {
		columns[i] = make([]float64, len(square))
		for j, row := range square {
			columns[i][j] = row[i]
		}
	}
	return columns
}

// sweep improves each strength in turn, and returns the largest change. The step
// is Newman's, which has the fixed point of Zermelo's and gets there far sooner.
func sweep(scored, conceded [][]float64, strengths []float64) (change float64) {
	prior := 0.5 / float64(len(scored)-1)
	for i, own := range strengths {
		var won, lost float64
		gave, took := conceded[i], scored[i]
		for j, other := range strengths {
			if j != i {
				weight := 1 / (own + other)
				won += (took[j] + prior) * other * weight
				lost += (gave[j] + prior) * weight
			}
		}
		strengths[i] = won / lost
		change = max(change, math.Abs(math.Log(strengths[i]/own)))
	}
	return change
}
