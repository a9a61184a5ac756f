package tournaments

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/vm"
)

// Store is an SQLite file of leagues and their battles. A battle is kept under
// what decides it, so any league that needs it finds it, whatever its teams are
// called. A Store is not safe for concurrent use.
type Store struct {
	path string
	db   *database.DB
}

// OpenStore opens a store to play or merge into, creating it if need be. Until
// it is closed, other processes can read it but not write to it.
func OpenStore(path string) (*Store, error) { return openStore(path, database.OpenWriter) }

// ReadStore opens a store for reading.
func ReadStore(path string) (*Store, error) { return openStore(path, database.Open) }

func openStore(path string, open func(string) (*database.DB, error)) (*Store, error) {
	db, err := open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &Store{path: path, db: db}, nil
}

// Close closes the file. All that was played or merged is in it already.
func (s *Store) Close() error { return s.wrap(s.db.Close()) }

// wrap puts the file's name before an error.
func (s *Store) wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", s.path, err)
}

// League returns the league that was last played, here or in a store merged into this one.
func (s *Store) League() (_ League, err error) {
	defer func() { err = s.wrap(err) }()
	leagues, err := s.db.Leagues()
	if err != nil || len(leagues) == 0 {
		return League{}, cmp.Or(err, database.ErrNoLeague)
	}
	entries, err := s.db.Entries(leagues[0])
	if err != nil {
		return League{}, err
	}
	return s.load(leagues[0], entries)
}

func (s *Store) load(stored database.League, entries []database.Entry) (League, error) {
	setup, err := conditions.Decode(stored.Conditions)
	if err != nil {
		return League{}, err
	}
	setup.Seed = stored.Seed
	league := League{Conditions: setup, Rounds: stored.Rounds}
	for _, entry := range entries {
		team, err := s.loadTeam(entry)
		if err != nil {
			return League{}, fmt.Errorf("team %s: %w", entry.Name, err)
		}
		league.Teams = append(league.Teams, team)
	}
	return league, league.Validate()
}

func (s *Store) loadTeam(entry database.Entry) (Team, error) {
	files, err := s.db.Programs(entry)
	team := Team{Name: entry.Name, Robots: make([]*vm.Program, len(files))}
	for i := 0; err == nil && i < len(files); i++ {
		// A team is often five of one robot, and a loaded program is large.
		if same := slices.IndexFunc(files[:i], func(file []byte) bool { return bytes.Equal(file, files[i]) }); same >= 0 {
			team.Robots[i] = team.Robots[same]
		} else {
			team.Robots[i], err = vm.Decode(files[i])
		}
	}
	return team, err
}

// putLeague makes a sorted league the latest one.
func (s *Store) putLeague(league League) error {
	var entries []database.Entry
	for _, team := range league.Teams {
		fingerprint := team.fingerprint()
		entry := database.Entry{Name: team.Name, Lineup: fingerprint[:]}
		for _, program := range team.Robots {
			digest, err := s.db.PutProgram(program.Encode())
			if err != nil {
				return err
			}
			entry.Robots = append(entry.Robots, digest...)
		}
		entries = append(entries, entry)
	}
	now, err := s.db.NextStartTime()
	if err != nil {
		return err
	}
	return s.db.PutLeague(database.League{
		Conditions: conditions.Encode(league.Conditions), Seed: league.Conditions.Seed, Rounds: league.Rounds, Started: now,
	}, entries)
}

// transact commits what a function writes, or else none of it.
func (s *Store) transact(write func() error) error {
	err := write()
	if err == nil {
		err = s.db.Commit()
	}
	if conflict, ok := errors.AsType[*database.ConflictError](err); ok {
		if a, b, namesErr := s.db.TeamNames(conflict.Key); namesErr == nil {
			err = fmt.Errorf("%w for %s against %s: a database is damaged, or was written by a build with other rules", err, a, b)
		}
	}
	if err != nil {
		_ = s.db.Rollback() // the first error is the one to report
	}
	return s.wrap(err)
}

// Results returns the results of as much of a league as is stored. It plays nothing.
func (s *Store) Results(league League) (*Results, error) {
	stored, err := s.forLeague(league)
	if err != nil {
		return nil, err
	}
	results := newResults(stored.league)
	if err := stored.loadResults(context.Background(), newSchedule(stored.league, Shard{}), results); err != nil {
		return nil, err
	}
	results.rank()
	return results, nil
}

// Merge adds the leagues and battles of other stores, and returns how many
// battles were new. If a battle has two different results, or on any other error,
// it adds nothing. No path may lead to this store itself.
func (s *Store) Merge(paths ...string) (added int64, _ error) {
	err := s.transact(func() error {
		for _, path := range paths {
			rounds, err := s.merge(path)
			if err != nil {
				return fmt.Errorf("nothing was merged: %s: %w", path, err)
			}
			added += 2 * rounds
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return added, nil
}

func (s *Store) merge(path string) (rounds int64, _ error) {
	other, err := database.Open(path)
	if err != nil {
		return 0, err
	}
	defer other.Close()
	return s.db.Merge(other)
}
