package playback_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/cmd/internal/page/playback"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments/conditions"
)

// duel returns a battle of one robot against two, on a seed that a JavaScript
// number cannot hold.
func duel(t *testing.T) arena.Setup {
	program, _, err := lang.Compile("walker.rw1", []byte("ROBOT \"Walker\"\nSTART:\nSTEP\nLEFT\nRADAR 6\nEND\n"), lang.Options{})
	require.NoError(t, err)
	rules := arena.DefaultRules()
	rules.Groups = true
	return arena.Setup{
		Rules: rules, Seed: 1<<53 + 1, Width: 21, Height: 11,
		Robots: []arena.Entrant{{Program: program, Team: "red"}, {Program: program, Team: "blue"}, {Program: program, Team: "blue"}},
	}
}

// requestFor returns the request that a league's site posts for a duel.
func requestFor(t *testing.T, setup arena.Setup) playback.Request {
	battle, err := arena.New(setup)
	require.NoError(t, err)
	battle.Run()
	conditionsJSON, err := json.Marshal(conditions.Encode(setup))
	require.NoError(t, err)
	programJSON, err := json.Marshal(setup.Robots[0].Program.Encode())
	require.NoError(t, err)
	message := fmt.Appendf(nil, `{"match": {"conditions": %s, "seed": "%d", "winner": %d, "ticks": %d, "teams": [
		{"name": "red", "programs": [%s], "robots": [0]}, {"name": "blue", "programs": [%[5]s], "robots": [0, 0]}]}}`,
		conditionsJSON, setup.Seed, battle.Winner(), battle.Tick(), programJSON)
	var request playback.Request
	require.NoError(t, json.Unmarshal(message, &request))
	return request
}

func encoded(t *testing.T, recorded *replay.Replay) []byte {
	file, err := recorded.Encode()
	require.NoError(t, err)
	return file
}

func TestAMatchIsRebuiltExactly(t *testing.T) {
	field, err := arena.ParseMap("small", "..b.\n.#.r\nstart 0 0 east\nstart 3 0 west\nstart 0 1 north\n")
	require.NoError(t, err)
	for name, change := range map[string]func(*arena.Setup){
		"an open field": func(*arena.Setup) {},
		"a maze":        func(s *arena.Setup) { s.Terrain = arena.Maze },
		"a map":         func(s *arena.Setup) { s.Field = field },
		"a rule":        func(s *arena.Setup) { s.Rules.Energy = 9 },
	} {
		t.Run(name, func(t *testing.T) {
			setup := duel(t)
			change(&setup)
			want, err := replay.Record(setup)
			require.NoError(t, err)
			request := requestFor(t, setup)
			got, err := request.Open()
			require.NoError(t, err)
			assert.Equal(t, encoded(t, want), encoded(t, got))
		})
	}
}

func TestABadMatchIsRefused(t *testing.T) {
	for message, spoil := range map[string]func(*playback.Match){
		"does not end as the league's results say": func(m *playback.Match) { m.Ticks++ },
		"conditions are damaged":                   func(m *playback.Match) { m.Conditions = "" },
		"a robot has no program":                   func(m *playback.Match) { m.Teams[1].Robots[1] = 1 },
	} {
		request := requestFor(t, duel(t))
		spoil(request.Match)
		_, err := request.Open()
		assert.ErrorContains(t, err, message)
	}
}
