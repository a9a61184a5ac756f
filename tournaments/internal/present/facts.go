package present

import (
	"fmt"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/conditions"
)

// Facts returns a league's size and conditions, in a few words each.
func Facts(league tournaments.League) []string {
	list := Conditions(league)
	return append([]string{Count(len(league.Teams), "team"), list[0], Grouped(league.Battles()) + " battles"}, list[1:]...)
}

// Conditions returns those of the [Facts] that do not depend on the teams, beginning with the rounds.
func Conditions(league tournaments.League) []string {
	setup := league.Setups()[0]
	seed := fmt.Sprint("seed ", setup.Seed)
	if league.FreshSeed {
		seed = "fresh " + seed
	}
	rounds := Grouped(int64(league.Rounds)) + " rounds from " + seed
	if league.Rounds == 1 {
		rounds = "1 round on " + seed
	}
	ground := describeField(setup)
	if len(league.Maps) > 1 {
		ground = fmt.Sprint(len(league.Maps), " maps")
	}
	list := []string{rounds, ground, "a draw at tick " + Grouped(int64(setup.Rules.Ticks))}
	if setup.Rules.Deathmatch {
		list = append(list, "supplies come back")
	}
	for _, rule := range conditions.ChangedRules(setup.Rules) {
		list = append(list, fmt.Sprintf("%s=%d", rule.Name, rule.Value))
	}
	return list
}

func describeField(setup arena.Setup) string {
	terrain := "field"
	if setup.Field != nil {
		terrain = "map"
	} else if setup.Terrain == arena.Maze {
		terrain = "maze"
	}
	width, height := setup.Size()
	return fmt.Sprintf("%d×%d %s", width, height, terrain)
}
