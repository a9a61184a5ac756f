package tournaments

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/tournaments/internal/parallel"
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
	for _, w := range parallel.Workers[worker](options.Jobs) {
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
