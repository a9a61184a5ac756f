//go:build !wasm

package tournaments

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
)

// playLive records and plays a league, and returns the last results that were shown.
func playLive(t *testing.T, live *Live, store *Store, league League) (last *Results) {
	_, err := store.Record(league)
	require.NoError(t, err)
	live.Show = func(results *Results) { last = results }
	require.NoError(t, live.Play(t.Context(), store, league))
	return last
}

func storedBattles(t *testing.T, store *Store) int64 {
	reader, err := ReadStore(store.path) // which checks the file afresh
	require.NoError(t, err)
	defer reader.Close()
	checked, err := reader.Verify(t.Context(), VerifyOptions{Sample: 20})
	require.NoError(t, err)
	return checked.Battles
}

func TestALiveLeagueHasTheResultsOfAPlainOne(t *testing.T) {
	league := mixedLeague(t)
	league.Maps = []Map{{Name: "field"}, {Name: "maze", Terrain: arena.Maze}}
	store := newStore(t)
	play(t, league, Options{Store: store, Shard: Shard{2, 3}}) // so that what is owed has gaps

	want, got := play(t, league, Options{}), playLive(t, new(Live), store, league)
	assert.Equal(t, table(want), table(got))
	assert.Equal(t, table(want.Maps[1]), table(got.Maps[1]))
	assert.Equal(t, table(want), table(stored(t, store)))
}

func TestAChangingLeaguePlaysAndKeepsOnlyWhatItNeeds(t *testing.T) {
	store, live, random := newStore(t), new(Live), rand.New(rand.NewPCG(1, 2))
	kept := lettered(t, "kept", "abc")
	kept.Conditions.Seed, kept.Rounds = 3, 2 // one of its rounds is the provisional league's too
	play(t, kept, Options{Store: store})

	pool := lettered(t, Provisional, "abcdefg")
	previous := []Team{}
	for range 20 {
		league := pool
		random.Shuffle(len(pool.Teams), func(i, j int) { pool.Teams[i], pool.Teams[j] = pool.Teams[j], pool.Teams[i] })
		league.Teams = slices.Clone(pool.Teams[:2+random.IntN(5)])
		pairsIn := func(others ...[]Team) int64 {
			common := league
			for _, teams := range others {
				common.Teams = slices.DeleteFunc(slices.Clone(common.Teams), func(team Team) bool {
					return !slices.ContainsFunc(teams, func(other Team) bool { return other.Name == team.Name })
				})
			}
			return int64(common.pairs())
		}
		results := playLive(t, live, store, league)
		assert.Equal(t, table(play(t, league, Options{})), table(results))
		assert.Equal(t, 6*(pairsIn()-pairsIn(previous))-2*(pairsIn(kept.Teams)-pairsIn(kept.Teams, previous)), results.Played)
		assert.Equal(t, league.Battles()+kept.Battles()-2*pairsIn(kept.Teams), storedBattles(t, store))
		assert.Len(t, listLeagues(t, store), 2)
		previous = league.Teams
	}

	_, err := store.Record(League{Name: Provisional, Teams: pool.Teams[:1]})
	require.NoError(t, err)
	assert.Equal(t, kept.Battles(), storedBattles(t, store))
}

func TestAProvisionalLeagueWithOtherSeedsDropsTheOldOnes(t *testing.T) {
	store, league := newStore(t), lettered(t, Provisional, "abc")
	playLive(t, new(Live), store, league)
	league.Conditions.Seed++
	assert.EqualValues(t, 6, playLive(t, new(Live), store, league).Played)
	assert.Equal(t, league.Battles(), storedBattles(t, store))
}

func TestAProvisionalLeagueIsNoEarlierTable(t *testing.T) {
	store := newStore(t)
	play(t, lettered(t, "first", "abc"), Options{Store: store})
	play(t, lettered(t, Provisional, "abc"), Options{Store: store})
	var names []string
	for results, err := range store.Earlier(play(t, lettered(t, "second", "abc"), Options{Store: store}).League) {
		require.NoError(t, err)
		names = append(names, results.League.Name)
	}
	assert.Equal(t, []string{"first"}, names)
}

func TestACancelledLiveLeagueKeepsItsBattles(t *testing.T) {
	store, league := newStore(t), lettered(t, Provisional, "abc")
	league.Rounds = MaxRounds
	_, err := store.Record(league)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var shown *Results
	live := Live{Show: func(results *Results) {
		if results.Battles > 0 {
			shown = results
			cancel()
		}
	}}
	require.ErrorIs(t, live.Play(ctx, store, league), context.Canceled)
	assert.GreaterOrEqual(t, stored(t, store).Battles, shown.Battles)
}

func TestAPairWithNoRoomDoesNotStopTheOthers(t *testing.T) {
	league := lettered(t, Provisional, "ab")
	league.Teams = append(league.Teams, teamOf(t, "five", sitter, 5), teamOf(t, "five more", sitter, 5))
	league.Conditions.Width, league.Conditions.Height, league.Rounds = 1, 30, 200 // which some seeds cut into short pieces
	store := newStore(t)
	_, err := store.Record(league)
	require.NoError(t, err)
	var last *Results
	live := Live{Show: func(results *Results) { last = results }}
	require.ErrorContains(t, live.Play(t.Context(), store, league), "has room for only")
	assert.EqualValues(t, 400, last.between(0, 1).Battles())
}

func TestAReaderOfAReplacedLeagueIsNotToldOfDamage(t *testing.T) {
	store := newStore(t)
	playLive(t, new(Live), store, lettered(t, Provisional, "ab"))
	reader, err := ReadStore(store.path)
	require.NoError(t, err)
	defer reader.Close()
	replaced := listLeagues(t, reader)[0]
	for _, letters := range []string{"cd", "ef"} { // the second gets the first one's row ID
		playLive(t, new(Live), store, lettered(t, Provisional, letters))
	}
	_, err = reader.Differences(replaced, listLeagues(t, reader)[0])
	assert.ErrorContains(t, err, "changed while it was being read")
}
