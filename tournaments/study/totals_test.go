package study_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/study"
	"github.com/rw1g/rw1/vm"
)

// mixedStudy has different robots in its team, a stripped one among them, and teams of different sizes.
func mixedStudy(t testing.TB, rounds int) study.Study {
	t.Helper()
	champion, raider := released(t, "champion"), released(t, "raider")
	return study.Study{
		Team: team("mixed", champion, raider, champion, released(t, "ant").Strip()), Rounds: rounds,
		Gauntlet: tournaments.Gauntlet{
			Opponents: []tournaments.Team{fiveOf(t, "sentry"), team("trio", raider, raider, champion)}, Conditions: conditions(600),
			Maps: []tournaments.Map{{Name: "usual"}, {Name: "small", Width: 12, Height: 10}},
		},
	}
}

// sums is what both a report and the arena's own results can tell.
type sums struct {
	Wins, Draws, Losses               int64
	Shots, Hits, FriendlyFire, Faults int64
	Ticks, Deaths, EnergyChange       int64
	Causes                            map[study.Cause]int64
	Graves                            map[[3]int]int64 // by map, row and column
}

func newSums() sums { return sums{Causes: map[study.Cause]int64{}, Graves: map[[3]int]int64{}} }

// sumSingleBattles plays on the arena's fast path, which has no events.
func sumSingleBattles(t *testing.T, s study.Study) sums {
	t.Helper()
	total := newSums()
	for number := range s.Rounds * s.Gauntlet.BattlesPerRound() {
		fixture := s.Gauntlet.Fixture(number)
		setup := s.Gauntlet.Setup(s.Team, fixture)
		battle, err := arena.New(setup)
		require.NoError(t, err)
		battle.Run()
		result := battle.Result()
		ours := func(number int) bool { return setup.Robots[number-1].Team == s.Team.Name }
		switch {
		case len(result.Winners) == 0:
			total.Draws++
		case ours(result.Winners[0]):
			total.Wins++
		default:
			total.Losses++
		}
		for _, status := range result.Robots {
			if ours(status.Number) {
				total.addRobot(status, result, setup.Rules.Energy, fixture.Map)
			}
		}
		total.Ticks += turnsOfSide(t, setup, ours)
	}
	return total
}

func (s *sums) addRobot(status arena.Status, result arena.Result, energy, onMap int) {
	s.Shots += int64(status.Shots)
	s.Hits += int64(status.Hits)
	s.FriendlyFire += int64(status.FriendlyFire)
	s.Faults += int64(status.Faults)
	s.EnergyChange += int64(status.Energy - energy)
	if status.Alive {
		return
	}
	by := "enemy"
	if status.KilledBy == status.Number {
		by = "self"
	} else if result.Robots[status.KilledBy-1].Side == status.Side {
		by = "friend"
	}
	s.Deaths++
	s.Causes[study.Cause{What: status.Cause, By: by}]++
	s.Graves[[3]int{onMap, status.Row, status.Column}]++
}

// turnsOfSide reads each robot's turns from its register T, which is the tick of its latest one.
func turnsOfSide(t *testing.T, setup arena.Setup, ours func(int) bool) (turns int64) {
	t.Helper()
	battle, err := arena.New(setup)
	require.NoError(t, err)
	for !battle.Over() {
		battle.Step()
	}
	for number := 1; number <= battle.Robots(); number++ {
		if ours(number) {
			turns += int64(battle.Machine(number).Register(vm.T))
		}
	}
	return turns
}

func sumsOf(report *study.Report) sums {
	total, f := newSums(), report.Total
	total.Wins, total.Draws, total.Losses = report.Wins, report.Draws, report.Losses
	total.Shots, total.Hits, total.FriendlyFire, total.Faults = f.Shots, f.Hits, f.FriendlyFire, f.Faults
	total.Ticks, total.Deaths, total.EnergyChange = f.Ticks, f.Deaths, f.EnergyGained-f.EnergySpent-f.EnergyLost
	for _, deaths := range report.Causes {
		total.Causes[deaths.Cause] = deaths.Count
	}
	for i, m := range report.Maps {
		for row := range m.Died {
			for column, deaths := range m.Died[row] {
				if deaths > 0 {
					total.Graves[[3]int{i, row, column}] = deaths
				}
			}
		}
	}
	return total
}

func checkTotals(t *testing.T, s study.Study) *study.Report {
	t.Helper()
	report := play(t, s)
	require.Equal(t, sumSingleBattles(t, s), sumsOf(report))
	assert.Equal(t, report.Total.Deaths, report.Total.FatalRuns)
	for _, line := range report.Lines {
		m := line.Met
		assert.Equal(t, line.Shots, m.Enemy+m.Friend+m.Wall+m.Stone+m.Box+m.Reactor+m.Missile+m.Nothing, "the shots of %v", line.Place)
	}
	var stood int64
	for _, m := range report.Maps {
		for _, turns := range slices.Concat(m.Stood...) {
			stood += turns
		}
	}
	assert.Equal(t, report.Total.Ticks, stood)
	return report
}

func TestTotalsAreThoseOfTheSingleBattles(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	report := checkTotals(t, mixedStudy(t, 12))
	assert.NotContains(t, []int64{report.Wins, report.Draws, report.Losses}, int64(0), "every outcome is covered")
}

// Random robots in a crowd step onto missiles, shoot them down and blow things up at arm's length.
func TestTotalsOfRandomRobots(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	commands := []string{"ACT FRONT", "ACT FRONT", "ACT FRONT", "STEP", "STEP", "STEP", "LEFT", "RIGHT", "IF R < 500 : START", "RET"}
	random := rand.New(rand.NewPCG(1, 2))
	randomTeam := func(name string) tournaments.Team {
		robots := make([]*vm.Program, 1+random.IntN(tournaments.MaxTeamSize))
		for i := range robots {
			var lines []string
			for range 8 {
				lines = append(lines, commands[random.IntN(len(commands))])
			}
			lines = append(lines, "IF R > 40 : START", "RADAR 6", "SEND 1 0", "GOTO START", "HURT: STEP", "RET")
			robots[i] = robot(t, "random.rw1", lines...)
		}
		return team(name, robots...)
	}
	causes := map[study.Cause]bool{}
	for range 60 {
		setup := conditions(200)
		setup.Width, setup.Height, setup.Rules.Respawn = 12, 9, 5
		gauntlet := tournaments.Gauntlet{Opponents: []tournaments.Team{randomTeam("theirs")}, Conditions: setup}
		for _, deaths := range checkTotals(t, study.Study{Team: randomTeam("ours"), Gauntlet: gauntlet, Rounds: 10}).Causes {
			causes[deaths.Cause] = true
		}
	}
	assert.Len(t, causes, 10, "every possible cause is covered")
}

func TestScoresAreThoseOfALeague(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	s := mixedStudy(t, 12)
	league := tournaments.League{
		Teams: append([]tournaments.Team{s.Team}, s.Gauntlet.Opponents...), Conditions: s.Gauntlet.Conditions, Maps: s.Gauntlet.Maps, Rounds: s.Rounds,
	}
	results, err := league.Play(t.Context(), tournaments.Options{})
	require.NoError(t, err)
	check := func(results *tournaments.Results, got study.Score) {
		want := results.Standings[slices.IndexFunc(results.Standings, func(st tournaments.Standing) bool { return st.Team.Name == s.Team.Name })]
		assert.Equal(t, []int64{want.Wins, want.Draws, want.Losses}, []int64{got.Wins, got.Draws, got.Losses})
		score := want.Score()
		assert.InDeltaSlice(t, []float64{score.Value, score.Low, score.High}, []float64{got.Value, got.Low, got.High}, 1e-6)
	}
	report := play(t, s)
	check(results, report.Score)
	for i, onMap := range report.Maps {
		check(results.Maps[i], onMap.Score)
	}
}

func encoded(t *testing.T, report *study.Report) string {
	t.Helper()
	data, err := json.Marshal(report)
	require.NoError(t, err)
	return string(data)
}

func TestJobsChangeNothing(t *testing.T) {
	t.Parallel()
	s := mixedStudy(t, 25)
	s.Jobs = 1
	alone := play(t, s)
	require.True(t, alone.Comparable)
	require.NotEmpty(t, alone.TypicalLosses)
	s.Jobs = 7
	assert.Equal(t, encoded(t, alone), encoded(t, play(t, s)))
}

func TestACancelledStudyReportsTheBattlesSoFar(t *testing.T) {
	t.Parallel()
	s := mixedStudy(t, tournaments.MaxRounds)
	ctx, cancel := context.WithCancel(t.Context())
	s.Jobs = 1
	s.Progress = func(played, _ int64) {
		if played == 2*int64(s.Gauntlet.BattlesPerRound()) {
			cancel()
		}
	}
	stopped, err := s.Play(ctx)
	require.ErrorIs(t, err, context.Canceled)
	assert.False(t, stopped.Complete)
	stopped.Rounds, stopped.Complete = 2, true
	assert.Equal(t, encoded(t, play(t, mixedStudy(t, 2))), encoded(t, stopped))

	none, err := s.Play(ctx)
	require.ErrorIs(t, err, context.Canceled)
	assert.NotContains(t, encoded(t, none), "null")
}

func TestRounds(t *testing.T) {
	t.Parallel()
	idle := team("idle", robot(t, "idle.rw1", "LEFT"))
	s := study.Study{Team: idle, Gauntlet: tournaments.Gauntlet{Opponents: []tournaments.Team{idle, idle, idle}, Conditions: conditions(1)}}
	assert.EqualValues(t, 1998, play(t, s).Battles)
	s.Rounds = -1
	_, err := s.Play(t.Context())
	assert.ErrorContains(t, err, "outside the limit")
}

// A battle should cost no time for the lines that it does not run.
func BenchmarkLongSource(b *testing.B) {
	long := robot(b, "long.rw1", append([]string{"QUIT: RADAR 6", "GOTO QUIT"}, slices.Repeat([]string{"LEFT"}, 60_000)...)...)
	gauntlet := tournaments.Gauntlet{Opponents: slices.Repeat([]tournaments.Team{team("idle", robot(b, "idle.rw1", "LEFT"))}, 100), Conditions: conditions(100)}
	b.ReportAllocs()
	for b.Loop() {
		play(b, study.Study{Team: team("long", long), Gauntlet: gauntlet, Jobs: 1})
	}
}

func BenchmarkStudy(b *testing.B) {
	for _, opponent := range []string{"raider", "sentry"} {
		b.Run(fmt.Sprint("champion-", opponent), func(b *testing.B) {
			gauntlet := tournaments.Gauntlet{Opponents: []tournaments.Team{fiveOf(b, opponent)}, Conditions: conditions(10000)}
			s := study.Study{Team: fiveOf(b, "champion"), Gauntlet: gauntlet, Rounds: 250, Jobs: 1}
			var battles, turns int64
			b.ReportAllocs()
			for b.Loop() {
				report := play(b, s)
				battles += report.Battles
				turns += report.Total.Ticks
			}
			b.ReportMetric(float64(battles)/b.Elapsed().Seconds(), "battles/s")
			b.ReportMetric(float64(turns)/float64(battles), "own-turns/battle")
		})
	}
}
