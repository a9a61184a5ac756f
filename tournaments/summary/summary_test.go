package summary_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/summary"
	"github.com/rw1g/rw1/vm"
)

// seed is the least that JavaScript cannot hold.
const seed = 1<<53 + 1

func team(t *testing.T, name, command string) tournaments.Team {
	program, _, err := lang.Compile(name, []byte("ROBOT \"r\"\nSTART: "+command+"\nEND\n"), lang.Options{})
	require.NoError(t, err)
	return tournaments.Team{Name: name, Robots: []*vm.Program{program}}
}

// assertJSON compares text, since assert.JSONEq would round the seed.
func assertJSON(t *testing.T, want string, value any) {
	got, err := json.Marshal(value)
	require.NoError(t, err)
	assert.Equal(t, want, string(got))
}

// A spender dies of its own RADAR at tick 5, and so loses to a sitter.
func TestLeague(t *testing.T) {
	league := tournaments.League{
		Teams:      []tournaments.Team{team(t, "spender", "RADAR 6"), team(t, "sitter", "LEFT")},
		Conditions: arena.Setup{Rules: arena.DefaultRules(), Seed: seed}, Rounds: 1,
	}
	results, err := league.Play(t.Context(), tournaments.Options{})
	require.NoError(t, err)
	assertJSON(t, `{"seed":9007199254740993,"seed_string":"9007199254740993","rounds":1,"battles":2,"complete":true,"played":2,`+
		`"robot_turns":20,"skipped":[],"standings":[`+
		`{"rank":1,"team":"sitter","points":6,"wins":2,"draws":0,"losses":0,"score":1,"score_low":0.167499,"score_high":1,"rating":1639.8},`+
		`{"rank":2,"team":"spender","points":0,"wins":0,"draws":0,"losses":2,"score":0,"score_low":0,"score_high":0.832501,"rating":1360.2}],`+
		`"cross_table":[[[0,0,0],[2,0,0]],[[0,0,2],[0,0,0]]]}`, summary.OfLeague(results))
}

func TestComparison(t *testing.T) {
	comparison := tournaments.Comparison{Old: tournaments.Team{Name: "a"}, New: tournaments.Team{Name: "b"}, Margin: 0.01}
	estimate := tournaments.Estimate{Value: 1.0 / 3, Low: 0.25, High: 0.5}
	finding := &tournaments.Finding{
		Verdict: tournaments.Better, Difference: estimate, Rounds: 2, Battles: 4, Turns: 9,
		Opponents: []tournaments.Contrast{{Opponent: "a", Difference: estimate}},
		Gains:     []tournaments.Swing{{Opponent: "a", Seed: seed, Old: 0.5, New: 1}},
	}
	const difference = `"difference":0.333333,"difference_low":0.25,"difference_high":0.5`
	assertJSON(t, `{"old":"a","new":"b","verdict":"better",`+difference+`,"margin":0.01,"identical":false,"rounds":2,"battles":4,"robot_turns":9,`+
		`"opponents":[{"opponent":"a","old":{"wins":0,"draws":0,"losses":0,"score":0.5},"new":{"wins":0,"draws":0,"losses":0,"score":0.5},`+difference+`}],`+
		`"seeds":[{"seed":9007199254740993,"seed_string":"9007199254740993","opponent":"a","old":0.5,"new":1,"command":"against a"}],`+
		`"seed":0,"seed_string":"0"}`,
		summary.OfComparison(comparison, finding, func(swing tournaments.Swing) string { return "against " + swing.Opponent }))
}

func TestOutcome(t *testing.T) {
	battle := tournaments.Battle{ID: "id", Teams: [2]tournaments.Team{{Name: "a"}, {Name: "b"}}, Seed: seed, Winner: 1, Ticks: 5}
	assertJSON(t, `{"id":"id","team":"b","opponent":"a","outcome":"loss","seed":9007199254740993,"seed_string":"9007199254740993",`+
		`"place":2,"ticks":5,"command":"again"}`, summary.OfBattle(tournaments.League{}, battle, 2, "again"))
	assert.Equal(t, summary.Win, summary.OfBattle(tournaments.League{}, battle, 1, "").Outcome)
	battle.Winner = 0
	assert.Equal(t, summary.Draw, summary.OfBattle(tournaments.League{}, battle, 1, "").Outcome)
}
