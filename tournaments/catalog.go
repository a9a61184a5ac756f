package tournaments

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/vm"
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
	leagues, err := s.leagues()
	return leagues, s.wrap(err)
}

func (s *Store) leagues() ([]StoredLeague, error) {
	rows, err := s.checkedRows()
	if err != nil {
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

func (s *Store) load(row database.League) (League, error) {
	entries, err := s.db.Entries(row)
	if err != nil {
		return League{}, err
	}
	return s.loadWith(row, entries)
}

// loadWith returns a league of just some of its entries.
func (s *Store) loadWith(row database.League, entries []database.Entry) (League, error) {
	setup, err := conditions.Decode(row.Conditions)
	if err != nil {
		return League{}, err
	}
	setup.Seed = row.Seed
	league := League{
		Conditions: setup, Rounds: row.Rounds,
		Name: row.Name, FreshSeed: row.FreshSeed, Skipped: row.Skipped, Started: time.UnixMicro(row.Started),
	}
	for _, m := range row.Maps {
		setup, err := conditions.Decode(m.Conditions)
		if err != nil {
			return League{}, err
		}
		league.Maps = append(league.Maps, MapOf(m.Name, setup))
	}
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
	if err != nil {
		return Team{}, err
	}
	if fingerprint := team.fingerprint(); !bytes.Equal(fingerprint[:], entry.Lineup) {
		return Team{}, database.Damaged("the team's robots do not match their fingerprint")
	}
	return team, nil
}

// putLeague makes a sorted league the latest one, and returns its starting time.
func (s *Store) putLeague(league League) (started time.Time, _ error) {
	var entries []database.Entry
	for _, team := range league.Teams {
		fingerprint := team.fingerprint()
		entry := database.Entry{Name: team.Name, Lineup: fingerprint[:]}
		for _, program := range team.Robots {
			digest, err := s.db.PutProgram(program.Encode())
			if err != nil {
				return time.Time{}, err
			}
			entry.Robots = append(entry.Robots, digest...)
		}
		entries = append(entries, entry)
	}
	now, err := s.db.NextStartTime()
	if err != nil {
		return time.Time{}, err
	}
	setups := league.Setups()
	row := database.League{
		Name: league.Name, Conditions: conditions.Encode(setups[0]), Seed: league.Conditions.Seed, Rounds: league.Rounds,
		Started: now, FreshSeed: league.FreshSeed, Skipped: league.Skipped,
	}
	for i, m := range league.Maps {
		row.Maps = append(row.Maps, database.Map{Name: m.Name, Conditions: conditions.Encode(setups[i])})
	}
	return time.UnixMicro(now), s.db.PutLeague(row, entries)
}
