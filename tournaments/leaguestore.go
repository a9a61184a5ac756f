package tournaments

import (
	"bytes"
	"context"
	"crypto/sha256"
	"maps"
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/tournaments/internal/record"
)

// leagueStore reads and writes the battles of one league in a store.
//
// The database knows nothing of a league's teams when it stores battles. It keys
// a block by the conditions, two lineups and the block's number, so that every
// league with those lineups shares it. The two lineups are in order of
// fingerprint there, but a league's pairs are in order of name. Where the orders
// differ, a block is swapped on its way in and out.
//
// An id is 0 if the database lacks those conditions or that lineup, and then no
// block matches.
type leagueStore struct {
	store  *Store
	league League // sorted

	// By map.
	setups        []arena.Setup
	conditionsIDs []int64

	// By team.
	fingerprints [][sha256.Size]byte
	lineupIDs    []int64
}

func (s *Store) forLeague(league League) (*leagueStore, error) {
	if err := s.db.Check(); err != nil {
		return nil, s.wrap(err)
	}
	return s.forLeagueUnchecked(league)
}

func (s *Store) forLeagueUnchecked(league League) (*leagueStore, error) {
	if err := league.Validate(); err != nil {
		return nil, err
	}
	l := &leagueStore{store: s, league: league.sorted(), setups: league.Setups()}
	for _, setup := range l.setups {
		id, err := s.db.ConditionsID(conditions.Encode(setup))
		if err != nil {
			return nil, s.wrap(err)
		}
		l.conditionsIDs = append(l.conditionsIDs, id)
	}
	for _, team := range l.league.Teams {
		fingerprint := team.fingerprint()
		id, err := s.db.LineupID(fingerprint[:])
		if err != nil {
			return nil, s.wrap(err)
		}
		l.fingerprints = append(l.fingerprints, fingerprint)
		l.lineupIDs = append(l.lineupIDs, id)
	}
	return l, nil
}

// isSwapped reports whether the store has a pair's teams the other way round.
func (l *leagueStore) isSwapped(p pair) bool {
	return bytes.Compare(l.fingerprints[p.a][:], l.fingerprints[p.b][:]) > 0
}

// row packs a task's block, which it may leave swapped.
func (l *leagueStore) row(onMap int, t task, block *record.Block) database.Row {
	a, b := l.lineupIDs[t.pair.a], l.lineupIDs[t.pair.b]
	if l.isSwapped(t.pair) {
		a, b = b, a
		block.Swap()
	}
	key := database.Key{Conditions: l.conditionsIDs[onMap], A: a, B: b, Number: int64(l.league.blockNumber(t.block))}
	return database.Row{Key: key, Packed: block.Pack()}
}

func (l *leagueStore) save(rows []database.Row) error {
	return l.store.transact(func() error {
		for _, row := range rows {
			if _, err := l.store.db.Put(row); err != nil {
				return err
			}
		}
		return nil
	})
}

// loadResults takes the stored rounds off each part's schedule and adds them to its results.
func (l *leagueStore) loadResults(ctx context.Context, parts []*part) error {
	for _, p := range parts {
		if err := l.loadPart(ctx, p); err != nil {
			return l.store.wrap(err)
		}
	}
	return nil
}

// loadPart makes one scan for each lineup.
func (l *leagueStore) loadPart(ctx context.Context, part *part) error {
	teamsOf := map[int64][]int{} // several teams can have one lineup
	for team, id := range l.lineupIDs {
		teamsOf[id] = append(teamsOf[id], team)
	}
	add := func(p pair, at int, block *record.Block) {
		scheduled := part.schedule.skip(p, at, block.Played)
		part.results.addBlock(p, block, scheduled)
	}
	visit := func(key database.Key, block *record.Block) error {
		at := l.league.blockAt(uint64(key.Number))
		for _, a := range teamsOf[key.A] {
			for _, b := range teamsOf[key.B] {
				if a < b {
					add(pair{a, b}, at, block)
				} else if key.A != key.B {
					block.Swap()
					add(pair{b, a}, at, block)
					block.Swap()
				}
			}
		}
		return ctx.Err()
	}
	lineups := l.storedLineups()
	pairs := database.Pairs{Conditions: l.conditionsIDs[part.index], Seed: l.league.Conditions.Seed, Rounds: l.league.Rounds}
	for i, a := range lineups {
		pairs.Lineup, pairs.Opponents = a, lineups[i:]
		if err := l.store.db.ScanPairs(pairs, visit); err != nil {
			return err
		}
	}
	return nil
}

// storedLineups returns the id of each lineup that has one, in order of fingerprint.
func (l *leagueStore) storedLineups() []int64 {
	fingerprints := map[int64][]byte{}
	for team, id := range l.lineupIDs {
		fingerprints[id] = l.fingerprints[team][:]
	}
	delete(fingerprints, 0)
	return slices.SortedFunc(maps.Keys(fingerprints), func(a, b int64) int { return bytes.Compare(fingerprints[a], fingerprints[b]) })
}
