package lang_test

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

func strictly(t testing.TB, name string) *vm.Program {
	name = path.Join("../robots", name)
	source, err := os.ReadFile(name)
	require.NoError(t, err)
	program, _, err := lang.Compile(name, source, lang.Options{Folder: os.DirFS(path.Dir(name)), Strict: true})
	require.NoError(t, err)
	return program
}

func TestBundledRobotsHaveNoWarnings(t *testing.T) {
	require.NoError(t, fs.WalkDir(os.DirFS("../robots"), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "testdata" {
			return fs.SkipDir
		}
		if path.Ext(name) == ".rw1" {
			assert.NotEmpty(t, strictly(t, name).Name())
		}
		return err
	}))
}

func TestBullsAndCows(t *testing.T) {
	setup := arena.Setup{Rules: arena.DefaultRules()}
	setup.Rules.Groups = true
	for _, name := range []string{"examples/codemaker.rw1", "examples/codebreaker.rw1"} {
		setup.Robots = append(setup.Robots, arena.Entrant{Program: strictly(t, name), Supplies: &arena.Supplies{Energy: 20}})
	}
	secrets := map[int16]bool{}
	for setup.Seed = range uint64(200) {
		battle, err := arena.New(setup)
		require.NoError(t, err)
		battle.Run()
		maker, breaker := battle.Robot(1), battle.Robot(2)
		require.Len(t, maker.Printed, 1)
		require.Equal(t, maker.Printed, breaker.Printed, "seed %d", setup.Seed)
		require.Equal(t, []int{2}, battle.Result().Winners)
		require.Zero(t, maker.Faults+breaker.Faults)
		secrets[maker.Printed[0]] = true
	}
	assert.Greater(t, len(secrets), 150)
}

func TestTheMappersMapIsTrue(t *testing.T) {
	const reach = 24
	mapper := strictly(t, "examples/mapper.rw1")
	setup := arena.Setup{Rules: arena.DefaultRules(), Robots: []arena.Entrant{{Program: mapper}, {Program: strictly(t, "examples/dummy.rw1")}}}
	for setup.Seed = range uint64(20) {
		battle, err := arena.New(setup)
		require.NoError(t, err)
		start := battle.Robot(1)
		battle.Run()
		require.Zero(t, battle.Robot(1).Faults)

		cells := battle.Machine(1).Array(slices.IndexFunc(mapper.Bytecode().Arrays, func(a vm.Array) bool { return a.Name == "map" }))
		found := 0
		for i := 0; i < len(cells); i += 2 {
			if cells[i] != 0 {
				right, ahead := i/2/(2*reach+1)-reach, reach-i/2%(2*reach+1)
				at := start.Toward(start.Facing, ahead).Toward((start.Facing+1)%4, right)
				require.Equal(t, battle.At(at).Thing, arena.Thing(cells[i]), "seed %d at %v", setup.Seed, at)
				found++
			}
		}
		assert.Greater(t, found, 25, "seed %d", setup.Seed)
	}
}
