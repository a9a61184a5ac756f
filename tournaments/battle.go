package tournaments

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/tournaments/internal/record"
)

// Battle is a stored battle.
type Battle struct {
	// ID comes from the conditions, the teams' names and bytecode, their order and
	// the seed. It is the same in every store that has the battle.
	ID string

	Teams  [2]Team // in the order that their robots are listed
	Seed   uint64
	Winner int // 1 or 2 for one of Teams, and 0 in a draw
	Ticks  int

	conditions *arena.Setup
	record     record.Battle
}

// Setup returns what it takes to play the battle again.
func (b Battle) Setup() arena.Setup {
	setup := *b.conditions
	setup.Seed, setup.Rules.Groups, setup.Robots = b.Seed, true, lineUp(nil, b.Teams[0], b.Teams[1])
	return setup
}

// Replay plays the battle again to its end. It is an error if that comes out
// otherwise than the store says.
func (b Battle) Replay() (*arena.Battle, error) {
	battle, err := arena.New(b.Setup())
	if err != nil {
		return nil, err
	}
	battle.Run()
	if replayed := record.Of(battle); replayed != b.record {
		return nil, fmt.Errorf("battle %s does not replay as stored: it was %v, and now is %v", b.ID, b.record, replayed)
	}
	return battle, nil
}

var errEnough = errors.New("no more battles are wanted")

// Battles yields a league's stored battles between two teams, pair by pair and
// then round by round. An empty name stands for every team. An error ends the list.
func (s *Store) Battles(league League, team, opponent string) iter.Seq2[Battle, error] {
	return func(yield func(Battle, error) bool) {
		ledger, err := s.ledger(league)
		if err == nil {
			err = ledger.battles(team, opponent, func(battle Battle) bool { return yield(battle, nil) })
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(Battle{}, err)
		}
	}
}

func (l *ledger) battles(team, opponent string, yield func(Battle) bool) error {
	teams := l.league.Teams
	for _, name := range [...]string{team, opponent} {
		if name != "" && !slices.ContainsFunc(teams, func(t Team) bool { return t.Name == name }) {
			return fmt.Errorf("the league has no team %q", name)
		}
	}
	matches := func(a, b int) bool {
		return (team == "" || teams[a].Name == team) && (opponent == "" || teams[b].Name == opponent)
	}
	marks := make([]mark, len(teams))
	conditionsText := conditions.Encode(l.league.Conditions)
	for i := range teams {
		marks[i] = markOf(conditionsText, teams[i].Name, l.lineups[i][:])
	}
	for a := range teams {
		for b := a + 1; b < len(teams); b++ {
			if !matches(a, b) && !matches(b, a) {
				continue
			}
			if err := l.battlesOf(pair{a, b}, marks, yield); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *ledger) battlesOf(p pair, marks []mark, yield func(Battle) bool) error {
	return l.rounds(p, func(seed uint64, round *record.Round) error {
		first, second := p.a, p.b
		for _, result := range round {
			battle := Battle{
				ID:    battleID{marks[first].first ^ marks[second].second, seed}.String(),
				Teams: [...]Team{l.league.Teams[first], l.league.Teams[second]},
				Seed:  seed, Winner: int(result.Winner), Ticks: int(result.Ticks),
				conditions: &l.league.Conditions, record: result,
			}
			if !yield(battle) {
				return errEnough
			}
			first, second = second, first
		}
		return nil
	})
}
