package study_test

import (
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
	quitter := team("quitter", robot(t, "quitter.rw1", "WAIT: IF T < 200 : WAIT", "QUIT: RADAR 6", "GOTO QUIT"))
	gauntlet := tournaments.Gauntlet{Opponents: []tournaments.Team{quitter}, Conditions: conditions(300)}
	return play(t, study.Study{Team: team("gambler", program), Gauntlet: gauntlet, Rounds: rounds})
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
	require.ElementsMatch(t, []string{"spending", "line", "line"}, measuresOf(report), "one line stands for each stretch")
	for _, d := range report.Differences {
		switch {
		case d.Place == nil:
		case d.Place.Number <= 8:
			assert.InDeltaSlice(t, []float64{0.33, 0, 1}, []float64{d.InWins, d.InLosses, d.Correlation}, 0.011)
		default:
			assert.InDeltaSlice(t, []float64{0, 0.33, -1}, []float64{d.InWins, d.InLosses, d.Correlation}, 0.011)
		}
	}
}

func TestNeitherChanceNorLengthMakesALineDiffer(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	assert.ElementsMatch(t, []string{"spending"}, measuresOf(againstQuitter(t, gambler(t, false), 500)))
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
