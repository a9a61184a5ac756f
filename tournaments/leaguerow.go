package tournaments

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/tournaments/internal/database"
	"github.com/rw1g/rw1/vm"
)

// load returns the league that a row of the database records, with its programs.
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
	digests, err := s.putPrograms(league.Teams)
	if err != nil {
		return time.Time{}, err
	}
	var entries []database.Entry
	for _, team := range league.Teams {
		fingerprint := team.fingerprint()
		entry := database.Entry{Name: team.Name, Lineup: fingerprint[:]}
		for _, program := range team.Robots {
			entry.Robots = append(entry.Robots, digests[program]...)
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

// putPrograms stores the programs that the store lacks, and returns the digests of all.
func (s *Store) putPrograms(teams []Team) (map[*vm.Program][]byte, error) {
	digests := map[*vm.Program][]byte{}
	for _, team := range teams {
		for _, program := range team.Robots {
			if digests[program] != nil {
				continue
			}
			digest := (*s.digests)[program]
			stored, err := s.db.HasProgram(digest)
			if err == nil && !stored {
				digest, err = s.db.PutProgram(program.Encode())
			}
			if err != nil {
				return nil, err
			}
			digests[program] = digest
		}
	}
	*s.digests = digests
	return digests, nil
}
