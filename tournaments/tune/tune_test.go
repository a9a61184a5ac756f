package tune

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/vm"
)

// gambler destroys itself with a chance at each try. The chance is least when a is 7 and b is 30.
const gambler = `robot "Gambler"
+rw1_std.rwi
const a = 0, b = 0, spare = 5, floor = 60
main() { if (R < floor + 30 * @abs(a - 7) + 6 * @abs(b - 30)) repeat (5) radar 6 }
`

func gamblers(t *testing.T, name string) func(map[string]int) (tournaments.Team, error) {
	template, _, err := lang.NewTemplate("gambler.rw1", []byte(gambler), lang.Options{})
	require.NoError(t, err)
	return func(values map[string]int) (tournaments.Team, error) {
		program, err := template.Compile(values)
		return tournaments.Team{Name: name, Robots: []*vm.Program{program}}, err
	}
}

func newTuning(t *testing.T, seed uint64, budget int) Tuning {
	tuning := Tuning{
		Gauntlet:   tournaments.Gauntlet{Conditions: arena.Setup{Seed: seed, Rules: arena.DefaultRules(), Width: 6, Height: 6}},
		Parameters: []Parameter{{"a", 0, 12, 0}, {"b", 0, 50, 0}, {"spare", 0, 9, 5}},
		Build:      gamblers(t, "mine"), Budget: budget,
	}
	var err error
	tuning.Original, err = tuning.Build(nil)
	require.NoError(t, err)
	for _, floor := range []int{40, 300} {
		opponent, err := gamblers(t, fmt.Sprint("floor ", floor))(map[string]int{"a": 7, "b": 30, "floor": floor})
		require.NoError(t, err)
		tuning.Gauntlet.Opponents = append(tuning.Gauntlet.Opponents, opponent)
	}
	return tuning
}

func run(t *testing.T, tuning Tuning) *Result {
	t.Helper()
	result, err := tuning.Run(t.Context())
	require.NoError(t, err)
	return result
}

// leagueScore plays some values against each opponent in a league of two.
func leagueScore(t *testing.T, tuning Tuning, values map[string]int, seed uint64, rounds int) (score float64) {
	team, err := tuning.Build(values)
	require.NoError(t, err)
	for _, opponent := range tuning.Gauntlet.Opponents {
		league := tournaments.League{Teams: []tournaments.Team{team, opponent}, Conditions: tuning.Gauntlet.Conditions, Rounds: rounds}
		league.Conditions.Seed = seed
		results, err := league.Play(t.Context(), tournaments.Options{})
		require.NoError(t, err)
		for _, standing := range results.Standings {
			if standing.Team.Name == team.Name {
				score += standing.Score().Value / float64(len(tuning.Gauntlet.Opponents))
			}
		}
	}
	return score
}

func TestItFindsTheBestValuesAndReportsWhatALeagueWouldOnTheSeedsOfTheCheck(t *testing.T) {
	tuning := newTuning(t, 1, 20_000)
	result := run(t, tuning)
	assert.InDelta(t, 7, result.Values["a"], 1)
	assert.InDelta(t, 30, result.Values["b"], 4)
	assert.True(t, result.Better())
	assert.Greater(t, result.Effects[0].Spread, 10*result.Effects[2].Spread)
	assert.InDelta(t, 19_950, result.Battles, 50)

	// Against one opponent, the check is a league of two.
	tuning.Gauntlet.Opponents = tuning.Gauntlet.Opponents[:1]
	result = run(t, tuning)
	assert.InDelta(t, leagueScore(t, tuning, result.Values, vm.Mix(1), result.CheckBattles/2), result.Score.Value, 1e-9)
	assert.InDelta(t, leagueScore(t, tuning, nil, vm.Mix(1), result.CheckBattles/2), result.Baseline.Value, 1e-9)
	assert.InDelta(t, result.Score.Value-result.Baseline.Value, result.Gain.Value, 1e-9)
}

func TestTheResultDependsOnTheSeedButNotOnTheJobs(t *testing.T) {
	tuning := newTuning(t, 5, 3000)
	tuning.Jobs = 1
	alone := run(t, tuning)
	tuning.Jobs = 7
	assert.Equal(t, alone, run(t, tuning))
	tuning.Gauntlet.Conditions.Seed++
	assert.NotEqual(t, alone.Score, run(t, tuning).Score)
}

// With 95% intervals, 100 tunings have fewer than 89 hits about once in 200 times, and no miss
// about as seldom.
func TestTheIntervalCoversTheScoreOnOtherSeedsAboutNineteenTimesInTwenty(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many battles")
	}
	covered := 0
	for seed := range uint64(100) {
		tuning := newTuning(t, seed, 1500)
		result := run(t, tuning)
		truth := leagueScore(t, tuning, result.Values, 1<<50+seed<<20, 600)
		if result.Score.Low <= truth && truth <= result.Score.High {
			covered++
		}
	}
	t.Logf("%d of 100 intervals cover the score", covered)
	assert.GreaterOrEqual(t, covered, 89)
	assert.Less(t, covered, 100)
}

func TestThereIsNoGainFromAConstantWithoutEffect(t *testing.T) {
	tuning := newTuning(t, 1, 2000)
	tuning.Parameters = tuning.Parameters[2:]
	result := run(t, tuning)
	assert.Equal(t, map[string]int{"spare": 5}, result.Values)
	assert.Equal(t, result.Baseline, result.Score)
	assert.False(t, result.Better())
}

func TestACandidateThatCannotBeBuiltLoses(t *testing.T) {
	tuning, refusal := newTuning(t, 1, 20_000), errors.New("too large")
	build := tuning.Build
	tuning.Build = func(values map[string]int) (tournaments.Team, error) {
		if values["a"] > 4 {
			return tournaments.Team{}, refusal
		}
		return build(values)
	}
	result := run(t, tuning)
	assert.InDelta(t, 3.5, result.Values["a"], 0.5)
	assert.Positive(t, result.Failed)
	assert.Less(t, result.Battles, 19_900, "it forfeits its battles")
	assert.Equal(t, refusal, result.FirstFailure)

	tuning.Parameters[0].Low = 5
	_, err := tuning.Run(t.Context())
	assert.ErrorIs(t, err, refusal)
}

func TestCancellingGivesTheBestSoFarWithAShortCheck(t *testing.T) {
	const budget = 200_000
	for name, at := range map[string]int{"at once": 0, "in the search": 20_000, "in the check": 170_000} {
		if testing.Short() && at > budget/2 {
			continue
		}
		ctx, cancel := context.WithCancel(t.Context())
		tuning := newTuning(t, 1, budget)
		tuning.Progress = func(spent int, _ float64) {
			if spent >= at {
				cancel()
			}
		}
		result, err := tuning.Run(ctx)
		cancel()
		require.ErrorIs(t, err, context.Canceled, name)
		assert.Less(t, result.Battles, at+4000, name)
		assert.Equal(t, at > 0, result.Better(), name)
		assert.Equal(t, at > 0, len(result.Effects) > 0, name)
	}
}

func TestAHugeBudgetHasAnAnswerEarly(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	tuning := newTuning(t, 1, MaxBudget)
	tuning.Progress = func(spent int, _ float64) {
		if spent > 12_000 {
			cancel()
		}
	}
	result, err := tuning.Run(ctx)
	require.ErrorIs(t, err, context.Canceled)
	assert.True(t, result.Better())
}

// The luck of these robots comes from the seed alone, so it would not average out over opponents
// that shared seeds.
func TestTheIntervalHoldsWithManyOpponentsAndFewRounds(t *testing.T) {
	tuning := newTuning(t, 0, 1000)
	tuning.Parameters, tuning.Gauntlet.Opponents = tuning.Parameters[2:], tuning.Gauntlet.Opponents[1:]
	truth := leagueScore(t, tuning, nil, 1<<50, 4000)
	tuning.Gauntlet.Opponents = slices.Repeat(tuning.Gauntlet.Opponents, 60)
	covered := 0
	for seed := range uint64(20) {
		tuning.Gauntlet.Conditions.Seed = seed
		baseline := run(t, tuning).Baseline
		assert.Less(t, baseline.High-baseline.Low, 0.2)
		if baseline.Low <= truth && truth <= baseline.High {
			covered++
		}
	}
	assert.GreaterOrEqual(t, covered, 17)
}

func TestTheLeastBudgetIsKeptTo(t *testing.T) {
	require.ErrorContains(t, newTuning(t, 1, 89).Validate(), "89 battles is outside the limit of 90..")
	for budget := 90; budget < 130; budget++ {
		assert.LessOrEqual(t, run(t, newTuning(t, 1, budget)).Battles, budget)
	}
}

func TestBadParametersAreRefused(t *testing.T) {
	for want, parameters := range map[string][]Parameter{
		"nothing to tune":            nil,
		"3..2 of a is empty":         {{"a", 3, 2, 0}},
		"0..40000 of a is outside":   {{"a", 0, 40000, 0}},
		"two parameters are named a": {{"a", 0, 1, 0}, {"a", 0, 1, 0}},
		"over the limit of 200":      make([]Parameter, 201),
	} {
		tuning := newTuning(t, 1, 1000)
		tuning.Parameters = parameters
		_, err := tuning.Run(t.Context())
		assert.ErrorContains(t, err, want)
	}
}
