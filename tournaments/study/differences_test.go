package study_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/study"
	"github.com/rw1g/rw1/vm"
)

// gambler tosses a coin in tick 1, and runs one stretch of lines or another until tick 120.
// It then tosses another coin, or else goes by the first, and on tails spends all its energy.
func gambler(t *testing.T, goesByFirstCoin bool) *vm.Program {
	t.Helper()
	secondCoin := "coin = R"
	if goesByFirstCoin {
		secondCoin = "coin = coin"
	}
	return robot(t, "gambler.rw1",
		"coin = R",
		"IF coin < 500 : TAILS",
		"HEADS: LEFT", "LEFT", "IF T < 120 : HEADS", // 6 to 8
		"GOTO DECIDE",
		"TAILS: RIGHT", "RIGHT", "IF T < 120 : TAILS", // 10 to 12
		"DECIDE: "+secondCoin,
		"WAIT: IF coin >= 500 : WAIT",
		"QUIT: RADAR 6", "GOTO QUIT")
}

// againstQuitter plays against a robot that gives up after tick 200, so that wins are longer than losses.
func againstQuitter(t *testing.T, program *vm.Program, rounds int) *study.Report {
	t.Helper()
	gauntlet := tournaments.Gauntlet{Opponents: []tournaments.Team{quitters(t, "200")}, Conditions: conditions(300)}
	return play(t, study.Study{Team: team("gambler", program), Gauntlet: gauntlet, Rounds: rounds})
}

// quitters is one robot, which spends all its energy after a tick.
func quitters(t *testing.T, lastTick string) tournaments.Team {
	t.Helper()
	return team("quitters", robot(t, "quitter.rw1", "WAIT: IF T < "+lastTick+" : WAIT", "QUIT: RADAR 6", "GOTO QUIT"))
}

func measuresOf(report *study.Report) (names []string) {
	for _, d := range report.Differences {
		names = append(names, d.Measure)
	}
	return names
}

func TestALineThatGoesWithLosingIsFound(t *testing.T) {
	t.Parallel()
	report := againstQuitter(t, gambler(t, true), 100)
	require.ElementsMatch(t, []string{"line", "line"}, measuresOf(report), "one line stands for each stretch")
	for _, d := range report.Differences {
		if d.Place.Number <= 8 {
			assert.InDeltaSlice(t, []float64{0.33, 0, 1}, []float64{d.InWins, d.InLosses, d.Correlation}, 0.011)
		} else {
			assert.InDeltaSlice(t, []float64{0, 0.33, -1}, []float64{d.InWins, d.InLosses, d.Correlation}, 0.011)
		}
	}
}

func TestNeitherChanceNorLengthMakesALineDiffer(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	report := againstQuitter(t, gambler(t, false), 500)
	assert.True(t, report.Comparable)
	assert.Empty(t, report.Differences)
}

func TestTheFirstKillGoesWithWinning(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	gauntlet := tournaments.Gauntlet{Opponents: []tournaments.Team{fiveOf(t, "raider")}, Conditions: conditions(1000)}
	report := play(t, study.Study{Team: fiveOf(t, "raider"), Gauntlet: gauntlet, Rounds: 200})
	require.Subset(t, measuresOf(report), []string{"first_kill", "team_energy_at_100", "opponent_energy_at_100"})
	for _, d := range report.Differences {
		if d.Measure == "first_kill" {
			assert.Greater(t, d.InWins, 0.5)
			assert.InDelta(t, 1, d.InWins+d.InLosses, 1e-5, "against itself, each of a team's wins is also one of its losses")
		}
	}
}

func TestAFewBattlesAreNotCompared(t *testing.T) {
	t.Parallel()
	report := againstQuitter(t, gambler(t, true), 15)
	assert.False(t, report.Comparable)
	assert.Empty(t, report.Differences)
}

// apart keeps two robots from ever hitting each other.
const apart = ".#.\nstart 0 0 north\nstart 2 0 north"

func TestWhatIsAlwaysDoneOnceDoesNotDiffer(t *testing.T) {
	t.Parallel()
	// It fires all its missiles in every battle, and its wins then last longer than its losses.
	program := robot(t, "burst.rw1", "FIRE: ACT FRONT", "IF M > 0 : FIRE", "coin = R", "WAIT: IF T < 120 : WAIT",
		"STAY: IF coin >= 500 : STAY", "QUIT: RADAR 6", "GOTO QUIT")
	gauntlet := tournaments.Gauntlet{Opponents: []tournaments.Team{quitters(t, "200")}, Conditions: conditions(300)}
	gauntlet.Conditions.Field = field(t, apart)
	report := play(t, study.Study{Team: team("burst", program), Gauntlet: gauntlet, Rounds: 100})
	assert.True(t, report.Comparable)
	assert.Empty(t, measuresOf(report))
}

func TestAShareThatDiffersAtTheSameLengthIsFound(t *testing.T) {
	t.Parallel()
	// Every battle ends in tick 53 or 54, too soon for its energy at tick 100 to mean anything.
	program := robot(t, "short.rw1", "IF R < 500 : WAIT", "FIRE: ACT FRONT", "IF M > 30 : FIRE", "STAY: GOTO STAY",
		"WAIT: IF T < 48 : WAIT", "QUIT: RADAR 6", "GOTO QUIT")
	gauntlet := tournaments.Gauntlet{Opponents: []tournaments.Team{quitters(t, "49")}, Conditions: conditions(300)}
	gauntlet.Conditions.Field = field(t, apart)
	report := play(t, study.Study{Team: team("short", program), Gauntlet: gauntlet, Rounds: 100})
	require.ElementsMatch(t, []string{"firing", "spending", "team_energy_at_50"}, measuresOf(report))
	firing := report.Differences[slices.Index(measuresOf(report), "firing")]
	assert.InDeltaSlice(t, []float64{10.0 / 54, 0}, []float64{firing.InWins, firing.InLosses}, 1e-4)
}

// The gambler's coins depend on the seed alone, so twenty opponents repeat the same few battles.
func TestMoreOpponentsOnTheSameSeedsAreNoMoreEvidence(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	gauntlet := tournaments.Gauntlet{Opponents: slices.Repeat([]tournaments.Team{quitters(t, "200")}, 20), Conditions: conditions(300)}
	for seed := range uint64(12) {
		gauntlet.Conditions.Seed = 100 * seed
		report := play(t, study.Study{Team: team("gambler", gambler(t, false)), Gauntlet: gauntlet, Rounds: 12})
		assert.True(t, report.Comparable)
		assert.Empty(t, measuresOf(report), "from seed %d", gauntlet.Conditions.Seed)
	}
}

func TestLinesThatNeverRunHideNoDifference(t *testing.T) {
	t.Parallel()
	lines := []string{"IF R < 500 : TAILS", "HEADS: GOTO HEADS", "TAILS: IF T < 120 : TAILS", "QUIT: RADAR 6", "GOTO QUIT"}
	short := againstQuitter(t, robot(t, "coin.rw1", lines...), 22)
	long := againstQuitter(t, robot(t, "coin.rw1", slices.Concat(lines, slices.Repeat([]string{"LEFT"}, 20_000))...), 22)
	require.NotEmpty(t, short.Differences)
	assert.Equal(t, short.Differences, long.Differences)
}
