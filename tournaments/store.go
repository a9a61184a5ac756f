package tournaments

import (
	"context"
	"errors"
	"fmt"

	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/vm"
)

// Store is an SQLite file of leagues and their battles. A battle is kept under
// what decides it, so any league that needs it finds it, whatever its teams are
// called. A Store is not safe for concurrent use.
//
// Before it gives any league or results, a Store checks the whole file once, and
// returns an error if that is damaged.
type Store struct {
	path string
	db   *database.DB

	// digests has those of the programs in the league that was last recorded. A live
	// league is recorded often, and encoding them all again would be most of that work.
	// The pointer keeps a Store comparable, as it was released.
	digests *map[*vm.Program][]byte
}

// OpenStore opens a store to play or merge into, creating it if need be. Until
// it is closed, others can read it but not write to it. A file of an earlier version
// is upgraded along with the first thing that is written to it.
func OpenStore(path string) (*Store, error) { return openStore(path, database.OpenWriter) }

// ReadStore opens a store for reading. It leaves a file of an earlier version as it is.
func ReadStore(path string) (*Store, error) { return openStore(path, database.Open) }

func openStore(path string, open func(string) (*database.DB, error)) (*Store, error) {
	db, err := open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &Store{path: path, db: db, digests: new(map[*vm.Program][]byte)}, nil
}

// Reader opens the store's file again for reading, so that another goroutine can use it.
func (s *Store) Reader() (*Store, error) {
	return openStore(s.path, func(string) (*database.DB, error) { return s.db.Reader() })
}

// Close closes the file. All that was played or merged is in it already.
func (s *Store) Close() error { return s.wrap(s.db.Close()) }

// Upgrading reports whether [OpenStore] found a file of an earlier version.
func (s *Store) Upgrading() bool { return s.db.Upgrading }

// wrap puts the file's name before an error.
func (s *Store) wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", s.path, s.db.ExplainRace(err))
}

// transact commits what a function writes, or else none of it.
func (s *Store) transact(write func() error) error {
	return s.wrap(s.db.Transact(func() error { return s.nameConflict(write()) }))
}

// nameConflict adds the teams' names to a conflict, which a rollback may take away.
func (s *Store) nameConflict(err error) error {
	conflict, ok := errors.AsType[*database.ConflictError](err)
	if !ok {
		return err
	}
	entries, _ := s.db.EntriesByLineup() // the conflict is the error to report, with names or without
	return fmt.Errorf("%w for %s against %s: a database is damaged, or was written by a build with other rules",
		err, entries[conflict.A].Name, entries[conflict.B].Name)
}

// Results returns the results of as much of a league as is stored. It plays nothing.
func (s *Store) Results(league League) (*Results, error) {
	stored, err := s.forLeague(league)
	if err != nil {
		return nil, err
	}
	parts := newParts(stored.league, Shard{})
	if err := stored.loadResults(context.Background(), parts); err != nil {
		return nil, err
	}
	return resultsOf(stored.league, parts), nil
}
