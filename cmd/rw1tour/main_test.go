//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/summary"
)

const sparringTeams = "testdata/teams"

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"rw1tour": main}) }

func TestScripts(t *testing.T) {
	samples, err := filepath.Abs("../../tournaments/testdata")
	require.NoError(t, err)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("SAMPLES", samples)
			return os.CopyFS(filepath.Join(env.WorkDir, "sparring"), os.DirFS(sparringTeams))
		},
	})
}

// stdoutOf runs a program, which must succeed.
func stdoutOf(t *testing.T, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := exec.Command(program, args...)
	command.Stderr = &stderr
	out, err := command.Output()
	require.NoError(t, err, stderr.String())
	return string(out)
}

func decoded[Value any](t testing.TB, text string) (value Value) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value))
	return value
}

func standings(t *testing.T, args ...string) summary.League {
	t.Helper()
	return decoded[summary.League](t, stdoutOf(t, "rw1tour", append(args, "--json")...))
}

func TestBattlesAreThoseOfRw1duel(t *testing.T) {
	folder := t.TempDir()
	stdoutOf(t, "go", "build", "-o", folder, "../rw1duel")
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	db := filepath.Join(folder, "league.db")
	options := []string{"--ticks", "700", "--field", "20x15", "--rule", "energy=4"}
	results := standings(t, append([]string{"run", sparringTeams, "--rounds", "8", "--seed", "18446744073709551612", "--db", db}, options...)...)

	wins := map[string]int64{}
	for _, battle := range decoded[[]summary.Outcome](t, stdoutOf(t, "rw1tour", "battles", "--db", db, "--json")) {
		duel := stdoutOf(t, "rw1duel", append(options, "-gr", "-dm", "--json", "--seed", fmt.Sprint(battle.Seed),
			"--team", battle.Team, "@"+sparringTeams+"/"+battle.Team+".txt",
			"--team", battle.Opponent, "@"+sparringTeams+"/"+battle.Opponent+".txt")...)
		assert.Equal(t, duel, stdoutOf(t, "sh", "-c", battle.Command+" --json"))
		if winners := decoded[struct{ Winners []int }](t, duel).Winners; len(winners) > 0 {
			wins[map[int]string{1: battle.Team, 6: battle.Opponent}[winners[0]]]++
		}
	}
	assert.Equal(t, map[string]int64{
		results.Standings[0].Team: results.Standings[0].Wins, results.Standings[1].Team: results.Standings[1].Wins,
	}, wins)

	finding := decoded[summary.Comparison](t, stdoutOf(t, "rw1tour",
		append([]string{"compare", sparringTeams + "/dodger.txt", sparringTeams + "/hunter.txt", "--json"}, options...)...))
	require.Zero(t, finding.Seeds[0].New)
	assert.Contains(t, stdoutOf(t, "sh", "-c", finding.Seeds[0].Command), "Winner: opponent")

	finding = decoded[summary.Comparison](t, stdoutOf(t, "rw1tour", append([]string{
		"compare", sparringTeams + "/dodger.txt", sparringTeams + "/hunter.txt", "--json", "--maps", "open,generated,corridors",
	}, options...)...))
	for _, swing := range finding.Seeds {
		assert.Equal(t, swing.Map == "generated", strings.Contains(swing.Command, "--field=20x15"), swing.Command)
		assert.Equal(t, swing.Map != "generated", strings.Contains(swing.Command, "--map="+swing.Map), swing.Command)
	}
	require.Zero(t, finding.Seeds[0].New)
	assert.Contains(t, stdoutOf(t, "sh", "-c", finding.Seeds[0].Command), "Winner: opponent")
}

func TestAKilledRunResumes(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			db := filepath.Join(t.TempDir(), "league.db")
			run := []string{"run", sparringTeams, "--ticks", "200", "--jobs", "1", "--rounds"}
			endless := exec.Command("rw1tour", append(run, "10000000", "--db", db)...)
			require.NoError(t, endless.Start())
			t.Cleanup(func() { _ = endless.Process.Kill() })
			require.Eventually(t, func() bool {
				out, err := exec.Command("rw1tour", "battles", "--db", db, "--limit", "1").Output()
				return err == nil && strings.Contains(string(out), "replay")
			}, time.Minute, 100*time.Millisecond)

			second, _ := exec.Command("rw1tour", append(run, "1", "--db", db)...).CombinedOutput()
			assert.Contains(t, string(second), "another process is writing")

			require.NoError(t, endless.Process.Signal(signal))
			require.Error(t, endless.Wait())
			assert.Equal(t, signal == syscall.SIGINT, endless.ProcessState.ExitCode() == 130)

			kept := standings(t, "report", "--db", db).Battles
			run = append(run, fmt.Sprint(kept/2+100))
			resumed := standings(t, append(run, "--db", db)...)
			assert.EqualValues(t, 200, resumed.Played)
			assert.Equal(t, standings(t, run...).Standings, resumed.Standings)
		})
	}
}

func TestAKilledRunKeepsItsFreshSeed(t *testing.T) {
	db := filepath.Join(t.TempDir(), "league.db")
	leagues := func() []summary.StoredLeague {
		return decoded[[]summary.StoredLeague](t, stdoutOf(t, "rw1tour", "leagues", "--db", db, "--json"))
	}
	// firstLine starts a league that would never end, and kills it once it has been stored.
	firstLine := func() string {
		endless := exec.Command("rw1tour", "run", sparringTeams, "--rounds", "10000000", "--jobs", "1", "--seed", "fresh", "--db", db)
		stderr, err := endless.StderrPipe()
		require.NoError(t, err)
		require.NoError(t, endless.Start())
		defer func() { _ = endless.Wait() }()
		defer func() { _ = endless.Process.Kill() }()
		line, err := bufio.NewReader(stderr).ReadString('\n')
		require.NoError(t, err)
		require.Eventually(t, func() bool { return exec.Command("rw1tour", "report", "--db", db).Run() == nil }, time.Minute, 20*time.Millisecond)
		return line
	}
	drawn, resumed := firstLine(), firstLine()
	require.Len(t, leagues(), 1)
	assert.Equal(t, fmt.Sprintf("Drew the fresh seed %d.\n", leagues()[0].Seed), drawn)
	assert.Equal(t, fmt.Sprintf("Resuming the unfinished league with its fresh seed %d.\n", leagues()[0].Seed), resumed)
}

func TestReadingADatabaseDoesNotUnlockIt(t *testing.T) {
	db := filepath.Join(t.TempDir(), "league.db")
	writer, err := tournaments.OpenStore(db)
	require.NoError(t, err)
	defer writer.Close()
	reader, err := tournaments.ReadStore(db)
	require.NoError(t, err)
	require.NoError(t, reader.Close())
	_, err = tournaments.OpenStore(db)
	require.Error(t, err)
	_, err = os.ReadFile(db)
	require.NoError(t, err)

	refusal, _ := exec.Command("rw1tour", "run", sparringTeams, "--db", db).CombinedOutput()
	assert.Contains(t, string(refusal), "another process is writing")
}

func TestShardsUnderGNUParallel(t *testing.T) {
	parallel := browsertest.Need(t, "parallel")
	folder := t.TempDir()
	t.Setenv("PARALLEL_HOME", folder)
	run := []string{"run", sparringTeams, "walker", "--rounds", "30"}
	stdoutOf(t, parallel, "rw1tour", strings.Join(run, " "), "--jobs 1 --shard {}/4 --db", folder+"/shard-{}.db", ":::", "1", "2", "3", "4")
	shards, err := filepath.Glob(folder + "/shard-*.db")
	require.NoError(t, err)
	assert.Contains(t, stdoutOf(t, "rw1tour", append([]string{"merge", folder + "/all.db"}, shards...)...), "Added 180 battles")
	assert.Equal(t, stdoutOf(t, "rw1tour", run...), stdoutOf(t, "rw1tour", "report", "--db", folder+"/all.db"))
}
