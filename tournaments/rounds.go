package tournaments

import (
	"maps"
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/tournaments/internal/record"
)

// maxHeldRounds bounds the rounds that are held in memory to be put in order.
const maxHeldRounds = 1 << 14

// leagueRound is a round of a league, in which pair.a is team A.
type leagueRound struct {
	pair  pair
	onMap int
	seed  uint64
	record.Round
}

// rounds visits a team's stored rounds against some later teams, which are in rising order.
// It goes pair by pair, then map by map, and then in the league's order of seeds.
//
// A query costs far more than a row, so it reads many short pairs at once, and sorts
// their rounds. A long pair is read alone, and needs no sorting.
func (l *leagueStore) rounds(team int, opponents []int, visit func(*leagueRound) error) error {
	held := make([]leagueRound, 0, len(opponents))
	for batch := range slices.Chunk(opponents, max(1, maxHeldRounds/l.league.Rounds/len(l.setups))) {
		held = held[:0]
		take := func(round *leagueRound) error {
			if len(batch) == 1 {
				return visit(round)
			}
			held = append(held, *round)
			return nil
		}
		for onMap := range l.setups {
			if err := l.scanRounds(onMap, team, batch, take); err != nil {
				return err
			}
		}
		for _, i := range orderByOpponent(held) {
			if err := visit(&held[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// orderByOpponent returns the indexes of some rounds, in a stable order of their opponents.
func orderByOpponent(rounds []leagueRound) []int {
	// Each key is an opponent and an index in one number, which sorts far faster than rounds do.
	order := make([]int, len(rounds))
	for i := range rounds {
		order[i] = rounds[i].pair.b*len(rounds) + i
	}
	slices.Sort(order)
	for i := range order {
		order[i] %= len(rounds)
	}
	return order
}

// scanRounds visits a team's stored rounds against some later teams on one map. The pairs
// come in any order, but each pair's rounds are in the league's.
func (l *leagueStore) scanRounds(onMap, team int, opponents []int, visit func(*leagueRound) error) error {
	for _, swapped := range [...]bool{false, true} {
		pairs := database.Pairs{
			Conditions: l.conditionsIDs[onMap], Lineup: l.lineupIDs[team], Swapped: swapped,
			Seed: l.league.Conditions.Seed, Rounds: l.league.Rounds,
		}
		teamsOf := map[int64][]int{} // several teams can have one lineup
		for _, opponent := range opponents {
			if l.isSwapped(pair{team, opponent}) == swapped {
				id := l.lineupIDs[opponent]
				teamsOf[id] = append(teamsOf[id], opponent)
			}
		}
		pairs.Opponents = slices.Collect(maps.Keys(teamsOf))
		round := leagueRound{onMap: onMap}
		err := l.store.db.ScanPairs(pairs, func(key database.Key, block *record.Block) error {
			if swapped {
				block.Swap()
			}
			for slot := range (block.Played & record.SlotsOf(uint64(key.Number), pairs.Seed, pairs.Rounds)).All() {
				round.seed, round.Round = uint64(key.Number)*record.BlockSize+uint64(slot), block.Rounds[slot]
				for _, opponent := range teamsOf[pairs.Opponent(key)] {
					round.pair = pair{team, opponent}
					if err := visit(&round); err != nil {
						return err
					}
				}
			}
			return nil
		})
		if err != nil {
			return l.store.wrap(err)
		}
	}
	return nil
}
