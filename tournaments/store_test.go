//go:build !wasm

package tournaments

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/internal/record"
)

func newStore(t testing.TB) *Store {
	store, err := OpenStore(filepath.Join(t.TempDir(), "league.db"))
	require.NoError(t, err)
	t.Cleanup(func() { store.Close() })
	return store
}

func stored(t *testing.T, store *Store) *Results {
	league, err := store.League()
	require.NoError(t, err)
	results, err := store.Results(league)
	require.NoError(t, err)
	return results
}

func listBattles(t *testing.T, store *Store, league League) (battles []Battle) {
	for battle, err := range store.Battles(league, "", "") {
		require.NoError(t, err)
		battles = append(battles, battle)
	}
	return battles
}

func TestAnInterruptedRunResumes(t *testing.T) {
	league, store := mixedLeague(t), newStore(t)
	ctx, cancel := context.WithCancel(t.Context())
	var before int64
	_, err := league.Play(ctx, Options{Store: store, Jobs: 2, Progress: func(played, total int64) {
		before = played
		if played > total/3 {
			cancel()
		}
	}})
	require.ErrorIs(t, err, context.Canceled)

	resumed := play(t, league, Options{Store: store})
	assert.Positive(t, resumed.Played)
	assert.LessOrEqual(t, resumed.Played, league.Battles()-before)
	assert.Equal(t, table(play(t, league, Options{})), table(resumed))
	assert.Equal(t, table(resumed), table(stored(t, store)))
}

func TestBlocksAddedDuringACommitAreKept(t *testing.T) {
	const jobs, blocksPerJob = 4, 5
	teams := []Team{teamOf(t, "sitter", sitter, 1), teamOf(t, "spender", spender, 1)}
	league, store := League{Teams: teams, Conditions: deathmatch(0, 100), Rounds: jobs * blocksPerJob * record.BlockSize}, newStore(t)
	_, err := store.putLeague(league)
	require.NoError(t, err)
	target, err := store.forLeague(league)
	require.NoError(t, err)
	writer := newBatchWriter(target)

	var group sync.WaitGroup
	for job := range jobs {
		group.Go(func() {
			for i := range blocksPerJob {
				writer.mutex.Lock()
				writer.due = time.Time{} // so that commits overlap the other jobs
				writer.mutex.Unlock()
				assert.NoError(t, writer.add(0, task{pair: pair{0, 1}, block: job*blocksPerJob + i}, &record.Block{Played: 1}))
			}
		})
	}
	group.Wait()
	require.NoError(t, writer.commit())
	assert.EqualValues(t, 2*jobs*blocksPerJob, stored(t, store).Battles)
}

func TestOnlyNewBattlesArePlayed(t *testing.T) {
	store := newStore(t)
	original := mixedLeague(t)
	play(t, original, Options{Store: store})
	const round = 12
	rounds, whole := int64(original.Rounds), original.Battles()
	for name, c := range map[string]struct {
		change func(*League)
		played int64
	}{
		"nothing":       {func(*League) {}, 0},
		"a name":        {func(l *League) { l.Teams[2].Name = "a" }, 0},
		"a comment":     {func(l *League) { l.Teams[1] = teamOf(t, "sitter", "% new\n"+sitter, 1) }, 0},
		"fewer rounds":  {func(l *League) { l.Rounds /= 4; l.Conditions.Seed += 9 }, 0},
		"more rounds":   {func(l *League) { l.Rounds += 3 }, 3 * round},
		"earlier seeds": {func(l *League) { l.Conditions.Seed -= 5 }, 5 * round},
		"an edit":       {func(l *League) { l.Teams[1] = teamOf(t, "sitter", spender, 1) }, whole / 2},
		"a new team":    {func(l *League) { l.Teams = append(l.Teams, teamOf(t, "new", spender, 2)) }, 4 * 2 * rounds},
		"a rule":        {func(l *League) { l.Conditions.Rules.Box++ }, whole},
		"the ticks":     {func(l *League) { l.Conditions.Rules.Ticks = 50 }, whole},
		"no deathmatch": {func(l *League) { l.Conditions.Rules.Deathmatch = false }, whole},
		"the size":      {func(l *League) { l.Conditions.Width = 23 }, whole},
		"the terrain":   {func(l *League) { l.Conditions.Terrain = arena.Maze }, whole},
		"a map": {func(l *League) {
			setup := l.Conditions
			setup.Robots = appendEntrants(nil, l.Teams[2], l.Teams[2])
			l.Conditions.Field, _ = setup.StartingField()
		}, whole},
	} {
		t.Run(name, func(t *testing.T) {
			league := original
			league.Teams = slices.Clone(original.Teams)
			c.change(&league)
			results := play(t, league, Options{Store: store})
			assert.Equal(t, c.played, results.Played)
			assert.Equal(t, c.played == 0, results.Turns == 0)
			assert.Equal(t, table(play(t, league, Options{})), table(results))
			assert.Equal(t, table(results), table(stored(t, store)))
		})
	}
}

func TestMergedShardsEqualOneRun(t *testing.T) {
	league, clean, merged := mixedLeague(t), newStore(t), newStore(t)
	want := play(t, league, Options{Store: clean})
	var paths []string
	for index := range 3 {
		shard := newStore(t)
		assert.Equal(t, league.Battles()/3, play(t, league, Options{Store: shard, Shard: Shard{index + 1, 3}}).Played)
		paths = append(paths, shard.path)
	}
	for _, isRepeat := range []bool{false, true} {
		added, err := merged.Merge(paths...)
		require.NoError(t, err)
		assert.Equal(t, isRepeat, added == 0)
		assert.Equal(t, table(want), table(stored(t, merged)))
	}
	assert.Equal(t, listBattles(t, clean, league), listBattles(t, merged, league))
}

func TestMergeKeepsTheLatestLeague(t *testing.T) {
	league, earlier, later, merged := mixedLeague(t), newStore(t), newStore(t), newStore(t)
	league.Rounds = 2
	play(t, league, Options{Store: earlier})
	league.Rounds = 1
	play(t, league, Options{Store: later})
	_, err := merged.Merge(later.path, earlier.path)
	require.NoError(t, err)
	assert.Equal(t, 1, stored(t, merged).League.Rounds)
}

func TestConflictingResultsAreErrors(t *testing.T) {
	league := League{Teams: []Team{teamOf(t, "sitter", sitter, 1), teamOf(t, "spender", spender, 1)}, Conditions: deathmatch(5, 100), Rounds: 1}
	honest, forged, merged := newStore(t), newStore(t), newStore(t)
	play(t, league, Options{Store: honest})
	_, err := forged.putLeague(league)
	require.NoError(t, err)
	forgedLeague, err := forged.forLeague(league)
	require.NoError(t, err)
	writer := newBatchWriter(forgedLeague)
	require.NoError(t, writer.add(0, task{pair: pair{0, 1}}, &record.Block{Played: 1 << 5}))
	require.NoError(t, writer.commit())

	_, err = merged.Merge(honest.path, forged.path)
	require.ErrorContains(t, err, "conflicting results with seed 5 for s")
	_, err = merged.League()
	require.ErrorContains(t, err, "holds no league")

	_, err = listBattles(t, forged, league)[0].Replay()
	assert.ErrorContains(t, err, "does not replay as stored")
}

func TestEveryListedBattleIsFoundAndReplays(t *testing.T) {
	league, store := mixedLeague(t), newStore(t)
	league.Rounds = 12
	if testing.Short() {
		league.Rounds = 2
		league.Conditions.Seed = math.MaxUint64
	}
	play(t, league, Options{Store: store})
	battles := listBattles(t, store, league)
	require.Len(t, battles, int(league.Battles()))

	league.Teams = []Team{teamOf(t, "dodger", spender, 1), teamOf(t, "hunter", sitter, 1)}
	play(t, league, Options{Store: store})
	for _, listed := range battles {
		found, err := store.Battle(listed.ID)
		require.NoError(t, err)
		assert.Equal(t, []any{listed.Teams[0].Name, listed.Teams[1].Name, listed.Seed}, []any{found.Teams[0].Name, found.Teams[1].Name, found.Seed})
		battle, err := found.Replay()
		require.NoError(t, err)
		assert.Equal(t, listed.Winner, battle.Winner())
	}
	_, err := store.Battle(battles[0].ID[:pairingDigits] + "-1000")
	assert.ErrorContains(t, err, "there is no battle")
}

func BenchmarkLeague(b *testing.B) {
	for _, withStore := range []bool{false, true} {
		b.Run(fmt.Sprint("store=", withStore), func(b *testing.B) {
			league := League{Teams: []Team{testdataTeam(b, "dodger", 5), testdataTeam(b, "hunter", 5)}, Conditions: deathmatch(1, 10000), Rounds: 1000}
			options := Options{Jobs: 1}
			if withStore {
				options.Store = newStore(b)
			}
			var turns int64
			for b.Loop() {
				turns += play(b, league, options).Turns
				league.Conditions.Seed += uint64(league.Rounds)
			}
			b.ReportMetric(float64(turns)/b.Elapsed().Seconds(), "turns/s")
		})
	}
}
