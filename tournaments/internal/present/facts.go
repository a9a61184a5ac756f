package report

import (
	"fmt"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/conditions"
)

// facts returns a league's size and conditions, in a few words each.
func facts(league tournaments.League) []string {
	setup := league.Setups()[0]
	seed := fmt.Sprint("seed ", setup.Seed)
	if league.FreshSeed {
		seed = "fresh " + seed
	}
	rounds := grouped(int64(league.Rounds)) + " rounds from " + seed
	if league.Rounds == 1 {
		rounds = "1 round on " + seed
	}
	ground := describeField(setup)
	if len(league.Maps) > 1 {
		ground = fmt.Sprint(len(league.Maps), " maps")
	}
	list := []string{
		fmt.Sprint(len(league.Teams), " teams"), rounds, grouped(league.Battles()) + " battles",
		ground, "a draw at tick " + grouped(int64(setup.Rules.Ticks)),
	}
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
