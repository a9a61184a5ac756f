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

// ledger is where a store keeps the battles of one league. An id is 0 where the
// store has never seen the thing, and then no block matches.
type ledger struct {
	store      *Store
	league     League // sorted
	conditions int64

	// By team.
	lineups   [][sha256.Size]byte
	lineupIDs []int64
}

func (s *Store) ledger(league League) (*ledger, error) {
	if err := league.Validate(); err != nil {
		return nil, err
	}
	l := &ledger{store: s, league: league.sorted(), lineupIDs: make([]int64, len(league.Teams))}
	var err error
	l.conditions, err = s.db.ConditionsID(conditions.Encode(league.Conditions))
	for i := 0; err == nil && i < len(league.Teams); i++ {
		l.lineups = append(l.lineups, l.league.Teams[i].lineup())
		l.lineupIDs[i], err = s.db.LineupID(l.lineups[i][:])
	}
	return l, s.wrap(err)
}

// key returns where a pair's block is, and whether the store has the two the
// other way round.
func (l *ledger) key(p pair, number uint64) (_ database.Key, swapped bool) {
	if swapped = bytes.Compare(l.lineups[p.a][:], l.lineups[p.b][:]) > 0; swapped {
		p.a, p.b = p.b, p.a
	}
	return database.Key{Conditions: l.conditions, A: l.lineupIDs[p.a], B: l.lineupIDs[p.b], Number: int64(number)}, swapped
}

// row packs a task's block, which it may leave swapped.
func (l *ledger) row(t task, block *record.Block) database.Row {
	key, swapped := l.key(t.pair, l.league.blockNumber(t.block))
	if swapped {
		block.Swap()
	}
	return database.Row{Key: key, Packed: block.Pack()}
}

func (l *ledger) save(rows []database.Row) error {
	return l.store.transact(func() (err error) {
		for i := 0; err == nil && i < len(rows); i++ {
			_, err = l.store.db.Put(rows[i])
		}
		return err
	})
}

// recall moves the stored rounds from a schedule to the results.
func (l *ledger) recall(ctx context.Context, schedule *schedule, results *Results) error {
	teamsOf := map[int64][]int{} // several teams can have one lineup
	for team, id := range l.lineupIDs {
		teamsOf[id] = append(teamsOf[id], team)
	}
	from, to := database.Key{Conditions: l.conditions}, database.Key{Conditions: l.conditions, A: math.MaxInt64}
	return l.store.wrap(l.store.db.Scan(from, to, func(key database.Key, block *record.Block) error {
		at, inLeague := l.league.blockAt(uint64(key.Number))
		if !inLeague {
			return nil
		}
		for _, a := range teamsOf[key.A] {
			for _, b := range teamsOf[key.B] {
				if a < b {
					results.addBlock(pair{a, b}, block, schedule.skip(pair{a, b}, at, block.Played))
				} else if key.A != key.B {
					block.Swap()
					results.addBlock(pair{b, a}, block, schedule.skip(pair{b, a}, at, block.Played))
					block.Swap()
				}
			}
		}
		return ctx.Err()
	}))
}

// rounds visits the stored rounds of a pair in the league's order.
func (l *ledger) rounds(p pair, visit func(seed uint64, round *record.Round) error) error {
	first, last := l.league.blockNumber(0), l.league.blockNumber(l.league.blocks()-1)
	spans := [][2]uint64{{first, last}}
	if last < first {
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
