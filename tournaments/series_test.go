package tournaments

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
)

const seriesRounds = 12

// playedSeries has seeds that wrap.
func playedSeries(t *testing.T, team Team) *Series {
	series := &Series{Team: team, Opponent: testdataTeam(t, "dodger", 3), Conditions: deathmatch(math.MaxUint64-3, 400)}
	for range seriesRounds {
		require.NoError(t, series.PlayRound())
	}
	return series
}

func TestASeriesIsALeagueOfTwo(t *testing.T) {
	series := playedSeries(t, testdataTeam(t, "hunter", 3))
	league := League{Teams: []Team{series.Team, series.Opponent}, Conditions: series.Conditions, Rounds: seriesRounds}
	tallies := map[string]Tally{}
	for _, standing := range play(t, league, Options{}).Standings {
		tallies[standing.Team.Name] = standing.Tally
	}
	assert.Equal(t, tallies["hunter"], series.Tally())

	losses := series.Losses()
	require.NotEmpty(t, losses)
	assert.Len(t, losses, int(series.Tally().Losses))
	gauntlet := Gauntlet{Opponents: []Team{series.Opponent}, Conditions: series.Conditions}
	for _, loss := range losses {
		battle, err := arena.New(gauntlet.Setup(series.Team, loss))
		require.NoError(t, err)
		battle.Run()
		assert.Equal(t, map[bool]int{false: 2, true: 1}[loss.Second], battle.Winner(), "%+v", loss)
	}
}

func TestTwoSeriesCompareAsAComparisonDoes(t *testing.T) {
	old, improved := playedSeries(t, testdataTeam(t, "hunter", 1)), playedSeries(t, testdataTeam(t, "hunter", 5))
	want, err := Comparison{
		Old: old.Team, New: improved.Team, Opponents: []Team{old.Opponent}, Conditions: old.Conditions,
		Margin: 0.01, Rounds: seriesRounds, MinRounds: seriesRounds,
	}.Play(t.Context())
	require.NoError(t, err)
	got := improved.Compare(old, 0.01)
	assert.NotZero(t, got.Difference.Value)
	assert.Equal(t, want.Difference, got.Difference)
	assert.Equal(t, want.Verdict, got.Verdict)
}

func TestASeriesRefusesAnEmptyTeam(t *testing.T) {
	series := Series{Team: Team{Name: "none"}, Opponent: testdataTeam(t, "dodger", 1), Conditions: deathmatch(1, 10)}
	require.ErrorContains(t, series.PlayRound(), "none")
	assert.Zero(t, series.Tally().Battles())
}
