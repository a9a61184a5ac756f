package tournaments

import (
	"bytes"
	"context"
	"crypto/sha256"
	"math"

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
	store        *Store
	league       League // sorted
	conditionsID int64

	// By team.
	fingerprints [][sha256.Size]byte
	lineupIDs    []int64
}

func (s *Store) forLeague(league League) (*leagueStore, error) {
	if err := league.Validate(); err != nil {
		return nil, err
	}
	conditionsID, err := s.db.ConditionsID(conditions.Encode(league.Conditions))
	if err != nil {
		return nil, s.wrap(err)
	}
	l := &leagueStore{store: s, league: league.sorted(), conditionsID: conditionsID}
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

// key returns where a pair's block is, and whether the store has the two the
// other way round.
func (l *leagueStore) key(p pair, number uint64) (_ database.Key, swapped bool) {
	swapped = bytes.Compare(l.fingerprints[p.a][:], l.fingerprints[p.b][:]) > 0
	if swapped {
		p.a, p.b = p.b, p.a
	}
	return database.Key{Conditions: l.conditionsID, A: l.lineupIDs[p.a], B: l.lineupIDs[p.b], Number: int64(number)}, swapped
}

// row packs a task's block, which it may leave swapped.
func (l *leagueStore) row(t task, block *record.Block) database.Row {
	key, swapped := l.key(t.pair, l.league.blockNumber(t.block))
	if swapped {
		block.Swap()
	}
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

// loadResults takes the stored rounds off a schedule and adds them to the results.
// It makes one scan of all the blocks with the league's conditions.
func (l *leagueStore) loadResults(ctx context.Context, schedule *schedule, results *Results) error {
	teamsOf := map[int64][]int{} // several teams can have one lineup
	for team, id := range l.lineupIDs {
		teamsOf[id] = append(teamsOf[id], team)
	}
	add := func(p pair, at int, block *record.Block) {
		scheduled := schedule.skip(p, at, block.Played)
		results.addBlock(p, block, scheduled)
	}
	from, to := database.Key{Conditions: l.conditionsID}, database.Key{Conditions: l.conditionsID, A: math.MaxInt64}
	return l.store.wrap(l.store.db.Scan(from, to, func(key database.Key, block *record.Block) error {
		at, inLeague := l.league.blockAt(uint64(key.Number))
		if !inLeague {
			return nil
		}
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
	}))
}

// rounds visits the stored rounds of a pair in the league's order.
func (l *leagueStore) rounds(p pair, visit func(seed uint64, round *record.Round) error) error {
	first, last := l.league.blockNumber(0), l.league.blockNumber(l.league.blocks()-1)
	spans := [][2]uint64{{first, last}}
	if last < first { // the seeds wrap around
		spans = [][2]uint64{{first, lastBlock}, {0, last}}
	}
	for _, span := range spans {
		from, swapped := l.key(p, span[0])
		to, _ := l.key(p, span[1])
		err := l.store.db.Scan(from, to, func(key database.Key, block *record.Block) error {
			if swapped {
				block.Swap()
			}
			for slot := range block.Played.All() {
				seed := uint64(key.Number)*record.BlockSize + uint64(slot)
				if seed-l.league.Conditions.Seed >= uint64(l.league.Rounds) {
					continue
				}
				if err := visit(seed, &block.Rounds[slot]); err != nil {
					return err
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
