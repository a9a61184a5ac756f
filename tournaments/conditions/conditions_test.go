package conditions_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/conditions"
)

func teamRules() arena.Rules {
	rules := arena.DefaultRules()
	rules.Groups = true
	return rules
}

func smallField() *arena.Field {
	return &arena.Field{
		Width: 3, Height: 2,
		Cells: []arena.Thing{arena.Nothing, arena.Wall, arena.Stone, arena.Box, arena.Reactor, arena.Nothing},
		Starts: []arena.Start{
			{Point: arena.Point{Column: 0, Row: 0}, Facing: arena.South},
			{Point: arena.Point{Column: 2, Row: 1}, Facing: arena.West},
		},
	}
}

// These texts are keys in released databases, and must never change.
func TestTheTextOfEachKindOfConditions(t *testing.T) {
	for name, c := range map[string]struct {
		setup arena.Setup
		text  string
	}{
		"defaults": {
			arena.Setup{Rules: teamRules(), Width: 24, Height: 18},
			`{"rules_version":1,"ticks":10000,"deathmatch":false,"width":24,"height":18}`,
		},
		"a maze": {
			arena.Setup{Rules: teamRules(), Terrain: arena.Maze, Width: 31, Height: 15},
			`{"rules_version":1,"ticks":10000,"deathmatch":false,"terrain":1,"width":31,"height":15}`,
		},
		"a map": {
			arena.Setup{Rules: teamRules(), Field: smallField()},
			`{"rules_version":1,"ticks":10000,"deathmatch":false,` +
				`"map":"% RW1 map, version 1\n.#o\nbr.\n\nstart 0 0 south\nstart 2 1 west\n"}`,
		},
		"every rule changed": {
			arena.Setup{Width: 9, Height: 7, Rules: arena.Rules{
				Ticks: 300, Groups: true, Deathmatch: true, Energy: 1, Missiles: 0, MaxEnergy: 2, MaxMissiles: 3,
				Box: 4, StoneHits: 5, BoxBlast: 6, ReactorBlast: 7, Respawn: 8,
			}},
			`{"rules_version":1,"ticks":300,"deathmatch":true,"rules":{"box":4,"box_blast":6,"energy":1,"max_energy":2,` +
				`"max_missiles":3,"missiles":0,"reactor_blast":7,"respawn":8,"stone_hits":5},"width":9,"height":7}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.text, conditions.Encode(c.setup))
			decoded, err := conditions.Decode(c.text)
			require.NoError(t, err)
			assert.Equal(t, c.setup, decoded)
		})
	}
}

func TestTheSameConditionsHaveOneText(t *testing.T) {
	rules := teamRules()
	for name, setups := range map[string][2]arena.Setup{
		"a seed":              {{Rules: rules}, {Rules: rules, Seed: 1 << 60}},
		"robots":              {{Rules: rules}, {Rules: rules, Robots: []arena.Entrant{{Team: "red"}}}},
		"groups":              {{Rules: rules}, {Rules: arena.DefaultRules()}},
		"the default size":    {{Rules: rules}, {Rules: rules, Width: 24, Height: 18}},
		"a size beside a map": {{Rules: rules, Field: smallField()}, {Rules: rules, Field: smallField(), Terrain: arena.Maze, Width: 9}},
	} {
		assert.Equal(t, conditions.Encode(setups[0]), conditions.Encode(setups[1]), name)
	}
}

func TestDecodeRefusesBadText(t *testing.T) {
	for text, message := range map[string]string{
		``:                                "conditions are damaged",
		`{"rules_version":1,"ticks":"9"}`: "conditions are damaged",
		`{"rules_version":2,"ticks":9}`:   "rules version 2, and this release has version 1",
		`{"rules_version":1,"ticks":0}`:   "ticks is 0, outside the limit",
		`{"rules_version":1,"ticks":9,"map":"?"}`: "the stored map:1: ",

		`{"rules_version":1,"ticks":9,"rules":{"energy":0}}`:        "energy is 0, outside the limit",
		`{"rules_version":1,"ticks":9,"rules":{"wind":1,"rain":1}}`: `there is no rule "rain"`,
	} {
		_, err := conditions.Decode(text)
		assert.ErrorContains(t, err, message, text)
	}
}

func TestChangedRules(t *testing.T) {
	rules := arena.DefaultRules()
	rules.Ticks = 5
	rules.Deathmatch = true
	assert.Empty(t, conditions.ChangedRules(rules))

	rules.Box = 0
	rules.Energy = 8
	assert.Equal(t, []arena.Parameter{{Name: "energy", Value: 8}, {Name: "box", Value: 0}}, conditions.ChangedRules(rules))
}
