package tournaments

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/internal/record"
)

func TestAGauntletPlaysTheBattlesOfALeague(t *testing.T) {
	league, store := leagueOnMaps(t), newStore(t)
	play(t, league, Options{Store: store})
	team := league.Teams[0]
	type battleKey struct {
		first, second string
		onMap         int
		seed          uint64
	}
	want := map[battleKey]record.Result{}
	for battle, err := range store.Battles(league, team.Name, "") {
		require.NoError(t, err)
		want[battleKey{battle.Teams[0].Name, battle.Teams[1].Name, battle.Map, battle.Seed}] = battle.result
	}

	gauntlet := Gauntlet{Opponents: league.Teams[1:], Conditions: league.Conditions, Maps: league.Maps}
	require.NoError(t, gauntlet.Validate(team))
	got := map[battleKey]record.Result{}
	for number := range league.Rounds * gauntlet.BattlesPerRound() {
		fixture := gauntlet.Fixture(number)
		battle, err := arena.New(gauntlet.Setup(team, fixture))
		require.NoError(t, err)
		battle.Run()
		key := battleKey{team.Name, gauntlet.Opponents[fixture.Opponent].Name, fixture.Map, fixture.Seed}
		if fixture.Second {
			key.first, key.second = key.second, key.first
		}
		got[key] = record.ResultOf(battle)
	}
	require.NotEmpty(t, want)
	assert.Equal(t, want, got)
}

func TestAGauntletThatCannotBePlayedIsRefused(t *testing.T) {
	league := mixedLeague(t)
	team, gauntlet := league.Teams[0], Gauntlet{Conditions: league.Conditions}
	require.ErrorContains(t, gauntlet.Validate(team), "no opponent")
	gauntlet.Opponents = league.Teams
	require.ErrorContains(t, gauntlet.Validate(Team{Name: "empty"}), "0 robots")
	gauntlet.Conditions.Width, gauntlet.Conditions.Height = 1, 1
	require.ErrorContains(t, gauntlet.Validate(team), "cannot meet")
}
