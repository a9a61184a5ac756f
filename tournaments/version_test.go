//go:build !wasm

package tournaments

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// contents returns all that a store can tell: its leagues, and each one's results and battles.
func contents(t *testing.T, store *Store) map[string][]any {
	all := map[string][]any{}
	for _, listed := range listLeagues(t, store) {
		league := find(t, store, listed.ID)
		results, err := store.Results(league)
		require.NoError(t, err)
		all[listed.ID] = []any{listed.Name, listed.Teams, listed.Seed, listed.Stored, table(results)}
		for _, battle := range listBattles(t, store, league) {
			all[listed.ID] = append(all[listed.ID], battle.ID, battle.result, battle.Teams[0].Robots[0].Encode())
		}
	}
	return all
}

func assertUnchanged(t *testing.T, path string, want []byte) {
	t.Helper()
	got, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(want, got), "the file has changed")
}

func TestReadingVersion1LeavesItAsItIs(t *testing.T) {
	path, sample := copyOf(t, "version1.db")
	store, err := ReadStore(path)
	require.NoError(t, err)
	defer store.Close()

	results := stored(t, store)
	assert.EqualValues(t, 60, results.Battles)
	assert.Equal(t, table(play(t, results.League, Options{})), table(results))
	for _, id := range []string{"de8d2d484191-18446744073709551611", "cca2ecb7547a-1"} { // of the latest league, and of an earlier one on a map
		battle, err := store.Battle(id)
		require.NoError(t, err)
		_, err = battle.Replay()
		require.NoError(t, err)
	}
	checked, err := store.Verify(t.Context(), VerifyOptions{Sample: 1000})
	require.NoError(t, err)
	assert.Equal(t, 1, checked.Version)
	merged := newStore(t)
	_, err = merged.Merge(path)
	require.NoError(t, err)
	assert.Equal(t, contents(t, store), contents(t, merged))
	assertUnchanged(t, path, sample)
}

func TestVersion1IsUpgradedWholeWithTheFirstWrite(t *testing.T) {
	path, sample := copyOf(t, "version1.db")
	reader, err := ReadStore(path)
	require.NoError(t, err)
	defer reader.Close()
	before := contents(t, reader)
	require.Len(t, before, 2)

	store, err := OpenStore(path)
	require.NoError(t, err)
	defer store.Close()
	assert.True(t, store.Upgrading())
	_, err = store.Merge("missing.db")
	require.Error(t, err)
	assertUnchanged(t, path, sample)

	assert.Zero(t, play(t, find(t, store, ""), Options{Store: store}).Played, "its keys are still ours")
	upgraded, err := ReadStore(path)
	require.NoError(t, err)
	defer upgraded.Close()
	checked, err := upgraded.Verify(t.Context(), VerifyOptions{Sample: 1000})
	require.NoError(t, err)
	assert.Equal(t, 2, checked.Version)
	assert.Equal(t, before, contents(t, upgraded))

	play(t, lettered(t, "named", "ab"), Options{Store: store})
	assert.Equal(t, "named", find(t, reader, "").Name, "a reader from before the upgrade")
}

func TestVersion2StillOpens(t *testing.T) {
	path, _ := copyOf(t, "version2.db")
	store, err := OpenStore(path)
	require.NoError(t, err)
	defer store.Close()
	assert.False(t, store.Upgrading())

	results := stored(t, store)
	league := results.League
	assert.Equal(t, []any{"Кубок", true, []string{"broken"}, 3, int64(72)},
		[]any{league.Name, league.FreshSeed, league.Skipped, len(league.Maps), results.Battles})
	assert.Equal(t, table(play(t, league, Options{})), table(results))
	assert.Zero(t, play(t, league, Options{Store: store}).Played, "its keys are still ours")
	assert.Len(t, listLeagues(t, store), 2, "and so are its leagues' digests")
}
