package tournaments

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/robots/load"
)

func threeMaps(t testing.TB) []Map {
	open, err := new(load.Loader).Map(load.Bundle().File("maps/open.map"))
	require.NoError(t, err)
	return []Map{{Name: "generated"}, {Name: "open", Field: open}, {Name: "maze", Terrain: arena.Maze, Width: 15, Height: 11}}
}

func leagueOnMaps(t testing.TB) League {
	league := mixedLeague(t)
	league.Rounds = 12
	league.Maps = threeMaps(t)
	return league
}

// onOneMap returns a league without Maps, on the field of one of them.
func onOneMap(league League, index int) League {
	league.Conditions, league.Maps = league.Setups()[index], nil
	return league
}

func TestMapsAddUpToTheirSingleLeagues(t *testing.T) {
	league := leagueOnMaps(t)
	results := play(t, league, Options{Jobs: 3})
	require.Len(t, results.Maps, 3)
	assert.Equal(t, league.Battles(), results.Battles)

	var turns int64
	sums := map[string][4]int64{}
	for i, onMap := range results.Maps {
		single := play(t, onOneMap(league, i), Options{})
		assert.Equal(t, table(single), table(onMap), league.Maps[i].Name)
		turns += single.Turns
		for _, s := range single.Standings {
			sum := sums[s.Team.Name]
			sums[s.Team.Name] = [...]int64{sum[0] + s.Wins, sum[1] + s.Draws, sum[2] + s.Losses, sum[3] + s.Fates[0].Survived}
		}
	}
	for _, s := range results.Standings {
		assert.Equal(t, sums[s.Team.Name], [...]int64{s.Wins, s.Draws, s.Losses, s.Fates[0].Survived}, s.Team.Name)
	}
	assert.Equal(t, turns, results.Turns)
	assert.NotEqual(t, results.Maps[0].Turns, results.Maps[1].Turns)
}

func TestAComparisonOnMapsAddsUpToo(t *testing.T) {
	c := Comparison{
		Old: testdataTeam(t, "hunter", 5), New: testdataTeam(t, "dodger", 5), Rounds: 6,
		Opponents: []Team{teamOf(t, "sitter", sitter, 1), renamed(testdataTeam(t, "hunter", 2), "pair")},
	}
	for _, pool := range [][]Team{c.Opponents, nil} {
		c.Opponents, c.Maps = pool, threeMaps(t)
		whole := compare(t, c)
		require.Len(t, whole.Maps, 3)

		var battles, winsAgainstFirst int64
		mean := 0.0
		for i, m := range threeMaps(t) {
			c.Maps = []Map{m}
			single := compare(t, c)
			assert.Equal(t, single.Maps[0], whole.Maps[i], m.Name)
			assert.Equal(t, single.Difference, whole.Maps[i].Difference, m.Name)
			battles += single.Battles
			winsAgainstFirst += single.Opponents[0].New.Wins
			mean += single.Difference.Value / 3
		}
		assert.Equal(t, battles, whole.Battles)
		assert.Equal(t, winsAgainstFirst, whole.Opponents[0].New.Wins)
		assert.InDelta(t, mean, whole.Difference.Value, 1e-9)
		assert.NotEqual(t, whole.Maps[0], whole.Maps[1])
	}
}

func TestMapsThatAreRefused(t *testing.T) {
	for message, maps := range map[string][]Map{
		"a map has no name":                   {{}},
		"two maps are named a":                {{Name: "a"}, {Name: "a", Terrain: arena.Maze}},
		"the maps a and b are the same field": {{Name: "a"}, {Name: "b", Width: 24, Height: 18}},
		"on the map tiny, dodger cannot meet": {{Name: "a"}, {Name: "tiny", Width: 2, Height: 3}},
		"65 maps are over the limit of 64":    slices.Repeat([]Map{{Name: "a"}}, MaxMaps+1),
	} {
		league := mixedLeague(t)
		league.Maps = maps
		assert.ErrorContains(t, league.Validate(), message)
		_, err := Comparison{Old: league.Teams[0], New: league.Teams[2], Conditions: league.Conditions, Rounds: 1, Maps: maps}.Play(t.Context())
		assert.ErrorContains(t, err, message)
	}
}
