package study_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/study"
	"github.com/rw1g/rw1/vm"
)

// onMap plays the two battles of one round, in which the teams take the map's starts in turn.
func onMap(t *testing.T, text string, ours, theirs tournaments.Team) *study.Report {
	t.Helper()
	setup := conditions(60)
	setup.Field = field(t, text)
	return play(t, study.Study{Team: ours, Rounds: 1, Gauntlet: tournaments.Gauntlet{Opponents: []tournaments.Team{theirs}, Conditions: setup}})
}

// faceToFace is the same from both its starts.
const faceToFace = ".....\nstart 0 0 east\nstart 4 0 west"

func gunners(t *testing.T) tournaments.Team {
	return team("gunners", robot(t, "gunner.rw1", "ACT FRONT"))
}
func idlers(t *testing.T) tournaments.Team { return team("idlers", robot(t, "idler.rw1", "a = 1")) }

func TestADeathInTheHandlerIsTracedToTheLineBefore(t *testing.T) {
	t.Parallel()
	// The missiles arrive in ticks 4 to 8. The first finds the robot turned to the left,
	// and its handler then turns it away.
	victim := robot(t, "victim.rw1",
		"LEFT",        // 4
		"WAIT: a = 1", // 5
		"GOTO WAIT",
		"HURT: LEFT",   // 7
		"STUCK: b = 1", // 8
		"GOTO STUCK")
	report := onMap(t, faceToFace, team("victims", victim), gunners(t))

	cause := study.Cause{What: arena.CauseMissile, By: "enemy"}
	assert.Equal(t, []study.Deaths{{Cause: cause, Count: 2, InLosses: 2}}, report.Causes)
	assert.EqualValues(t, 2, report.DeathsInHandler)
	assert.Equal(t, []study.Side{
		{Name: "front"}, {Name: "right", HitsTaken: 2, FatalRuns: 2}, {Name: "back", HitsTaken: 8, Deaths: 2}, {Name: "left"},
	}, report.Sides)
	assert.Equal(t, study.Figures{Commands: 4, Ticks: 4, EnergyLost: 2, FatalRuns: 2}, lineOf(t, report, "victim.rw1", 5).Figures)
	assert.Equal(t, study.Figures{Commands: 6, Ticks: 6, EnergyLost: 6, Deaths: 2}, lineOf(t, report, "victim.rw1", 8).Figures)
	assert.Equal(t, [][]int64{{7, 0, 0, 0, 7}}, report.Maps[0].Stood)

	assert.Equal(t, []study.Loss{{
		Fixture: tournaments.Fixture{Seed: 1}, Opponent: "gunners", Seed: 1, SeedString: "1", Ticks: 8, Alike: 2,
		TurningPoint: 4, Place: study.Place{File: "victim.rw1", Number: 5, Text: "WAIT: a = 1"}, Robot: 1, DiedAt: 8, Cause: cause,
	}}, report.TypicalLosses)
	assert.Equal(t, []study.Curve{{
		Outcome: "loss", Ticks: []int{0, 1, 2, 3, 4, 5, 6, 7, 8},
		Team: []float64{5, 5, 5, 5, 4, 3, 2, 1, 0}, Opponent: slices.Repeat([]float64{5}, 9),
	}}, report.Energy)
}

func TestAPauseEndsARunOfHits(t *testing.T) {
	t.Parallel()
	// The first missile arrives in tick 4, and the second 3 ticks after the tick that follows the wait.
	for lastOfWait, turningPoint := range map[string]int{"15": 4, "16": 20} {
		pauser := robot(t, "pauser.rw1", "ACT FRONT", "WAIT: IF T < "+lastOfWait+" : WAIT", "FIRE: ACT FRONT", "GOTO FIRE")
		report := onMap(t, faceToFace, idlers(t), team("pausers", pauser))
		assert.Equal(t, turningPoint, report.TypicalLosses[0].TurningPoint, lastOfWait)
	}
}

func TestEachShotIsChargedToTheLineThatFiredIt(t *testing.T) {
	t.Parallel()
	// From either start, the robot has a wall ahead, a stone on its right, an enemy
	// behind and a box on its left. Several missiles are in flight at once.
	const crossroads = `
		..b.......o..
		.............
		.............
		.............
		.............
		.............
		..o.......b..
		start 2 3 west
		start 10 3 east`
	spinner := robot(t, "spinner.rw1", "ACT FRONT", "LEFT", "ACT FRONT", "LEFT", "ACT FRONT", "LEFT", "ACT FRONT",
		"WAIT: IF T < 59 : WAIT", "ACT FRONT")
	report := onMap(t, crossroads, team("spinners", spinner), idlers(t))
	for number, met := range map[int]study.Targets{4: {Wall: 2}, 6: {Stone: 2}, 8: {Enemy: 2}, 10: {Box: 2}, 12: {Nothing: 2}} {
		line := lineOf(t, report, "spinner.rw1", number)
		assert.Equal(t, met, line.Met, "line %d", number)
		assert.Equal(t, met.Enemy, line.Hits, "line %d", number)
	}
}

func TestMissilesThatMeet(t *testing.T) {
	t.Parallel()
	report := onMap(t, faceToFace, team("once", robot(t, "once.rw1", "ACT FRONT", "WAIT: GOTO WAIT")), gunners(t))
	assert.Equal(t, study.Targets{Missile: 2}, report.Total.Met)
}

func TestSteppingOntoAMissileIsChargedToTheStep(t *testing.T) {
	t.Parallel()
	// In tick 3 the first missile has come next to the robot, which then steps.
	stepper := robot(t, "stepper.rw1", "a = 1", "a = 2", "STEP", "WAIT: GOTO WAIT")
	once := robot(t, "once.rw1", "ACT FRONT", "WAIT: GOTO WAIT")
	report := onMap(t, faceToFace, team("steppers", stepper), team("once", once))
	assert.EqualValues(t, 2, lineOf(t, report, "stepper.rw1", 6).EnergyLost)
	assert.Equal(t, study.Side{Name: "front", HitsTaken: 2}, report.Sides[0])
}

func TestFriendlyFire(t *testing.T) {
	t.Parallel()
	const twoRanks = "...\n###\n...\nstart 0 0 east\nstart 2 0 south\nstart 0 2 east\nstart 2 2 south"
	idler := idlers(t).Robots[0]
	report := onMap(t, twoRanks, team("careless", gunners(t).Robots[0], idler), team("idlers", idler, idler))
	assert.Equal(t, []study.Deaths{{Cause: study.Cause{What: arena.CauseMissile, By: "friend"}, Count: 2}}, report.Causes)
	assert.EqualValues(t, 10, lineOf(t, report, "gunner.rw1", 4).FriendlyFire)
	assert.EqualValues(t, 2, lineOf(t, report, "idler.rw1", 4).Deaths)
	assert.Equal(t, study.Side{Name: "right", HitsTaken: 10, FatalRuns: 2, Deaths: 2}, report.Sides[1])
	assert.Empty(t, report.TypicalLosses)
}

func TestEnergyAndFaults(t *testing.T) {
	t.Parallel()
	const atReactors = ".r.....r.\nstart 0 0 east\nstart 8 0 west"
	spender := robot(t, "spender.rw1", "STEP", "RADAR 6", "SEND 1 0", "RET", "RADAR 6", "RADAR 6", "ACT FRONT")
	report := onMap(t, atReactors, team("spenders", spender), idlers(t))
	for number, want := range map[int]study.Figures{
		4: {Commands: 2, Ticks: 2, EnergyGained: 2},
		6: {Commands: 2, Ticks: 2, EnergySpent: 2},
		7: {Commands: 2, Ticks: 2, Faults: 2},
		// The blast would take 3, but the robot has only 2 left.
		10: {Commands: 2, Ticks: 2, EnergyLost: 4, Deaths: 2, FatalRuns: 2, Shots: 2, FriendlyFire: 2, Met: study.Targets{Reactor: 2}},
	} {
		assert.Equal(t, want, lineOf(t, report, "spender.rw1", number).Figures, "line %d", number)
	}
	assert.Contains(t, lineOf(t, report, "spender.rw1", 7).Fault, "stack")
	assert.Equal(t, study.Cause{What: arena.CauseReactorBlast, By: "self"}, report.Causes[0].Cause)
}

func TestTheTurningPointIsTheDeathThatIsNeverMadeUp(t *testing.T) {
	t.Parallel()
	// Each robot spends its energy on RADAR, and dies five ticks after its wait.
	quitter := func(lastOfWait string) *vm.Program {
		return robot(t, "quits"+lastOfWait+".rw1", "WAIT: IF T < "+lastOfWait+" : WAIT", "QUIT: RADAR 6", "GOTO QUIT")
	}
	const row = "......\nstart 0 0 north\nstart 1 0 north\nstart 2 0 north\nstart 3 0 north\nstart 4 0 north\nstart 5 0 north"
	report := onMap(t, row, team("ours", quitter("10"), quitter("40"), quitter("30")), team("theirs", quitter("20"), quitter("99"), quitter("99")))
	require.Len(t, report.TypicalLosses, 1)
	loss := report.TypicalLosses[0]
	assert.Equal(t, []int{3, 35, 45}, []int{loss.Robot, loss.TurningPoint, loss.Ticks})
	assert.Equal(t, study.Place{File: "quits30.rw1", Number: 5, Text: "QUIT: RADAR 6"}, loss.Place)
	assert.Equal(t, study.Cause{What: arena.CauseRadar, By: "self"}, loss.Cause)
}

func TestFilesOfATeam(t *testing.T) {
	t.Parallel()
	including := func(command string) *vm.Program {
		folder := fstest.MapFS{"turn.rwi": {Data: []byte("RIGHT\n")}}
		program, _, err := lang.Compile("bot.rw1", []byte("ROBOT \"Bot\"\nSTART: "+command+"\n+turn.rwi\nEND\n"), lang.Options{Folder: folder})
		require.NoError(t, err)
		return program
	}
	bytecode := *robot(t, "bare", "LEFT").Bytecode()
	bytecode.Positions, bytecode.Files = nil, nil
	bare, err := vm.Load(bytecode)
	require.NoError(t, err)
	ours := team("ours", including("LEFT"), including("a = 1"), robot(t, "secret.rw1", "LEFT").Strip(), bare)
	report := play(t, study.Study{Team: ours, Rounds: 1, Gauntlet: tournaments.Gauntlet{Opponents: []tournaments.Team{idlers(t)}, Conditions: conditions(10)}})

	ticks := map[study.Place]int64{}
	for _, line := range report.Lines {
		if line.Ticks > 0 {
			ticks[line.Place] = line.Ticks
		}
	}
	assert.Equal(t, map[study.Place]int64{
		{File: "bot.rw1", Number: 2, Text: "START: LEFT"}:      10,
		{File: "bot.rw1 (2)", Number: 2, Text: "START: a = 1"}: 10,
		{File: "turn.rwi", Number: 1, Text: "RIGHT"}:           20,
		{File: "secret.rw1", Number: 4, Text: "left"}:          20,
		{File: "bare", Number: 1, Text: "left"}:                20,
	}, ticks)
}
