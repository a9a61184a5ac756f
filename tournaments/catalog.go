package tournaments

import (
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"github.com/rw1g/rw1/tournaments/internal/database"
)

// idSize is how many bytes of a league's digest make its ID.
const idSize = 5

// StoredLeague describes a league in a store, without its programs or results.
// Running a named league again with other teams, seeds or conditions stores
// another league of that name.
type StoredLeague struct {
	ID      string // the same in every store that has the league
	Name    string
	Started time.Time

	Teams, Maps []string // their names
	Seed        uint64
	FreshSeed   bool
	Rounds      int

	Battles int64 // of the whole league
	Stored  int64 // of those in the store

	row database.League
}

// Complete reports whether the store has all the league's battles.
func (l StoredLeague) Complete() bool { return l.Stored == l.Battles }

func idOf(row database.League) string {
	return hex.EncodeToString(row.Digest[:min(idSize, len(row.Digest))])
}

// Leagues lists the leagues in the store, latest first.
func (s *Store) Leagues() ([]StoredLeague, error) {
	leagues, err := s.leagues(anyLeague)
	return leagues, s.wrap(err)
}

func anyLeague(database.League) bool { return true }

// leagues lists the wanted leagues. Counting their battles takes a scan of all the
// blocks, which is saved if none is wanted.
func (s *Store) leagues(wanted func(database.League) bool) ([]StoredLeague, error) {
	rows, err := s.checkedRows()
	rows = slices.DeleteFunc(rows, func(row database.League) bool { return !wanted(row) })
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	counts, _, err := s.db.CountRounds(rows)
	if err != nil {
		return nil, err
	}
	leagues := make([]StoredLeague, len(rows))
	for i, row := range rows {
		entries, err := s.db.Entries(row)
		if err != nil {
			return nil, err
		}
		l := StoredLeague{
			ID: idOf(row), Name: row.Name, Started: time.UnixMicro(row.Started), Seed: row.Seed, FreshSeed: row.FreshSeed,
			Rounds: row.Rounds, Battles: 2 * counts[i].Total, Stored: 2 * counts[i].Stored, row: row,
		}
		for _, entry := range entries {
			l.Teams = append(l.Teams, entry.Name)
		}
		for _, m := range row.Maps {
			l.Maps = append(l.Maps, m.Name)
		}
		leagues[i] = l
	}
	return leagues, nil
}

func (s *Store) checkedRows() ([]database.League, error) {
	if err := s.db.Check(); err != nil {
		return nil, err
	}
	return s.db.Leagues()
}

// League returns the league that was last played, here or in a store merged into this one.
func (s *Store) League() (League, error) { return s.FindLeague("") }

// FindLeague returns the latest league that has a name, or else the one with that
// ID. An empty name stands for the latest league of all.
func (s *Store) FindLeague(name string) (_ League, err error) {
	defer func() { err = s.wrap(err) }()
	rows, err := s.checkedRows()
	if err != nil {
		return League{}, err
	}
	if len(rows) == 0 {
		return League{}, database.ErrNoLeague
	}
	if name != "" {
		rows, err = selectLeagues(rows, name)
		if err != nil {
			return League{}, err
		}
	}
	return s.load(rows[0])
}

// selectLeagues returns the leagues that have a name, or else the one with that ID.
func selectLeagues(rows []database.League, name string) ([]database.League, error) {
	var named, identified []database.League
	var names []string
	for _, row := range rows {
		switch {
		case row.Name == name:
			named = append(named, row)
		case idOf(row) == name:
			identified = append(identified, row)
		case row.Name != "" && !slices.Contains(names, row.Name):
			names = append(names, row.Name)
		}
	}
	switch {
	case len(named) > 0:
		return named, nil
	case len(identified) > 0:
		return identified, nil
	case len(names) == 0:
		return nil, fmt.Errorf("there is no league %q, and no league has a name", name)
	}
	return nil, fmt.Errorf("there is no league %q; the names are %s", name, someOf(names))
}
