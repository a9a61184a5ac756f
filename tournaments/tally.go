package tournaments

import (
	"github.com/rw1g/rw1/tournaments/internal/record"
	"github.com/rw1g/rw1/tournaments/internal/stats"
)

const (
	pointsForWin    = 3
	roundHalfPoints = 4 // half points in the two battles of a round
)

// Estimate is a measured value with its 95% confidence interval.
type Estimate struct{ Value, Low, High float64 }

// Tally is how a team has fared in some rounds.
type Tally struct {
	Wins, Draws, Losses int64

	byHalfPoints [roundHalfPoints + 1]int64 // rounds, by the half points scored in their two battles

	// seedHalfWidth is the half-width of the score's confidence interval with the
	// rounds clustered by seed. It is 0 against one opponent on one map, where each round is
	// its own cluster and byHalfPoints gives the interval.
	seedHalfWidth float64
}

// Battles returns the number of battles.
func (t Tally) Battles() int64 { return t.Wins + t.Draws + t.Losses }

// Points returns 3 for each win and 1 for each draw.
func (t Tally) Points() int64 { return pointsForWin*t.Wins + t.Draws }

// Score returns (wins + draws/2) / battles, or one half if there are none. The
// two battles of a round share a field, so its interval counts them as one observation.
// Against several opponents, it also allows for their having met on the same fields.
func (t Tally) Score() Estimate {
	rounds := stats.Histogram(t.byHalfPoints[:])
	low, high := rounds.WidenedInterval(t.seedHalfWidth)
	return Estimate{rounds.Mean(), low, high}
}

func (t *Tally) add(other Tally) {
	t.Wins += other.Wins
	t.Draws += other.Draws
	t.Losses += other.Losses
	for halfPoints, rounds := range other.byHalfPoints {
		t.byHalfPoints[halfPoints] += rounds
	}
}

func tallyOf(round *record.Round) Tally {
	var one compactTally
	one.add(round)
	return one.tally()
}

// reversed returns the opponent's tally.
func (t Tally) reversed() Tally {
	h := t.byHalfPoints
	return Tally{Wins: t.Losses, Draws: t.Draws, Losses: t.Wins, byHalfPoints: [...]int64{h[4], h[3], h[2], h[1], h[0]}}
}

// compactTally is a Tally in little memory, as a league has one for every pair.
type compactTally struct {
	draws        int32
	byHalfPoints [roundHalfPoints + 1]int32
}

func (c *compactTally) add(round *record.Round) {
	c.draws += int32(round.Draws())
	c.byHalfPoints[round.HalfPoints()]++
}

func (c *compactTally) addTally(other *compactTally) {
	c.draws += other.draws
	for halfPoints, rounds := range other.byHalfPoints {
		c.byHalfPoints[halfPoints] += rounds
	}
}

func (c *compactTally) tally() Tally {
	t := Tally{Draws: int64(c.draws)}
	var battles, scored int64
	for halfPoints, rounds := range c.byHalfPoints {
		t.byHalfPoints[halfPoints] = int64(rounds)
		battles += 2 * int64(rounds)
		scored += int64(halfPoints) * int64(rounds)
	}
	t.Wins = (scored - t.Draws) / 2
	t.Losses = battles - t.Wins - t.Draws
	return t
}
