package tournaments

import (
	"cmp"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/internal/record"
)

// Series is a team's rounds against one opponent, which are played one at a time, for a caller
// that has other things to do between them. They are the rounds of a [League] of the two.
// Its fields must not change once a round is played, and it is not safe for concurrent use.
type Series struct {
	Team, Opponent Team        // with different names
	Conditions     arena.Setup // as in a [League]

	rounds []record.Round
	tally  Tally // of the rounds, since a caller asks for it after each one
	worker worker
}

// PlayRound plays the two battles of the next round.
func (s *Series) PlayRound() error {
	if err := cmp.Or(s.Team.validate(), s.Opponent.validate()); err != nil {
		return err
	}
	round, err := s.worker.playRound(&s.Conditions, s.Team, s.Opponent, s.Conditions.Seed+uint64(len(s.rounds)))
	if err != nil {
		return err
	}
	s.rounds = append(s.rounds, round)
	s.tally.add(tallyOf(&round))
	return nil
}

// Tally returns how the team has fared so far.
func (s *Series) Tally() Tally { return s.tally }

// Losses returns the battles that the team has lost, in the order of play.
func (s *Series) Losses() (lost []Fixture) {
	for i, round := range s.rounds {
		for place, result := range round {
			if opponent := 2 - place; int(result.Winner) == opponent {
				lost = append(lost, Fixture{Seed: s.Conditions.Seed + uint64(i), Second: place == 1})
			}
		}
	}
	return lost
}

// Compare returns what a [Comparison] with this margin finds in the rounds that two series
// have both played. The old series must differ from this one only in its Team.
func (s *Series) Compare(old *Series, margin float64) *Finding {
	observed := newObservations(Comparison{Old: old.Team, New: s.Team, Opponents: []Team{s.Opponent}, Conditions: s.Conditions, Margin: margin})
	for i := range min(len(s.rounds), len(old.rounds)) {
		observed.add([]trial{{old: old.rounds[i], new: s.rounds[i]}})
	}
	return observed.finding()
}
