package arena_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

func compile(t require.TestingT, source string) *vm.Program {
	program, _, err := lang.Compile("test.rw1", []byte(source), lang.Options{})
	require.NoError(t, err, source)
	return program
}

// team returns copies of a robot in testdata/robots.
func team(tb testing.TB, name string, size int) []arena.Entrant {
	source, err := os.ReadFile(filepath.Join("testdata", "robots", name+".rw1"))
	require.NoError(tb, err)
	return slices.Repeat([]arena.Entrant{{Program: compile(tb, string(source)), Team: name}}, size)
}

// contest returns a team battle as tournaments play it.
func contest(tb testing.TB, seed uint64) arena.Setup {
	setup := arena.Setup{Rules: arena.DefaultRules(), Seed: seed, Robots: slices.Concat(team(tb, "dodger", 5), team(tb, "hunter", 5))}
	setup.Rules.Deathmatch = true
	return setup
}

// league is a folder of robots, each of which plays as a team of five.
type league struct {
	name, folder string
	robots       []string
}

// leagues are the ways in which robots are really written: with tables of labels,
// with switch and the built-in moves, and in 1.99.
var leagues = []league{
	{"bundled", "../robots/teams", []string{
		"champion", "owl", "ant", "deaf-ant", "jackal", "raider", "sentry", "wasp", "mole",
		"veteran", "hare", "hedgehog", "meerkat", "wolf", "hornet",
	}},
	{"released", "../robots/testdata/9b8b232", []string{"champion", "raider", "sentry", "ant"}},
	{"strong", "../robots/teams", []string{"champion", "owl", "ant", "jackal"}},
	{"classic", "../robots/teams", []string{"wolf", "hornet", "../../arena/testdata/robots/hunter"}},
	{"simple", "testdata/robots", []string{"dodger", "hunter"}},
}

// contests returns a battle for each two teams of the league.
func (l league) contests(tb testing.TB) (setups []arena.Setup) {
	var teams [][]arena.Entrant
	for _, name := range l.robots {
		source, err := os.ReadFile(filepath.Join(l.folder, name+".rw1"))
		require.NoError(tb, err)
		program, _, err := lang.Compile(filepath.Base(name)+".rw1", source, lang.Options{Folder: os.DirFS(l.folder)})
		require.NoError(tb, err)
		team := slices.Repeat([]arena.Entrant{{Program: program, Team: name}}, 5)
		for _, other := range teams {
			setup := arena.Setup{Rules: arena.DefaultRules(), Robots: slices.Concat(other, team)}
			setup.Rules.Deathmatch = true
			setups = append(setups, setup)
		}
		teams = append(teams, team)
	}
	return setups
}

func start(t require.TestingT, setup arena.Setup) *arena.Battle {
	battle, err := arena.New(setup)
	require.NoError(t, err)
	return battle
}

func stepToEnd(battle *arena.Battle) {
	for !battle.Over() {
		battle.Step()
	}
}
