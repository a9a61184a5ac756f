package contest

import (
	"cmp"
	"slices"
	"time"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/vm"
)

// State is all that entrants and the organiser have done, at one moment. The JSON of
// the types in this file is part of the file format.
type State struct {
	Settings
	Entrants []*Entrant // in the order in which they joined
}

// Settings are the part of the state that belongs to no entrant.
type Settings struct {
	ID        string  `json:"id"` // tells contests on one host apart
	JoinCode  string  `json:"join_code"`
	Address   string  `json:"address"`
	FreshSeed *uint64 `json:"fresh_seed,omitempty"` // of the provisional table

	Closed   bool      `json:"closed"`
	Deadline time.Time `json:"deadline,omitzero"`
	Schedule Schedule  `json:"schedule,omitzero"`

	LastEntrant int `json:"last_entrant"` // an ID is never used again

	// Revision counts the changes to the teams and their names, and Revised is the time of the last.
	Revision int       `json:"revision"`
	Revised  time.Time `json:"revised,omitzero"`
}

// Entrant is a person who has joined, or a benchmark.
type Entrant struct {
	ID        int       `json:"id"`
	Name      string    `json:"name"`
	TokenHash []byte    `json:"token_hash,omitempty"` // a benchmark has none
	Joined    time.Time `json:"joined"`

	Versions []Version `json:"versions,omitempty"` // those that are kept, oldest first
	Current  int       `json:"current,omitempty"`  // the number of the one that plays
	Entered  int       `json:"entered,omitempty"`  // the revision that gave the entrant its robots

	nameKey string
	robots  []*vm.Program
}

// Version is an upload that was admitted.
type Version struct {
	Number    int       `json:"number"` // from 1
	Submitted time.Time `json:"submitted"`
	FileName  string    `json:"file_name"`
	Size      int       `json:"size"`
	Digest    []byte    `json:"digest"`

	// Result is how the version stood when another took its place.
	Result Result `json:"result,omitzero"`
}

// Result is a team's place in the provisional table.
type Result struct {
	Rank    int     `json:"rank"`
	Teams   int     `json:"teams"`
	Score   float64 `json:"score"`
	Battles int64   `json:"battles"`
	Owed    int64   `json:"owed"` // battles of the team that were still to be played
}

// PastDeadline reports whether there is a deadline, and it has come.
func (s *Settings) PastDeadline(now time.Time) bool {
	return !s.Deadline.IsZero() && !now.Before(s.Deadline)
}

// IsOpen reports whether people can join and submit.
func (s *Settings) IsOpen(now time.Time) bool { return s.checkOpen(now) == nil }

// Entrant returns the entrant with an ID, or nil.
func (s *State) Entrant(id int) *Entrant {
	return s.find(func(e *Entrant) bool { return e.ID == id })
}

func (s *State) find(matches func(*Entrant) bool) *Entrant {
	if i := slices.IndexFunc(s.Entrants, matches); i >= 0 {
		return s.Entrants[i]
	}
	return nil
}

// Teams returns the teams that play, in the order of their entry.
func (s *State) Teams() (teams []tournaments.Team) {
	for _, e := range slices.SortedFunc(slices.Values(s.Entrants), func(a, b *Entrant) int { return cmp.Compare(a.Entered, b.Entered) }) {
		if e.HasTeam() {
			teams = append(teams, tournaments.Team{Name: e.Name, Robots: e.robots})
		}
	}
	return teams
}

// CountTeams returns how many entrants have a team.
func (s *State) CountTeams() (teams int) {
	for _, e := range s.Entrants {
		if e.HasTeam() {
			teams++
		}
	}
	return teams
}

// IsBenchmark reports whether the organiser has entered the team, for others to measure theirs by.
func (e *Entrant) IsBenchmark() bool { return e.TokenHash == nil }

// HasTeam reports whether the entrant is in the tables.
func (e *Entrant) HasTeam() bool { return len(e.robots) > 0 }

// Robots returns the entrant's team. The slice must not be changed.
func (e *Entrant) Robots() []*vm.Program { return e.robots }

// Version returns a version that is kept, or nil.
func (e *Entrant) Version(number int) *Version {
	if i := slices.IndexFunc(e.Versions, func(v Version) bool { return v.Number == number }); i >= 0 {
		return &e.Versions[i]
	}
	return nil
}
