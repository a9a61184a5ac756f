package arena_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
)

// A failure here means that old seeds give other battles, or that old replays no
// longer verify. The values never change.
func TestGoldenBattles(t *testing.T) {
	for _, golden := range []struct {
		seed    uint64
		terrain arena.Terrain
		want    string
	}{
		{1, arena.Scattered, "4cfc2ad583c36638 a52517612a1a3936 tick 948 side 2"},
		{2, arena.Scattered, "89ddeff13714ebc0 7beb02bff55336b5 tick 385 side 1"},
		{1<<64 - 1, arena.Scattered, "5c7637a9a7d5574d eec44d788c806e91 tick 756 side 2"},
		{1999, arena.Maze, "c97fbe193906db1e 0954127e79503e28 tick 10000 side 0"},
	} {
		setup := contest(t, golden.seed)
		setup.Terrain = golden.terrain
		battle := start(t, setup)
		for range 100 {
			battle.Step()
		}
		early := battle.Hash()
		battle.Run()
		assert.Equal(t, golden.want, fmt.Sprintf("%016x %016x tick %d side %d", early, battle.Hash(), battle.Tick(), battle.Winner()))
	}
}

func TestSides(t *testing.T) {
	robot := func(author, team string) arena.Entrant {
		return arena.Entrant{Program: compile(t, fmt.Sprintf("ROBOT \"r\"\nAUTHOR %q\nSTART:\nEND", author)), Team: team}
	}
	for name, test := range map[string]struct {
		groups bool
		robots []arena.Entrant
		want   []int
	}{
		"alone without -gr":   {false, []arena.Entrant{robot("a", ""), robot("a", "")}, []int{1, 2}},
		"case and spaces":     {true, []arena.Entrant{robot("Волк", ""), robot("b", ""), robot(" вОЛК ", "")}, []int{1, 2, 1}},
		"blank is nobody":     {true, []arena.Entrant{robot(" ", ""), robot(" ", "")}, []int{1, 2}},
		"team over author":    {true, []arena.Entrant{robot("a", "x"), robot("a", "y"), robot("b", "x")}, []int{1, 2, 1}},
		"team implies -gr":    {false, []arena.Entrant{robot("a", ""), robot("a", ""), robot("a", "x")}, []int{1, 1, 2}},
		"a team is no author": {true, []arena.Entrant{robot("a", ""), robot("a", "a")}, []int{1, 2}},
	} {
		setup := arena.Setup{Rules: arena.DefaultRules(), Robots: test.robots}
		setup.Rules.Groups = test.groups
		var got []int
		for _, status := range start(t, setup).Result().Robots {
			got = append(got, status.Side)
		}
		assert.Equal(t, test.want, got, name)
		assert.Equal(t, slices.Max(test.want), setup.Sides(), name)
	}
}

func TestBadSetups(t *testing.T) {
	field := func(cells []arena.Thing, starts ...arena.Start) func(*arena.Setup) {
		return func(s *arena.Setup) {
			s.Robots = s.Robots[:2]
			s.Field = &arena.Field{Width: 2, Height: 1, Cells: cells, Starts: starts}
		}
	}
	for want, spoil := range map[string]func(*arena.Setup){
		"the number of robots is 0":  func(s *arena.Setup) { s.Robots = nil },
		"the number of robots is 70": func(s *arena.Setup) { s.Robots = slices.Repeat(s.Robots, 7) },
		"robot 3 has no program":     func(s *arena.Setup) { s.Robots[2].Program = nil },
		"robot 1: energy is 0":       func(s *arena.Setup) { s.Robots[0].Supplies = &arena.Supplies{} },
		"ticks is 32768":             func(s *arena.Setup) { s.Rules.Ticks = 32768 },
		"stone_hits is 0":            func(s *arena.Setup) { s.Rules.StoneHits = 0 },
		"a field of 257x18":          func(s *arena.Setup) { s.Width = 257 },
		"there is no terrain 9":      func(s *arena.Setup) { s.Terrain = 9 },
		"the field needs 2 cells":    field([]arena.Thing{0, arena.Robot}),
		"starts for only 1 of the 2": field([]arena.Thing{0, 0}, arena.Start{}),
		"two robots start at 0 0":    field([]arena.Thing{0, 0}, arena.Start{}, arena.Start{}),
	} {
		setup := contest(t, 1)
		battle := start(t, setup)
		before := battle.Hash()
		spoil(&setup)
		require.ErrorContains(t, battle.Reset(setup), want)
		assert.Equal(t, before, battle.Hash(), want)
	}
}

func TestRulesSet(t *testing.T) {
	rules := arena.DefaultRules()
	for i, parameter := range rules.Parameters() {
		require.NoError(t, rules.Set(parameter.Name, 100+i))
	}
	assert.Equal(t, arena.Rules{
		Ticks: 10000, Energy: 100, Missiles: 101, MaxEnergy: 102, MaxMissiles: 103, Box: 104,
		StoneHits: 105, BoxBlast: 106, ReactorBlast: 107, Respawn: 108,
	}, rules)
	assert.ErrorContains(t, rules.Set("respawn", 0), "respawn is 0, outside the limit of 1..9999")
	assert.ErrorContains(t, rules.Set("speed", 1), `there is no rule "speed"`)
	assert.Equal(t, 108, rules.Respawn)
}
