//go:build !wasm

package tournaments

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestBattlesComeByPairThenMapThenSeed(t *testing.T) {
	short, long := leagueOnMaps(t), leagueOnMaps(t)
	long.Rounds = maxHeldRounds / 2 / len(long.Maps) // so that two pairs are read at once, and a third alone
	long.Conditions.Rules.Ticks = 1
	for name, league := range map[string]League{"short pairs": short, "long pairs": long} {
		t.Run(name, func(t *testing.T) {
			if league.Rounds == long.Rounds && testing.Short() {
				t.Skip("many battles are slow under the race detector")
			}
			store := newStore(t)
			play(t, league, Options{Store: store})
			var want, got []string
			teams := league.sorted().Teams
			for i, a := range teams {
				for _, b := range teams[i+1:] {
					for n := range len(league.Maps) * league.Rounds {
						onMap, seed := n/league.Rounds, league.Conditions.Seed+uint64(n%league.Rounds)
						want = append(want, fmt.Sprintln(a.Name, b.Name, onMap, seed), fmt.Sprintln(b.Name, a.Name, onMap, seed))
					}
				}
			}
			for i, battle := range listBattles(t, store, league) {
				got = append(got, fmt.Sprintln(battle.Teams[0].Name, battle.Teams[1].Name, battle.Map, battle.Seed))
				if int64(i) < short.Battles() {
					_, err := battle.Replay()
					require.NoError(t, err)
				}
			}
			require.Equal(t, want, got)
		})
	}
}
