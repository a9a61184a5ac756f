package tournaments

import (
	"cmp"
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func compare(t *testing.T, c Comparison) *Finding {
	c.Conditions = deathmatch(1, 300)
	c.Margin = cmp.Or(c.Margin, 0.01)
	c.Rounds = cmp.Or(c.Rounds, MaxRounds)
	finding, err := c.Play(t.Context())
	require.NoError(t, err)
	return finding
}

func TestPlainCasesEndPromptly(t *testing.T) {
	sits, spends := teamOf(t, "sitter", sitter, 1), teamOf(t, "spender", spender, 1)
	hunters := testdataTeam(t, "hunter", 2)
	for name, c := range map[string]struct {
		Comparison
		verdict    Verdict
		difference float64
		rounds     int
	}{
		"all wins":            {Comparison{Old: spends, New: sits}, Better, 0.5, 16},
		"all losses":          {Comparison{Old: sits, New: spends}, Worse, -0.5, 16},
		"all draws":           {Comparison{Old: sits, New: teamOf(t, "two", sitter, 2)}, NoDifference, 0, 400},
		"identical":           {Comparison{Old: hunters, New: hunters}, NoDifference, 0, 16},
		"identical in a pool": {Comparison{Old: hunters, New: hunters, Opponents: []Team{sits, hunters}}, NoDifference, 0, 16},
		"better in a pool":    {Comparison{Old: spends, New: sits, Opponents: []Team{sits}}, Better, 0.5, 16},
	} {
		t.Run(name, func(t *testing.T) {
			finding := compare(t, c.Comparison)
			assert.Equal(t, c.verdict, finding.Verdict)
			assert.LessOrEqual(t, finding.Rounds, c.rounds)
			assert.InDelta(t, c.difference, finding.Difference.Value, 1e-9)
			assert.LessOrEqual(t, finding.Difference.Low, c.difference)
			assert.GreaterOrEqual(t, finding.Difference.High, c.difference)
		})
	}
}

func TestMinRoundsNarrowTheInterval(t *testing.T) {
	c := Comparison{Old: teamOf(t, "spender", spender, 1), New: teamOf(t, "sitter", sitter, 1)}
	quick := compare(t, c)
	c.MinRounds = 500
	long := compare(t, c)
	assert.Equal(t, Better, long.Verdict)
	assert.GreaterOrEqual(t, long.Rounds, 500)
	assert.Greater(t, long.Difference.Low, quick.Difference.Low)
}

func TestADifferenceWithinTheMarginIsNone(t *testing.T) {
	sits, spends := teamOf(t, "sitter", sitter, 1), teamOf(t, "spender", spender, 1)
	for _, c := range []struct {
		old, new Team
		margin   float64
		want     Verdict
	}{{spends, sits, 0.6, NoDifference}, {sits, spends, 0.6, NoDifference}, {spends, sits, 0.5, Better}, {sits, spends, 0.5, Worse}} {
		// Against the sitter, one team always draws and the other always loses.
		finding := compare(t, Comparison{Old: c.old, New: c.new, Opponents: []Team{sits}, Margin: c.margin, MinRounds: 100})
		assert.Equal(t, c.want, finding.Verdict, "%s with a margin of %v", c.new.Name, c.margin)
		assert.Positive(t, finding.Difference.Low*finding.Difference.High, "the interval excludes zero")
	}
}

func TestAPoolIsPlayedAsALeagueWouldBe(t *testing.T) {
	c := Comparison{
		Old: testdataTeam(t, "hunter", 5), New: testdataTeam(t, "dodger", 5), Rounds: 10, Jobs: 1,
		Opponents: []Team{teamOf(t, "sitter", sitter, 1), renamed(testdataTeam(t, "hunter", 2), "pair")},
	}
	finding := compare(t, c)
	assert.Equal(t, Undecided, finding.Verdict)
	assert.EqualValues(t, 10*2*4, finding.Battles)

	against := func(team, opponent Team, seed uint64, rounds int) Tally {
		results := play(t, League{Teams: []Team{renamed(team, "a"), opponent}, Conditions: deathmatch(seed, 300), Rounds: rounds}, Options{})
		return results.between(0, 1)
	}
	pool := map[string]Team{"sitter": c.Opponents[0], "pair": c.Opponents[1]}
	mean := 0.0
	for _, contrast := range finding.Opponents {
		assert.Equal(t, against(c.Old, pool[contrast.Opponent], 1, 10), contrast.Old)
		assert.Equal(t, against(c.New, pool[contrast.Opponent], 1, 10), contrast.New)
		mean += (contrast.New.Score().Value - contrast.Old.Score().Value) / 2
	}
	assert.InDelta(t, mean, finding.Difference.Value, 1e-9)
	require.NotEmpty(t, finding.Losses)
	for _, swing := range finding.Losses {
		assert.Less(t, swing.New, swing.Old)
		assert.InDelta(t, against(c.New, pool[swing.Opponent], swing.Seed, 1).Score().Value, swing.New, 0)
	}

	c.Jobs = 5
	c.Opponents = []Team{c.Opponents[1], c.Opponents[0]}
	assert.Equal(t, finding, compare(t, c))
}

func TestACancelledComparisonTellsWhatItHas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	finding, err := Comparison{
		Old: teamOf(t, "one", sitter, 1), New: teamOf(t, "two", sitter, 2), Conditions: deathmatch(1, 10), Rounds: MaxRounds,
		Progress: func(int, Estimate) { cancel() },
	}.Play(ctx)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, Undecided, finding.Verdict)
	assert.Equal(t, 16, finding.Rounds)
}
