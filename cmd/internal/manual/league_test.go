package manual

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheLeagueClimbsInSteps(t *testing.T) {
	t.Parallel()
	league := play(t, "", 100)
	require.Len(t, league, 15)
	assert.Equal(t, "champion", league[0].Team)
	for i := range league[1:] {
		above, below := league[i].Team, league[i+1].Team
		assert.InDelta(t, 0.5, scoreOf(t, above, "@"+below, 400), 0.35, "%s against %s", above, below)
	}
	for _, team := range league {
		assert.Less(t, team.Draws, 30, team.Team)
	}

	find := func(team string) standing {
		return league[slices.IndexFunc(league, func(s standing) bool { return s.Team == team })]
	}
	assert.Greater(t, find("ants").Low-find("deaf-ants").High, 0.01, "the worth of co-operation")
}

func TestThreeTeamsBeatEachOtherInACircle(t *testing.T) {
	t.Parallel()
	for winner, loser := range map[string]string{"wasps": "jackals", "jackals": "sentries", "sentries": "wasps"} {
		assert.Greater(t, scoreOf(t, winner, "@"+loser, 500), 0.55, winner)
	}
}

func TestChampionBeatsEveryRivalThatBeatsTheOldOne(t *testing.T) {
	t.Parallel()
	lists, err := filepath.Glob(filepath.Join(root, rivals, "*.txt"))
	require.NoError(t, err)
	require.Len(t, lists, 7)
	for _, list := range lists {
		rival := rivals + "/" + filepath.Base(list)
		assert.Greater(t, scoreOf(t, rival, oldChampionTeam, 150), 0.72, rival)
		assert.Greater(t, scoreOf(t, "champion", rival, 150), 0.75, rival)
	}
}

func TestVeteransAreOf199AndBeatTheSparringTeams(t *testing.T) {
	t.Parallel()
	for _, opponent := range []string{"dodger", "hunter"} {
		assert.Greater(t, scoreOf(t, "veterans", "cmd/rw1tour/testdata/teams/"+opponent+".txt --dialect 1.99", 200), 0.95, opponent)
	}
}

// A team that waits for energy which the rules never give may still be beaten by the others, so each
// also plays itself.
func TestNoTeamStallsUnderOtherRules(t *testing.T) {
	t.Parallel()
	const rounds, mostDraws = 4, 0.1
	for _, rule := range []string{"max_energy=9", "max_energy=3", "max_energy=20", "energy=1", "energy=20", "missiles=0", "max_missiles=10"} {
		league := play(t, "--rule "+rule, rounds)
		for _, team := range league {
			assert.Less(t, float64(team.Draws), mostDraws*float64(2*rounds*(len(league)-1)), "%s with %s", team.Team, rule)
		}
	}
	for _, team := range play(t, "", 1) {
		line := fmt.Sprintf("rw1tour study @%s --against @%[1]s --rounds 10 --rule max_energy=9%s", team.Team, seed)
		assert.LessOrEqual(t, ask[standing](t, line).Draws, 2, "%s against itself", team.Team)
	}
}
