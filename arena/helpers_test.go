package arena_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots"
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

// champions returns a contest between two teams of the bundled champion.
func champions(tb testing.TB) arena.Setup {
	folder, err := fs.Sub(robots.FS, "teams")
	require.NoError(tb, err)
	source, err := fs.ReadFile(folder, "champion.rw1")
	require.NoError(tb, err)
	program, _, err := lang.Compile("champion.rw1", source, lang.Options{Folder: folder})
	require.NoError(tb, err)
	setup := contest(tb, 0)
	for i := range setup.Robots {
		setup.Robots[i].Program = program
	}
	return setup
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
