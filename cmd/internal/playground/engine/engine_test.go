package engine_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/cmd/internal/playground/contest"
	"github.com/rw1g/rw1/cmd/internal/playground/engine"
	"github.com/rw1g/rw1/tournaments/conditions"
)

const (
	sitter  = "ROBOT \"Sitter\"\nAUTHOR \"A\"\nSTART:\nLEFT\nEND\n"
	spender = "ROBOT \"Spender\"\nAUTHOR \"A\"\nSTART:\nRADAR 6\nEND\n" // it dies of its fifth radar
)

// teamOf takes names and texts.
func teamOf(files ...string) engine.Team {
	team := engine.Team{Name: "mine"}
	for i := 0; i < len(files); i += 2 {
		team.Files = append(team.Files, engine.File{Name: files[i], Text: files[i+1]})
	}
	return team
}

func matchOf(team, opponent engine.Team) engine.Match {
	return engine.Match{Team: team, Opponent: opponent, Map: engine.Map{Name: "generated"}, Seed: "1"}
}

func fight(t *testing.T, e *engine.Engine, match engine.Match) engine.Fight {
	t.Helper()
	fought, err := e.Fight(match)
	require.NoError(t, err)
	return fought
}

func catalogOf(t *testing.T, e *engine.Engine) engine.Catalog {
	t.Helper()
	catalog, err := e.Catalog(struct{}{})
	require.NoError(t, err)
	return catalog
}

func TestEverythingInTheCatalogPlays(t *testing.T) {
	var e engine.Engine
	catalog := catalogOf(t, &e)
	assert.Equal(t, "sparring", catalog.Opponents[0].Title)
	for _, opponent := range catalog.Opponents {
		files, err := e.Bundled(opponent.Name)
		require.NoError(t, err)
		copied := engine.Team{Name: "copy", Files: files}
		fought := fight(t, &e, matchOf(copied, engine.Team{Bundled: opponent.Name}))
		assert.Empty(t, fought.Problems, opponent.Name)
		assert.Empty(t, fought.Notes, opponent.Name)
	}
	for _, choice := range catalog.Maps {
		match := matchOf(catalog.Starter, teamOf("a.rw1", spender))
		match.Map.Name = choice.Name
		assert.Empty(t, fight(t, &e, match).Problems, choice.Name)
	}
}

func TestAFightHasTheCostsOfTheTeamsOwnLines(t *testing.T) {
	team := teamOf("a.rw1", "ROBOT \"A\"\nAUTHOR \"A\"\nSTART:\n+Spend.rwi\nEND\n", "spend.rwi", "RADAR 6\n", "team.txt", "a.rw1\na.rw1\n")
	match := matchOf(team, teamOf("b.rw1", sitter)) // with the same name and author
	match.Second = true
	battle := fight(t, new(engine.Engine), match).Battle
	require.NotNil(t, battle)
	assert.Equal(t, "lost", battle.Outcome)
	files := []string{"a.rw1", "spend.rwi"}
	assert.Equal(t, []engine.Robot{{Number: 2, Files: files}, {Number: 3, Files: files}}, battle.Robots)
	assert.Equal(t, engine.Source{Name: "spend.rwi", Lines: []engine.LineCost{{Line: 1, Commands: 1, Runs: 10, Ticks: 10, Energy: 10}}}, battle.Sources[1])
}

func TestAFightSaysWhatPreventsIt(t *testing.T) {
	for want, spoil := range map[string]func(*engine.Match){
		"a.rw1:4":                  func(m *engine.Match) { m.Team = teamOf("a.rw1", "ROBOT \"A\"\nSTART:\nSTEP\nSTEPP\nEND\n") },
		"the opponent cannot play": func(m *engine.Match) { m.Opponent = engine.Team{Bundled: "../../go.mod"} },
		"the seed must be":         func(m *engine.Match) { m.Seed = "-1" },
		`there is no map "moon"`:   func(m *engine.Match) { m.Map.Name = "moon" },
		"own.map:":                 func(m *engine.Match) { m.Map = engine.Map{Name: "own.map", Text: "?"} },
	} {
		match := matchOf(teamOf("a.rw1", sitter), teamOf("b.rw1", spender))
		spoil(&match)
		fought := fight(t, new(engine.Engine), match)
		assert.Nil(t, fought.Battle, want)
		require.Len(t, fought.Problems, 1, want)
		assert.Contains(t, fought.Problems[0].Text, want)
	}
}

func TestAContestGivesTheRulesAndTheDialect(t *testing.T) {
	setup := arena.Setup{Rules: arena.DefaultRules(), Width: 12, Height: 9}
	setup.Rules.Ticks = 77
	e := &engine.Engine{Contest: &contest.Contest{Intake: contest.Intake{Only199: true}, Fields: []contest.Field{{Conditions: conditions.Encode(setup)}}}}
	catalog := catalogOf(t, e)
	match := matchOf(catalog.Starter, teamOf("b.rw1", sitter))
	match.Map.Name = catalog.Maps[0].Name

	battle := fight(t, e, match).Battle
	require.NotNil(t, battle)
	recorded, err := replay.Decode(battle.Replay)
	require.NoError(t, err)
	played := recorded.Setup()
	width, height := played.Size()
	assert.Equal(t, []int{77, 12, 9}, []int{played.Rules.Ticks, width, height})

	match.Team = catalogOf(t, new(engine.Engine)).Starter
	assert.Contains(t, fight(t, e, match).Problems[0].Text, "1.99")
}

func TestAContestsIntakeHoldsForTheTeam(t *testing.T) {
	fields := []contest.Field{{Conditions: conditions.Encode(arena.Setup{Rules: arena.DefaultRules()})}}
	problems := func(intake contest.Intake, source string) []engine.Problem {
		e := &engine.Engine{Contest: &contest.Contest{Fields: fields, Intake: intake}}
		return fight(t, e, matchOf(teamOf("a.rw1", source), engine.Team{Bundled: "walker.rw1"})).Problems
	}
	const long = "robot \"A\"\nconst steps = 25000\nmain() { repeat (steps) step }\n"
	assert.Contains(t, problems(contest.Intake{}, long)[0].Text, "quota of 20000")
	assert.Empty(t, problems(contest.Intake{Commands: 30_000}, long))
	assert.Empty(t, problems(contest.Intake{Commands: 5, Defines: map[string]string{"steps": "2"}}, long))
	assert.Contains(t, problems(contest.Intake{Strict: true}, spender)[0].Text, "never read")
}

func TestCallTakesAndGivesJSON(t *testing.T) {
	var e engine.Engine
	answer, err := e.Call("bundled", []byte(`"walker.rw1"`))
	require.NoError(t, err)
	var files []engine.File
	require.NoError(t, json.Unmarshal(answer, &files))
	assert.Equal(t, "walker.rw1", files[0].Name)

	_, err = e.Call("erase", []byte("null"))
	assert.EqualError(t, err, `there is no method "erase"`)
}

func TestTheLanguageServerExchangesWholeMessages(t *testing.T) {
	answers := make(chan string, 1)
	server := new(engine.Engine).NewLanguageServer(func(message string) { answers <- message })
	defer server.Send(`{"jsonrpc":"2.0","method":"exit"}`)
	server.Send(`{"jsonrpc":"2.0","id":"é","method":"initialize","params":{"capabilities":{}}}`)
	var answer struct {
		ID     string
		Result struct{ Capabilities struct{ HoverProvider bool } }
	}
	require.NoError(t, json.Unmarshal([]byte(<-answers), &answer))
	assert.Equal(t, "é", answer.ID)
	assert.True(t, answer.Result.Capabilities.HoverProvider)
}
