package contest

import (
	"fmt"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/vm"
)

// checkRoom returns an error unless a team can meet another of its size. Any two teams
// that pass can then meet, so no entrant can make the league unplayable.
func checkRoom(league tournaments.League, team tournaments.Team) error {
	league.Teams = []tournaments.Team{{Name: "a team of this size", Robots: team.Robots}, {Name: "another", Robots: team.Robots}}
	return league.Validate()
}

// checkConditions returns an error if not even two single robots could meet.
func checkConditions(league tournaments.League) error {
	robot, err := new(load.Loader).Robot(load.Bundle().File("sparring.rw1"))
	if err != nil {
		return err
	}
	league.Teams = []tournaments.Team{{Name: "one robot", Robots: []*vm.Program{robot}}, {Name: "another", Robots: []*vm.Program{robot}}}
	return league.Validate()
}

// checkTeams is for a contest that is started again, perhaps with a smaller field.
func (c *Contest) checkTeams(state *State) error {
	var largest tournaments.Team
	for _, team := range state.Teams() {
		if len(team.Robots) > len(largest.Robots) {
			largest = team
		}
	}
	if largest.Robots == nil {
		return nil
	}
	if err := checkRoom(c.config.League, largest); err != nil {
		return fmt.Errorf("%s is entered, but %w", largest.Name, err)
	}
	return nil
}
