package tournaments

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

// The limits of a league.
const (
	MaxTeamSize = 5
	MaxTeams    = 1000
	MaxRounds   = 10_000_000
)

// Team is robots that fight as one side, whatever their AUTHOR.
type Team struct {
	Name   string
	Robots []*vm.Program
}

func (t Team) validate() error {
	switch {
	case t.Name == "":
		return errors.New("a team has no name")
	case len(t.Robots) == 0 || len(t.Robots) > MaxTeamSize:
		return fmt.Errorf("team %s has %d robots, outside the limit of 1..%d", t.Name, len(t.Robots), MaxTeamSize)
	case slices.Contains(t.Robots, nil):
		return fmt.Errorf("team %s has a robot with no program", t.Name)
	}
	return nil
}

// fingerprint identifies a team's lineup: its robots' bytecode, in order. Teams
// with the same lineup play alike, whatever they are called.
func (t Team) fingerprint() [sha256.Size]byte {
	var fingerprints []byte
	for _, program := range t.Robots {
		fingerprint := program.Fingerprint()
		fingerprints = append(fingerprints, fingerprint[:]...)
	}
	return sha256.Sum256(fingerprints)
}

// largestFirst returns teams in falling order of size. If a field has room for the
// first two, it has for any two.
func largestFirst(teams []Team) []Team {
	return slices.SortedStableFunc(slices.Values(teams), func(a, b Team) int { return cmp.Compare(len(b.Robots), len(a.Robots)) })
}

// appendEntrants appends the robots of two teams to a list of entrants.
func appendEntrants(entrants []arena.Entrant, first, second Team) []arena.Entrant {
	if second.Name == first.Name {
		second.Name += " (2)" // or they would be one side
	}
	for _, team := range [...]Team{first, second} {
		for _, program := range team.Robots {
			entrants = append(entrants, arena.Entrant{Program: program, Team: team.Name})
		}
	}
	return entrants
}

// checkSetup reports why a battle of two teams cannot start with the first seed.
func checkSetup(conditions arena.Setup, first, second Team) error {
	conditions.Robots = appendEntrants(nil, first, second)
	if _, err := conditions.StartingField(); err != nil {
		return fmt.Errorf("%s cannot meet %s: %w", first.Name, second.Name, err)
	}
	return nil
}

func checkRounds(rounds int) error {
	if rounds < 1 || rounds > MaxRounds {
		return fmt.Errorf("%d rounds are outside the limit of 1..%d", rounds, MaxRounds)
	}
	return nil
}
