package tournaments

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/rw1g/rw1/arena"
)

// Gauntlet is a pool of opponents, and the conditions under which one team meets them.
// It is what a team is tuned against or studied against.
type Gauntlet struct {
	Opponents []Team

	// Conditions and Maps are as in a [League].
	Conditions arena.Setup
	Maps       []Map
}

// Fixture is one battle of a [Gauntlet].
type Fixture struct {
	Opponent int // an index into the Opponents
	Map      int // an index into the Maps, or 0 if there are none
	Seed     uint64
	Second   bool // the team's robots are listed after the opponent's
}

// Validate reports the first reason why a team cannot play the gauntlet.
func (g Gauntlet) Validate(team Team) error {
	if len(g.Opponents) == 0 {
		return errors.New("there is no opponent")
	}
	if err := cmp.Or(team.validate(), validateOpponents(g.Opponents)); err != nil {
		return err
	}
	return checkMaps(g.Conditions, g.Maps, team, largestFirst(g.Opponents)[0])
}

func validateOpponents(opponents []Team) (err error) {
	if len(opponents) > MaxTeams {
		return fmt.Errorf("%d opponents are over the limit of %d", len(opponents), MaxTeams)
	}
	for _, opponent := range opponents {
		err = cmp.Or(err, opponent.validate())
	}
	return err
}

// BattlesPerRound returns the number of battles on one seed, which is two against each
// opponent on each map.
func (g Gauntlet) BattlesPerRound() int { return 2 * len(g.Opponents) * max(1, len(g.Maps)) }

// Fixture returns the battle with a number, from 0. Battles go by round, then by map, then by
// opponent, and then by the team's place in the list. Round r has the seed Conditions.Seed + r.
func (g Gauntlet) Fixture(number int) Fixture {
	round, pairing := number/g.BattlesPerRound(), number%g.BattlesPerRound()/2
	return Fixture{
		Opponent: pairing % len(g.Opponents), Map: pairing / len(g.Opponents),
		Seed: g.Conditions.Seed + uint64(round), Second: number%2 == 1,
	}
}

// Setup returns what it takes to play a team's battle, which is the one that a [League]
// would play.
func (g Gauntlet) Setup(team Team, fixture Fixture) arena.Setup {
	setup := g.Conditions
	if len(g.Maps) > 0 {
		setup = g.Maps[fixture.Map].in(setup)
	}
	first, second := team, g.Opponents[fixture.Opponent]
	if fixture.Second {
		first, second = second, first
	}
	setup.Seed = fixture.Seed
	setup.Rules.Groups = true
	setup.Robots = appendEntrants(make([]arena.Entrant, 0, len(first.Robots)+len(second.Robots)), first, second)
	return setup
}
