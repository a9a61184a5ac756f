//go:build !wasm

package report_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/report"
	"github.com/rw1g/rw1/vm"
)

type roster struct {
	ID, Label, Name, Lineup string
	Programs                [][]byte
	Robots                  []int
}

// results has the round, place, winner, ticks and map of each battle, by the hash of the opponent's name.
type results map[string][][5]int

// parseScript reads the two arguments of a script's call. They are JSON but for
// a trailing comma, and the call that unpacks the second.
func parseScript(t *testing.T, script string) (described roster, listed results) {
	t.Helper()
	arguments := find(`^rw1Team\((.*)\)\);\n$`, script)
	require.Len(t, arguments, 1)
	text := "[" + strings.NewReplacer("site.unpack(", "", ",}", "}").Replace(arguments[0]) + "]"
	var packed map[string][][]int
	require.NoError(t, json.Unmarshal([]byte(text), &[]any{&described, &packed}))
	listed = results{}
	for opponent, maps := range packed {
		for onMap, numbers := range maps {
			for n := range slices.Chunk(numbers, 5) {
				listed[opponent] = append(listed[opponent], [5]int{n[0], 1, n[1], n[2], onMap}, [5]int{n[0], 2, n[3], n[4], onMap})
			}
		}
	}
	return described, listed
}

// pageLeague is what the page of battles is told of the league.
type pageLeague struct {
	Teams  map[string]struct{ Label, Script string }
	Maps   []struct{ Name, Conditions, Hash string }
	Player string
}

func leagueIn(t *testing.T, battlesPage string) (league pageLeague) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(find(`<script id="league".*?>(.*?)</script>`, battlesPage)[0]), &league))
	return league
}

func sourcesInScript(t *testing.T, pages *report.Pages, name string) (sources []string) {
	t.Helper()
	described, _ := parseScript(t, render(t, pages, teamFile(t, pages, name, ".js")))
	for _, file := range described.Programs {
		program, err := vm.Decode(file)
		require.NoError(t, err)
		sources = append(sources, program.Bytecode().Files[0].Text)
	}
	return sources
}

func TestScriptsHoldEachStoredBattleOnce(t *testing.T) {
	for name, shard := range map[string]tournaments.Shard{"whole": {}, "some pairs missing": {Index: 5, Count: 6}} {
		t.Run(name, func(t *testing.T) {
			league := smallLeague(t)
			league.Conditions.Seed = math.MaxUint64 - 1
			site := siteOfShard(t, league, shard)
			pages := pagesOf(t, site)

			want := map[string]results{"fast": {}, "mixed": {}, "sitter": {}, "slow": {}}
			for battle, err := range site.Store.Battles(league, "", "") {
				require.NoError(t, err)
				place, own, other := 1, battle.Teams[0].Name, battle.Teams[1].Name
				if other < own {
					place = 2
					own, other = other, own
				}
				id := hashOf(other)
				want[own][id] = append(want[own][id], [5]int{int(battle.Seed - league.Conditions.Seed), place, battle.Winner, battle.Ticks})
			}
			require.NotEmpty(t, want["mixed"])
			for team := range want {
				_, listed := parseScript(t, render(t, pages, teamFile(t, pages, team, ".js")))
				assert.Equal(t, want[team], listed, team)
			}
		})
	}
}

func TestAScriptHoldsItsTeamsPrograms(t *testing.T) {
	league := smallLeague(t)
	pages := pagesOf(t, siteOf(t, league))
	described, _ := parseScript(t, render(t, pages, teamFile(t, pages, "mixed", ".js")))
	// The lineup is in the addresses of battles, so its hash must not change.
	robots := league.Teams[3].Robots
	assert.Equal(t, roster{
		ID: teamID(t, pages, "mixed"), Label: "mixed", Name: "mixed", Lineup: "cc021c39d2",
		Programs: [][]byte{robots[0].Strip().Encode(), robots[1].Strip().Encode()}, Robots: []int{0, 1, 0},
	}, described)
}

func TestOpponentsWithOneHashHaveTheirOwnResults(t *testing.T) {
	require.Equal(t, hashOf("ann260302"), hashOf("bob767230"))
	sits := compile(t, "sitter.rw1", sitter)
	pages := pagesOf(t, siteOf(t, leagueOf(1, team("aaa", sits), team("ann260302", sits), team("bob767230", compile(t, "fast.rw1", fastSpender)))))
	_, listed := parseScript(t, render(t, pages, teamFile(t, pages, "aaa", ".js")))
	winners := map[string]int{}
	for opponent, battles := range listed {
		winners[opponent] = battles[0][2]
	}
	assert.Equal(t, map[string]int{teamID(t, pages, "ann260302"): 0, teamID(t, pages, "bob767230"): 1}, winners)
}
