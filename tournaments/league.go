package tournaments

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/rw1g/rw1/arena"
)

// League is a round robin. In each round every two teams fight twice on one
// seed, and swap places in the list of robots for the second battle.
type League struct {
	Teams []Team // with different names, in any order

	// Conditions give the rules and the field. Round r, from 0, is played with
	// Conditions.Seed + r. Conditions.Robots is not used.
	Conditions arena.Setup

	Rounds int

	// Maps, unless empty, take the place of the field in Conditions. Every round is
	// played on each of them.
	Maps []Map

	// The rest decides no battle, and is kept by a [Store] along with the league.

	Name      string    // may be empty
	FreshSeed bool      // the seed came from [DrawSeed]
	Skipped   []string  // the names of entrants that were refused
	Started   time.Time // when its latest run began, which the store sets
}

// Validate reports the first reason why the league cannot be played.
func (l League) Validate() error {
	if len(l.Teams) < 2 || len(l.Teams) > MaxTeams {
		return fmt.Errorf("the number of teams is %d, outside the limit of 2..%d", len(l.Teams), MaxTeams)
	}
	teams := l.sorted().Teams
	for i, team := range teams {
		if err := team.validate(); err != nil {
			return err
		}
		if i > 0 && team.Name == teams[i-1].Name {
			return fmt.Errorf("two teams are named %s", team.Name)
		}
	}
	teams = largestFirst(teams)
	return cmp.Or(checkRounds(l.Rounds), checkMaps(l.Conditions, l.Maps, teams[0], teams[1]))
}

// Setups returns the conditions on each of the Maps or, with none, just Conditions.
func (l League) Setups() []arena.Setup { return setupsOf(l.Conditions, l.Maps) }

// Battles returns how many battles the whole league has.
func (l League) Battles() int64 {
	return 2 * int64(l.pairs()) * int64(l.Rounds) * int64(max(1, len(l.Maps)))
}

// sorted returns the league with its teams in order of name, which is what
// makes the order of entry irrelevant.
func (l League) sorted() League {
	l.Teams = slices.SortedFunc(slices.Values(l.Teams), func(a, b Team) int { return cmp.Compare(a.Name, b.Name) })
	return l
}

func (l League) pairs() int { return len(l.Teams) * (len(l.Teams) - 1) / 2 }

// pair is two teams by their indexes, the lower first.
type pair struct{ a, b int }

// index numbers the pairs from 0, in the order of [pair.next].
func (p pair) index() int { return p.b*(p.b-1)/2 + p.a }

func (p pair) next() pair {
	if p.a+1 < p.b {
		return pair{p.a + 1, p.b}
	}
	return pair{0, p.b + 1}
}
