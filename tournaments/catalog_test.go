//go:build !wasm

package tournaments

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
)

// lettered returns a short league with a team for each letter, each with other bytecode.
func lettered(t *testing.T, name, letters string) League {
	league := League{Name: name, Conditions: deathmatch(1, 20), Rounds: 3}
	for _, letter := range letters {
		source := fmt.Sprintf("ROBOT \"R\"\nSTART:\nIF R > %d : START\nRADAR 6\nEND\n", 7*letter)
		league.Teams = append(league.Teams, teamOf(t, string(letter), source, 1))
	}
	return league
}

func listLeagues(t *testing.T, store *Store) []StoredLeague {
	leagues, err := store.Leagues()
	require.NoError(t, err)
	return leagues
}

func find(t *testing.T, store *Store, name string) League {
	league, err := store.FindLeague(name)
	require.NoError(t, err)
	return league
}

func TestALeagueIsFoundByItsName(t *testing.T) {
	store := newStore(t)
	spring := lettered(t, "spring", "abcd")
	spring.Skipped = []string{"late"}
	play(t, lettered(t, "spring", "abc"), Options{Store: store})
	play(t, spring, Options{Store: store, Shard: Shard{1, 2}})
	play(t, lettered(t, "", "ab"), Options{Store: store})

	assert.Len(t, find(t, store, "").Teams, 2)
	assert.Len(t, find(t, store, "spring").Teams, 4)
	assert.Equal(t, []string{"late"}, find(t, store, "spring").Skipped)
	leagues := listLeagues(t, store)
	require.Len(t, leagues, 3)
	assert.Len(t, find(t, store, leagues[2].ID).Teams, 3)
	for _, listed := range leagues {
		results, err := store.Results(find(t, store, listed.ID))
		require.NoError(t, err)
		assert.Equal(t, [...]int64{results.Battles, results.League.Battles()}, [...]int64{listed.Stored, listed.Battles})
	}
	assert.False(t, leagues[1].Complete())
	_, err := store.FindLeague("autumn")
	assert.ErrorContains(t, err, `there is no league "autumn"; the names are spring`)
}

func TestMapsAreStoredAsTheirSingleLeaguesAre(t *testing.T) {
	league, store, merged := leagueOnMaps(t), newStore(t), newStore(t)
	single := onOneMap(league, 1)
	play(t, single, Options{Store: store})
	var singleIDs, ids []string
	for _, battle := range listBattles(t, store, single) {
		singleIDs = append(singleIDs, battle.ID)
	}

	results := play(t, league, Options{Store: store})
	assert.Equal(t, 2*single.Battles(), results.Played)
	assert.True(t, listLeagues(t, store)[0].Complete())
	_, err := merged.Merge(store.path)
	require.NoError(t, err)
	assert.Equal(t, table(play(t, league, Options{})), table(stored(t, merged)))
	assert.Equal(t, table(results.Maps[2]), table(stored(t, merged).Maps[2]))

	battles := listBattles(t, merged, league)
	for _, battle := range battles {
		if battle.Map == 1 {
			ids = append(ids, battle.ID)
		}
	}
	assert.Equal(t, singleIDs, ids)
	last, err := merged.Battle(battles[len(battles)-1].ID)
	require.NoError(t, err)
	assert.Equal(t, arena.Maze, last.Setup().Terrain)
	_, err = last.Replay()
	assert.NoError(t, err)
}

func TestOnlyAnUnfinishedLeagueGetsItsFreshSeedBack(t *testing.T) {
	begun := lettered(t, "cup", "abc")
	begun.Conditions.Seed = 12345
	for name, c := range map[string]struct {
		change  func(begun, again *League)
		resumes bool
	}{
		"the same":      {func(_, _ *League) {}, true},
		"a public seed": {func(begun, _ *League) { begun.FreshSeed = false }, false},
		"an edit":       {func(_, again *League) { again.Teams[0] = teamOf(t, "a", sitter, 1) }, false},
		"a new team":    {func(_, again *League) { again.Teams = lettered(t, "", "abcd").Teams }, false},
		"another name":  {func(_, again *League) { again.Name = "" }, false},
		"another field": {func(_, again *League) { again.Maps = threeMaps(t) }, false},
	} {
		store, begun, again := newStore(t), begun, lettered(t, "cup", "cba")
		begun.FreshSeed = true
		c.change(&begun, &again)
		play(t, begun, Options{Store: store, Shard: Shard{1, 2}})
		play(t, lettered(t, "", "xy"), Options{Store: store})
		seed, found, err := store.UnfinishedSeed(again)
		require.NoError(t, err)
		assert.Equal(t, c.resumes, found && seed == 12345, name)

		play(t, begun, Options{Store: store})
		_, found, err = store.UnfinishedSeed(again)
		require.NoError(t, err)
		assert.False(t, found, "%s, once finished", name)
	}
}

func TestDrawnSeedsDifferAndFitTheRules(t *testing.T) {
	seeds := []uint64{DrawSeed(), DrawSeed(), DrawSeed()}
	assert.Less(t, slices.Max(seeds), uint64(1)<<32)
	assert.NotEqual(t, slices.Min(seeds), slices.Max(seeds))
}

func TestEarlierLeagues(t *testing.T) {
	store := newStore(t)
	for _, l := range [][2]string{
		{"term", "xy"}, {"week 1", "abc"}, {"other class", "apqr"}, {"", "abcd"}, {"", "ab"}, {"term", "abcde"}, {"", "abcde"}, {"later", "abcde"},
	} {
		if l[1] == "ab" {
			play(t, lettered(t, "unfinished", "abcdz"), Options{Store: store, Shard: Shard{1, 9}})
		}
		play(t, lettered(t, l[0], l[1]), Options{Store: store})
	}
	earlier := func(league League, names ...string) (found []string) {
		for results, err := range store.Earlier(league, names...) {
			require.NoError(t, err)
			found = append(found, fmt.Sprint(results.League.Name, "/", len(results.Standings)))
		}
		return found
	}
	term := find(t, store, "term")
	assert.Equal(t, []string{"term/2", "week 1/3"}, earlier(term))
	assert.Equal(t, []string{"other class/4"}, earlier(term, "other class", "later"))
	assert.Equal(t, []string{"/4"}, earlier(find(t, store, listLeagues(t, store)[1].ID)))
	for _, err := range store.Earlier(term, "nothing") {
		assert.ErrorContains(t, err, `there is no league "nothing"`)
	}
}

func TestShardsOfDifferentLeaguesAreNotMerged(t *testing.T) {
	for difference, change := range map[string]func(*League){
		"the ticks (20 and 30)":            func(l *League) { l.Conditions.Rules.Ticks = 30 },
		"the seed (1 and 100)":             func(l *League) { l.Conditions.Seed = 100 },
		"the rounds (3 and 9)":             func(l *League) { l.Rounds = 9 },
		"-dm (on and off)":                 func(l *League) { l.Conditions.Rules.Deathmatch = false },
		"the rule energy (5 and 6)":        func(l *League) { l.Conditions.Rules.Energy = 6 },
		"and the maps generated,open,maze": func(l *League) { l.Maps = threeMaps(t) },
		"the teams (only one has c, d)":    func(l *League) { l.Teams = lettered(t, "", "abd").Teams },
		"the code of b":                    func(l *League) { l.Teams[1] = teamOf(t, "b", sitter, 1) },
	} {
		first, second, merged := newStore(t), newStore(t), newStore(t)
		other := lettered(t, "", "abc")
		change(&other)
		play(t, lettered(t, "", "abc"), Options{Store: first, Shard: Shard{1, 2}})
		play(t, other, Options{Store: second, Shard: Shard{2, 2}})
		_, err := merged.MergeShards(first.path, second.path)
		assert.ErrorContains(t, err, difference)
		assert.Empty(t, listLeagues(t, merged))

		play(t, other, Options{Store: second})
		_, err = merged.MergeShards(first.path, second.path)
		assert.NoError(t, err, "a whole league is no shard")
	}
}

func TestPruneKeepsWhatTheKeptLeaguesNeed(t *testing.T) {
	store, fresh := newStore(t), newStore(t)
	scratch, kept, latest := lettered(t, "", "abcdefghijklmnop"), lettered(t, "kept", "abc"), lettered(t, "", "cd")
	scratch.Rounds, scratch.Maps = 40, threeMaps(t)
	kept.Maps = scratch.Maps[1:]
	for _, league := range []League{scratch, kept, lettered(t, "trial", "xy"), latest} {
		play(t, league, Options{Store: store})
	}
	dropped, err := store.Prunable("trial")
	require.NoError(t, err)
	require.Len(t, dropped, 2)
	battles, err := store.Prune(dropped)
	require.NoError(t, err)
	assert.Equal(t, scratch.Battles()+6-kept.Battles()-latest.Battles(), battles)

	reader, err := ReadStore(store.path)
	require.NoError(t, err)
	defer reader.Close()
	checked, err := reader.Verify(t.Context(), VerifyOptions{Sample: 1000})
	require.NoError(t, err)
	assert.Equal(t, Verification{Version: 2, Leagues: 2, Battles: 42, Replayed: 42}, checked)
	for _, league := range []League{kept, latest} {
		assert.Zero(t, play(t, league, Options{Store: store}).Played)
		play(t, league, Options{Store: fresh})
	}
	pruned, _ := os.Stat(store.path)
	neverLarger, _ := os.Stat(fresh.path)
	assert.LessOrEqual(t, pruned.Size(), neverLarger.Size())
	_, err = reader.Prune(nil)
	assert.ErrorContains(t, err, "open for reading only")
}
