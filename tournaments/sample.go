package tournaments

import (
	"math/rand/v2"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/tournaments/internal/record"
)

// roundReader reads stored rounds by the ids in their keys, whatever league they are of.
type roundReader struct {
	store   *Store
	entries map[int64]database.Entry
	teams   map[int64]Team // a cache

	conditionsID int64 // of the last round read, since blocks come in that order
	conditions   arena.Setup
}

func newRoundReader(store *Store) (*roundReader, error) {
	entries, err := store.db.EntriesByLineup()
	return &roundReader{store: store, entries: entries, teams: map[int64]Team{}}, err
}

// sample visits wanted of the stored rounds, each as likely as any other. It takes
// each with a probability of those still wanted over those still to come.
func (r *roundReader) sample(wanted, stored int64, visit func(storedRound) error) error {
	return r.store.db.ScanAll(func(key database.Key, block *record.Block) error {
		for slot := range block.Played.All() {
			if wanted == 0 {
				return nil
			}
			taken := rand.Int64N(stored) < wanted
			stored--
			if !taken {
				continue
			}
			wanted--
			round, err := r.read(key, slot, block)
			if err == nil {
				err = visit(round)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (r *roundReader) read(key database.Key, slot int, block *record.Block) (round storedRound, err error) {
	if key.Conditions != r.conditionsID {
		text, err := r.store.db.Conditions(key.Conditions)
		if err == nil {
			r.conditions, err = conditions.Decode(text)
		}
		if err != nil {
			return round, err
		}
		r.conditionsID = key.Conditions
	}
	round = storedRound{conditions: r.conditions, results: block.Rounds[slot]}
	round.conditions.Seed = uint64(key.Number)*record.BlockSize + uint64(slot)
	round.a, err = r.team(key.A)
	if err == nil {
		round.b, err = r.team(key.B)
	}
	return round, err
}

func (r *roundReader) team(lineup int64) (Team, error) {
	if team, cached := r.teams[lineup]; cached {
		return team, nil
	}
	entry, found := r.entries[lineup]
	if !found {
		return Team{}, database.Damaged("some of its battles belong to no team")
	}
	if len(r.teams) >= MaxTeams {
		clear(r.teams) // to need no more memory than a league does
	}
	team, err := r.store.loadTeam(entry)
	r.teams[lineup] = team
	return team, err
}
