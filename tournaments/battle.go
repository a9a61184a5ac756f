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
	Map    int // an index into the [League.Setups] of the league that it was listed for

	conditions *arena.Setup
	result     record.Result
}

// Setup returns what it takes to play the battle again.
func (b Battle) Setup() arena.Setup {
	setup := *b.conditions
	setup.Seed = b.Seed
	setup.Rules.Groups = true
	setup.Robots = appendEntrants(nil, b.Teams[0], b.Teams[1])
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
	if replayed := record.ResultOf(battle); replayed != b.result {
		return nil, fmt.Errorf("battle %s does not replay as stored: it was %v, and now is %v", b.ID, b.result, replayed)
	}
	return battle, nil
}

// errStopped ends a scan of the database when the caller breaks out of its loop.
var errStopped = errors.New("no more battles are wanted")

// Battles yields a league's stored battles between two teams, pair by pair, then
// map by map, and then round by round. An empty name stands for every team. An error ends the list.
func (s *Store) Battles(league League, team, opponent string) iter.Seq2[Battle, error] {
	return func(yield func(Battle, error) bool) {
		stored, err := s.forLeague(league)
		if err == nil {
			err = stored.battles(team, opponent, func(battle Battle) bool { return yield(battle, nil) })
		}
		if err != nil && !errors.Is(err, errStopped) {
			yield(Battle{}, err)
		}
	}
}

func (l *leagueStore) battles(team, opponent string, yield func(Battle) bool) error {
	teams := l.league.Teams
	for _, name := range [...]string{team, opponent} {
		if name != "" && !slices.ContainsFunc(teams, func(t Team) bool { return t.Name == name }) {
			return fmt.Errorf("the league has no team %q", name)
		}
	}
	matches := func(a, b int) bool {
		return (team == "" || teams[a].Name == team) && (opponent == "" || teams[b].Name == opponent)
	}
	hashes := make([][]teamHash, len(l.setups)) // by map and team
	for onMap, setup := range l.setups {
		conditionsText := conditions.Encode(setup)
		for i := range teams {
			hashes[onMap] = append(hashes[onMap], hashTeam(conditionsText, teams[i].Name, l.fingerprints[i][:]))
		}
	}
	for a := range teams {
		var opponents []int
		for b := a + 1; b < len(teams); b++ {
			if matches(a, b) || matches(b, a) {
				opponents = append(opponents, b)
			}
		}
		err := l.rounds(a, opponents, func(round *leagueRound) error { return l.battlesOf(round, hashes[round.onMap], yield) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *leagueStore) battlesOf(round *leagueRound, hashes []teamHash, yield func(Battle) bool) error {
	first, second := round.pair.a, round.pair.b
	for _, result := range round.Round {
		battle := Battle{
			ID:    battleID{hashes[first].asFirst ^ hashes[second].asSecond, round.seed}.String(),
			Teams: [...]Team{l.league.Teams[first], l.league.Teams[second]},
			Seed:  round.seed, Winner: int(result.Winner), Ticks: int(result.Ticks), Map: round.onMap,
			conditions: &l.setups[round.onMap], result: result,
		}
		if !yield(battle) {
			return errStopped
		}
		first, second = second, first
	}
	return nil
}
