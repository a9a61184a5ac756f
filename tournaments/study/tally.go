package study

import "github.com/rw1g/rw1/tournaments/internal/stats"

const (
	pairHalfPoints = 2 * int(win) // the most that two battles score
	seedClusters   = 64           // as many as a league has, so that the intervals agree
)

// tally counts outcomes, and keeps what a confidence interval needs.
type tally struct {
	outcomes [outcomeCount]int64
	pairs    [pairHalfPoints + 1]int64 // by the half points that they scored
	bySeed   [seedClusters]stats.Cluster
}

func (t *tally) add(pair *[2]record) {
	t.outcomes[pair[0].outcome]++
	t.outcomes[pair[1].outcome]++
	halfPoints := int(pair[0].outcome + pair[1].outcome)
	t.pairs[halfPoints]++
	t.bySeed[pair[0].fixture.Seed%seedClusters].Add(halfPoints)
}

func (t *tally) battles() int64 { return t.outcomes[win] + t.outcomes[draw] + t.outcomes[loss] }

// report gives the score the interval that a league would. Several pairs on one seed
// share a field, and the interval is widened if that shows.
func (t *tally) report(pairsPerSeed int) Score {
	pairs, halfWidth := stats.Histogram(t.pairs[:]), 0.0
	if pairsPerSeed > 1 {
		halfWidth = stats.ClusteredHalfWidth(t.bySeed[:]) / float64(pairHalfPoints)
	}
	low, high := pairs.WidenedInterval(halfWidth)
	return Score{
		Wins: t.outcomes[win], Draws: t.outcomes[draw], Losses: t.outcomes[loss],
		Value: stats.Rounded(pairs.Mean()), Low: stats.Rounded(low), High: stats.Rounded(high),
	}
}
