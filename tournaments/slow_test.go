//go:build !wasm

package tournaments

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/internal/slow"
)

// withSlowTeam makes the battles of a team take 40 ms, and the others 0.2 ms.
func withSlowTeam(t *testing.T, name string) context.Context {
	return slow.WithFakeTimes(t.Context(), func(a, b string) time.Duration {
		if a == name || b == name {
			return 40 * time.Millisecond
		}
		return 200 * time.Microsecond
	})
}

func TestARunNamesASlowTeamOnceAndEarly(t *testing.T) {
	league := lettered(t, "", "dcba")
	league.Rounds, league.Maps = 300, []Map{{Name: "field"}, {Name: "maze", Terrain: arena.Maze}}
	var named []SlowTeam
	var played, playedWhenNamed int64
	results, err := league.Play(withSlowTeam(t, "c"), Options{
		Jobs:     1,
		Progress: func(done, _ int64) { played = done },
		Slow: func(team SlowTeam) {
			named = append(named, team)
			playedWhenNamed = played
		},
	})
	require.NoError(t, err)
	require.Len(t, named, 1)
	assert.Equal(t, "c", named[0].Team.Name)
	assert.Equal(t, "a battle takes 40 ms, against the usual 0.2 ms", named[0].Cost())
	assert.InDelta(t, 0.99, named[0].Share, 0.01)
	assert.Less(t, playedWhenNamed, league.Battles()/4)
	assert.Equal(t, table(play(t, league, Options{})), table(results))
}

func TestControlRoundsCountForNothing(t *testing.T) {
	store, league := newStore(t), lettered(t, "", "abcd")
	earlier := league
	earlier.Teams = league.Teams[:3]
	play(t, earlier, Options{Store: store})

	var named []string
	results, err := league.Play(withSlowTeam(t, "d"), Options{Store: store, Jobs: 3, Slow: func(team SlowTeam) { named = append(named, team.Team.Name) }})
	require.NoError(t, err)
	assert.Equal(t, []string{"d"}, named)
	assert.Equal(t, league.Battles()-earlier.Battles(), results.Played)
	assert.Equal(t, table(play(t, league, Options{})), table(results))
	assert.Equal(t, league.Battles(), storedBattles(t, store))
}

func TestOtherWorkersPlayOnDuringAControlRound(t *testing.T) {
	store, league := newStore(t), lettered(t, "", "abcd")
	league.Rounds = 300
	earlier := league
	earlier.Teams = league.Teams[:3]
	play(t, earlier, Options{Store: store})

	finished := make(chan struct{})
	finish := sync.OnceFunc(func() { close(finished) })
	ctx := slow.WithFakeTimes(t.Context(), func(_, b string) time.Duration {
		if b == "d" {
			return 40 * time.Millisecond
		}
		select {
		case <-finished:
		case <-time.After(20 * time.Second):
			t.Error("the league has waited for a control round")
			finish()
		}
		return 200 * time.Microsecond
	})
	var named []string
	_, err := league.Play(ctx, Options{
		Store: store, Jobs: 2, Slow: func(team SlowTeam) { named = append(named, team.Team.Name) },
		Progress: func(played, total int64) {
			if played == total {
				finish()
			}
		},
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"d"}, named)
}

func TestALiveLeagueNamesEachVersionOfASlowTeamOnce(t *testing.T) {
	store, pool := newStore(t), lettered(t, Provisional, "abcde")
	a, b, c, d, e := pool.Teams[0], pool.Teams[1], pool.Teams[2], pool.Teams[3], pool.Teams[4]
	var named []Team
	live := Live{Show: func(*Results) {}, Slow: func(team SlowTeam) { named = append(named, team.Team) }}
	playWith := func(teams ...Team) []Team {
		league := pool
		league.Teams, named = slices.Clone(teams), nil
		_, err := store.Record(league)
		require.NoError(t, err)
		require.NoError(t, live.Play(withSlowTeam(t, "b"), store, league))
		return named
	}
	assert.Empty(t, playWith(c, b))
	assert.Equal(t, []Team{b}, playWith(c, b, d))
	assert.Empty(t, playWith(c, b, d, a))
	assert.Equal(t, []Team{renamed(e, "b")}, playWith(c, d, a, renamed(e, "b")))
}

func TestMilliseconds(t *testing.T) {
	for d, want := range map[time.Duration]string{38_640: "0.039", 5_004_000: "5", 9_960_000: "10", 12_400_000: "12", 1_234_000_000: "1200"} {
		assert.Equal(t, want, milliseconds(d))
	}
}
