package database

import (
	"maps"
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

// RoundCount is how many rounds a league has, summed over its pairs and maps, and
// how many of those are stored.
type RoundCount struct{ Stored, Total int64 }

// CountRounds counts the rounds of each of some leagues in one scan. stray reports
// whether any stored round belongs to none of them.
func (db *DB) CountRounds(leagues []League) (_ []RoundCount, stray bool, _ error) {
	covered, err := db.coverageOf(leagues)
	if err != nil {
		return nil, false, err
	}
	counts := make([]RoundCount, len(leagues))
	for _, scopes := range covered {
		for _, s := range scopes {
			counts[s.league].Total += s.teams * (s.teams - 1) / 2 * int64(s.rounds)
		}
	}
	err = db.ScanAll(func(key Key, block *record.Block) error {
		for _, s := range covered[key.Conditions] {
			counts[s.league].Stored += s.pairs(key) * int64((s.slots(key) & block.Played).Len())
		}
		stray = stray || block.Played&^covered.slots(key) != 0
		return nil
	})
	return counts, stray, err
}

// coverage says which rounds some leagues need. Its keys are ids of conditions.
type coverage map[int64][]scope

// scope is what one league needs under one set of conditions.
type scope struct {
	league  int // an index into the leagues that were given
	seed    uint64
	rounds  int
	teams   int64
	lineups map[int64]int64 // how many teams have each lineup, by its id
}

func (db *DB) coverageOf(leagues []League) (coverage, error) {
	covered := coverage{}
	for i, league := range leagues {
		lineups, err := queryAll(db, oneColumn[int64], "SELECT lineup FROM entries WHERE league = ?", league.ID)
		if err != nil {
			return nil, err
		}
		s := scope{league: i, seed: league.Seed, rounds: league.Rounds, teams: int64(len(lineups)), lineups: map[int64]int64{}}
		for _, lineup := range lineups {
			s.lineups[lineup]++
		}
		for _, conditions := range league.AllConditions() {
			id, err := db.ConditionsID(conditions)
			if err != nil {
				return nil, err
			}
			covered[id] = append(covered[id], s)
		}
	}
	return covered, nil
}

// slots returns the slots of a block that any of the leagues needs.
func (c coverage) slots(key Key) (needed record.Slots) {
	for _, s := range c[key.Conditions] {
		if s.pairs(key) > 0 {
			needed |= s.slots(key)
		}
	}
	return needed
}

// pairs returns how many of the league's pairs of teams have a block's lineups.
func (s scope) pairs(key Key) int64 {
	if key.A == key.B {
		return s.lineups[key.A] * (s.lineups[key.A] - 1) / 2
	}
	return s.lineups[key.A] * s.lineups[key.B]
}

// pairsNotIn returns the league's pairs, either way round, that are not in its successor.
// That is the first of the others that has all its seeds, if there is one.
func (s scope) pairsNotIn(others []scope, conditions int64) (list []Pairs) {
	var successor scope
	if i := slices.IndexFunc(others, func(o scope) bool { return o.seed == s.seed && o.rounds >= s.rounds }); i >= 0 {
		successor = others[i]
	}
	lineups := slices.Collect(maps.Keys(s.lineups))
	for _, a := range lineups {
		opponents := slices.DeleteFunc(slices.Clone(lineups), func(b int64) bool {
			key := Key{A: a, B: b}
			return s.pairs(key) == 0 || successor.pairs(key) > 0
		})
		list = append(list, Pairs{Conditions: conditions, Lineup: a, Opponents: opponents, Seed: s.seed, Rounds: s.rounds})
	}
	return list
}

// slots returns the slots of a block whose seeds are the league's.
func (s scope) slots(key Key) record.Slots {
	return record.SlotsOf(uint64(key.Number), s.seed, s.rounds)
}
