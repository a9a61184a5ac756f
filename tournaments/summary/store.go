package summary

import (
	"time"

	"github.com/rw1g/rw1/tournaments"
)

// StoredLeague is a league as a store lists it.
type StoredLeague struct {
	ID         string   `json:"id"`
	Name       string   `json:"name"`
	Started    string   `json:"started"` // RFC 3339, in UTC
	Teams      int      `json:"teams"`
	Maps       []string `json:"maps"`
	Rounds     int      `json:"rounds"`
	Seed       uint64   `json:"seed"`
	SeedString string   `json:"seed_string"`
	FreshSeed  bool     `json:"fresh_seed"`
	Battles    int64    `json:"battles"` // that are stored
	Complete   bool     `json:"complete"`
}

// OfStoredLeagues summarises a list of leagues.
func OfStoredLeagues(leagues []tournaments.StoredLeague) []StoredLeague {
	summaries := make([]StoredLeague, len(leagues))
	for i, l := range leagues {
		summaries[i] = StoredLeague{
			ID: l.ID, Name: l.Name, Started: l.Started.UTC().Format(time.RFC3339), Teams: len(l.Teams),
			Maps: append([]string{}, l.Maps...), Rounds: l.Rounds, Seed: l.Seed, SeedString: seedString(l.Seed),
			FreshSeed: l.FreshSeed, Battles: l.Stored, Complete: l.Complete(),
		}
	}
	return summaries
}

// Verification is what was checked in a store that has no fault.
type Verification struct {
	Version  int   `json:"version"`
	Leagues  int   `json:"leagues"`
	Battles  int64 `json:"battles"`
	Replayed int64 `json:"replayed"`
}
