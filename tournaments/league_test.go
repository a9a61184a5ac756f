package tournaments

import (
	"math"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments/internal/parallel"
	"github.com/rw1g/rw1/tournaments/internal/record"
	"github.com/rw1g/rw1/vm"
)

const (
	sitter  = "ROBOT \"Sitter\"\nSTART:\nLEFT\nEND\n"
	spender = "ROBOT \"Spender\"\nSTART:\nRADAR 6\nEND\n"
)

func teamOf(t testing.TB, name, source string, size int) Team {
	program, _, err := lang.Compile(name+".rw1", []byte(source), lang.Options{})
	require.NoError(t, err)
	return Team{name, slices.Repeat([]*vm.Program{program}, size)}
}

func testdataTeam(t testing.TB, name string, size int) Team {
	source, err := os.ReadFile("testdata/" + name + ".rw1")
	require.NoError(t, err)
	return teamOf(t, name, string(source), size)
}

func renamed(team Team, name string) Team { return Team{name, team.Robots} }

func deathmatch(seed uint64, ticks int) arena.Setup {
	rules := arena.DefaultRules()
	rules.Groups = true
	rules.Deathmatch = true
	rules.Ticks = ticks
	return arena.Setup{Rules: rules, Seed: seed}
}

// mixedLeague has wins and draws, teams of different sizes, two teams with the
// same bytecode, and seeds that wrap. Under -short it is smaller, for the race
// detector's sake, but still spans two blocks.
func mixedLeague(t testing.TB) League {
	rounds, ticks := 80, 400
	if testing.Short() {
		rounds, ticks = 12, 60
	}
	hunters := testdataTeam(t, "hunter", 3)
	return League{
		Teams:      []Team{hunters, teamOf(t, "sitter", sitter, 1), testdataTeam(t, "dodger", 5), renamed(hunters, "copy")},
		Conditions: deathmatch(math.MaxUint64-9, ticks),
		Rounds:     rounds,
	}
}

func play(t testing.TB, league League, options Options) *Results {
	results, err := league.Play(t.Context(), options)
	require.NoError(t, err)
	return results
}

// table returns all that two equal sets of results have in common.
func table(results *Results) []any {
	rows := []any{results.Battles, results.pairs}
	for _, s := range results.Standings {
		rows = append(rows, []any{s.Rank, s.Team.Name, s.Tally, s.Rating, s.Fates})
	}
	return rows
}

func TestTalliesAreThoseOfSingleBattles(t *testing.T) {
	league := mixedLeague(t)
	results := play(t, league, Options{})
	var turns int64
	for i, s := range results.Standings {
		var survived int64
		for j, opponent := range results.Standings {
			var byWinner [3]int64
			for round := 0; i != j && round < league.Rounds; round++ {
				for place, order := range [][2]Team{{s.Team, opponent.Team}, {opponent.Team, s.Team}} {
					setup := league.Conditions
					setup.Seed += uint64(round)
					setup.Robots = appendEntrants(nil, order[0], order[1])
					battle, err := arena.New(setup)
					require.NoError(t, err)
					battle.Run()
					byWinner[[2][3]int{{0, 1, 2}, {0, 2, 1}}[place][battle.Winner()]]++
					turns += battle.Turns()
					if battle.Robot(1 + place*len(opponent.Team.Robots)).Alive {
						survived++
					}
				}
			}
			tally := results.Between(i, j)
			assert.Equal(t, byWinner, [...]int64{tally.Draws, tally.Wins, tally.Losses}, "%s against %s", s.Team.Name, opponent.Team.Name)
		}
		assert.Equal(t, survived, s.Fates[0].Survived, s.Team.Name)
	}
	assert.Equal(t, turns/2, results.Turns)
	assert.Positive(t, results.Standings[0].Wins)
	assert.Positive(t, results.Standings[0].Draws)
	assert.Equal(t, league.Battles(), results.Battles)
}

func TestResultsDependOnNeitherOrderNorJobs(t *testing.T) {
	league := mixedLeague(t)
	want := table(play(t, league, Options{Jobs: 1}))
	slices.Reverse(league.Teams)
	assert.Equal(t, want, table(play(t, league, Options{Jobs: 7})))
}

func TestIntervalTakesARoundAsOneObservation(t *testing.T) {
	split, swept := Tally{byHalfPoints: [5]int64{2: 100}}, Tally{byHalfPoints: [5]int64{0: 50, 4: 50}}
	assert.InDelta(t, 0.482, split.Score().Low, 0.001)
	assert.InDelta(t, 0.404, swept.Score().Low, 0.001)
}

func TestTieBreaks(t *testing.T) {
	robot := teamOf(t, "", sitter, 1)
	results := newResults(League{Teams: []Team{renamed(robot, "a"), renamed(robot, "b"), renamed(robot, "c"), renamed(robot, "d")}})
	for p, winners := range map[pair][2]uint8{
		{0, 1}: {2, 1}, // b beats a twice
		{0, 2}: {1, 2}, // a beats c twice
		{2, 3}: {0, 0},
	} {
		results.addBlock(p, &record.Block{Rounds: [record.BlockSize]record.Round{{{Winner: winners[0]}, {Winner: winners[1]}}}}, 1)
	}
	results.rank()
	var names []string
	var ranks []int
	for _, s := range results.Standings {
		names = append(names, s.Team.Name)
		ranks = append(ranks, s.Rank)
	}
	assert.Equal(t, []string{"b", "a", "c", "d"}, names)
	assert.Equal(t, []int{1, 2, 3, 3}, ranks)
}

func TestScheduleAssignsEveryRoundOnce(t *testing.T) {
	for _, shards := range []int{1, 2, 7, 1000} {
		league := League{Teams: make([]Team, 4), Conditions: deathmatch(60, 1), Rounds: 150}
		assigned := map[[3]int]int{}
		for index := range shards {
			schedule := newSchedule(league, Shard{index + 1, shards})
			rounds := 0
			for task, ok := schedule.next(5); ok; task, ok = schedule.next(5) {
				for slot := range task.slots.All() {
					assigned[[...]int{task.pair.a, task.pair.b, task.block*record.BlockSize + slot}]++
					rounds++
				}
			}
			require.EqualValues(t, rounds, schedule.rounds())
		}
		assert.Len(t, assigned, 6*150)
		for round, times := range assigned {
			require.True(t, times == 1 && round[2] >= 60 && round[2] < 210, "round %v was assigned %d times", round, times)
		}
	}
}

func TestValidate(t *testing.T) {
	for message, spoil := range map[string]func(*League){
		"limit of 2..1000":          func(l *League) { l.Teams = l.Teams[:1] },
		"two teams are named":       func(l *League) { l.Teams[1].Name = l.Teams[0].Name },
		"6 robots":                  func(l *League) { l.Teams[1] = teamOf(t, "crowd", sitter, 6) },
		"no program":                func(l *League) { l.Teams[1].Robots[0] = nil },
		"0 rounds":                  func(l *League) { l.Rounds = 0 },
		"dodger cannot meet copy: ": func(l *League) { l.Conditions.Width, l.Conditions.Height = 2, 3 },
	} {
		league := mixedLeague(t)
		spoil(&league)
		_, err := league.Play(t.Context(), Options{})
		assert.ErrorContains(t, err, message)
	}
}

func TestAReusedWorkerDoesNotAllocate(t *testing.T) {
	dodgers, hunters := testdataTeam(t, "dodger", 5), testdataTeam(t, "hunter", 5)
	worker, conditions := parallel.Workers[worker](1)[0], deathmatch(1, 10000)
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		_, err := worker.playRound(&conditions, dodgers, hunters, 7)
		require.NoError(t, err)
	}))
}

func TestIntervalAllowsForASeedThatSuitsATeam(t *testing.T) {
	const rounds = 10
	results := newResults(League{Teams: slices.Repeat([]Team{teamOf(t, "a", sitter, 1)}, 101)})
	block := record.Block{Played: 1<<rounds - 1}
	for slot := range rounds {
		block.Rounds[slot] = record.Round{{Winner: uint8(1 + slot%2)}, {Winner: uint8(2 - slot%2)}}
	}
	for opponent := 1; opponent <= 100; opponent++ {
		results.addBlock(pair{0, opponent}, &block, block.Played)
	}
	// Five seeds won and five lost, against however many, are ten tosses of a coin.
	assert.InDelta(t, 0.5-2.262*0.5/3, results.standing(0, 0).Score().Low, 0.001)
}
