package tournaments

import (
	"github.com/rw1g/rw1/tournaments/internal/record"
	"github.com/rw1g/rw1/tournaments/internal/stats"
)

const (
	pointsForWin = 3
	roundHalves  = 4 // half points in the two battles of a round
)

// Estimate is a measured value with its 95% interval.
type Estimate struct{ Value, Low, High float64 }

// Tally is how a team has fared in some rounds.
type Tally struct {
	Wins, Draws, Losses int64

	byHalves [roundHalves + 1]int64 // rounds, by the half points scored in their two battles

	// seedRadius is half the interval of the score, judged by how it varies from
	// seed to seed. It is 0 against one opponent, where byHalves says the same.
	seedRadius float64
}

// Battles returns the number of battles.
func (t Tally) Battles() int64 { return t.Wins + t.Draws + t.Losses }

// Points returns 3 for each win and 1 for each draw.
func (t Tally) Points() int64 { return pointsForWin*t.Wins + t.Draws }

// Score returns (wins + draws/2) / battles, or one half if there are none. The
// two battles of a round share a field, so its interval counts them as one observation.
// Against several opponents, it also allows for their having met on the same fields.
func (t Tally) Score() Estimate {
	rounds := stats.Histogram(t.byHalves[:])
	low, high := rounds.Interval()
	score := rounds.Mean()
	return Estimate{score, min(low, max(score-t.seedRadius, 0)), max(high, min(score+t.seedRadius, 1))}
}

func (t *Tally) add(other Tally) {
	t.Wins, t.Draws, t.Losses = t.Wins+other.Wins, t.Draws+other.Draws, t.Losses+other.Losses
	for halves, rounds := range other.byHalves {
		t.byHalves[halves] += rounds
	}
}

// reversed returns the opponent's tally.
func (t Tally) reversed() Tally {
	h := t.byHalves
	return Tally{Wins: t.Losses, Draws: t.Draws, Losses: t.Wins, byHalves: [...]int64{h[4], h[3], h[2], h[1], h[0]}}
}

// meetings is a Tally in little memory, as a league has one for every pair.
type meetings struct {
	draws    int32
	byHalves [roundHalves + 1]int32
}

func (m *meetings) add(round *record.Round) {
	m.draws += int32(round.Draws())
	m.byHalves[round.Halves()]++
}

func (m *meetings) tally() Tally {
	t := Tally{Draws: int64(m.draws)}
	var battles, halvesScored int64
	for halves, rounds := range m.byHalves {
		t.byHalves[halves] = int64(rounds)
		battles += 2 * int64(rounds)
		halvesScored += int64(halves) * int64(rounds)
	}
	t.Wins = (halvesScored - t.Draws) / 2
	t.Losses = battles - t.Wins - t.Draws
	return t
}
