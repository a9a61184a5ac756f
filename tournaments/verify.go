package tournaments

import (
	"context"
	"fmt"
	"math/rand/v2"

	"golang.org/x/sync/errgroup"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/tournaments/internal/record"
)

// VerifyOptions say how much of a store [Store.Verify] plays again.
type VerifyOptions struct {
	// Sample is how many battles to play, rounded up to whole rounds. They are drawn
	// at random, so that whoever made the file cannot know which.
	Sample int64

	Jobs     int                       // battles at a time; 0 for one on each core
	Progress func(played, total int64) // may be nil
}

// Verification is what [Store.Verify] has checked.
type Verification struct {
	Version  int // of the file's format
	Leagues  int
	Battles  int64 // in the store
	Replayed int64 // of those, each of which ended as stored
}

// Verify checks every page and checksum of the file, loads every league, and plays
// a sample of the battles again. Checksums show that nothing was damaged, and only
// playing shows that the results were true when they were written.
func (s *Store) Verify(ctx context.Context, options VerifyOptions) (_ Verification, err error) {
	defer func() { err = s.wrap(err) }()
	if err := s.db.CheckPages(); err != nil {
		return Verification{}, err
	}
	var v Verification
	v.Version, err = s.db.Version()
	if err != nil {
		return Verification{}, err
	}
	leagues, err := s.db.Leagues()
	for i := 0; err == nil && i < len(leagues); i++ {
		_, err = s.load(leagues[i])
	}
	if err != nil {
		return Verification{}, err
	}
	v.Leagues = len(leagues)
	err = s.db.ScanAll(func(_ database.Key, block *record.Block) error {
		v.Battles += 2 * int64(block.Played.Len())
		return ctx.Err()
	})
	if err != nil {
		return Verification{}, err
	}
	v.Replayed = min(options.Sample, v.Battles)
	v.Replayed += v.Replayed % 2
	return v, s.replaySample(ctx, v.Replayed/2, v.Battles/2, options)
}

// storedRound is all that it takes to play a stored round again.
type storedRound struct {
	conditions arena.Setup // with the round's seed
	a, b       Team
	results    record.Round
}

func (s *Store) replaySample(ctx context.Context, wanted, stored int64, options VerifyOptions) error {
	reader, err := newRoundReader(s)
	if err != nil {
		return err
	}
	rounds := make(chan storedRound)
	group, ctx := errgroup.WithContext(ctx)
	for _, w := range newWorkers(options.Jobs) {
		group.Go(func() error {
			for round := range rounds {
				if err := w.replay(round); err != nil {
					return err
				}
			}
			return nil
		})
	}
	group.Go(func() error {
		defer close(rounds)
		var taken int64
		return reader.sample(wanted, stored, func(round storedRound) error {
			select {
			case rounds <- round:
			case <-ctx.Done():
				return ctx.Err()
			}
			taken++
			if options.Progress != nil {
				options.Progress(2*taken, 2*wanted)
			}
			return nil
		})
	})
	return group.Wait()
}

func (w *worker) replay(stored storedRound) error {
	a, b, seed := stored.a, stored.b, stored.conditions.Seed
	played, err := w.playRound(&stored.conditions, a, b, seed)
	for i := 0; err == nil && i < len(played); i++ {
		if played[i] != stored.results[i] {
			return fmt.Errorf("%s against %s with seed %d does not replay as stored: it was %v, and now is %v",
				a.Name, b.Name, seed, stored.results[i], played[i])
		}
		a, b = b, a
	}
	return err
}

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
