package replay_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/replay"
)

func sample(t testing.TB, name string) *replay.Replay {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	recorded, err := replay.Decode(data)
	require.NoError(t, err)
	return recorded
}

func finish(t testing.TB, setup arena.Setup) *arena.Battle {
	t.Helper()
	battle, err := arena.New(setup)
	require.NoError(t, err)
	battle.Run()
	return battle
}

func roundTrip(t testing.TB, recorded *replay.Replay) *replay.Replay {
	t.Helper()
	data, err := recorded.Encode()
	require.NoError(t, err)
	decoded, err := replay.Decode(data)
	require.NoError(t, err)
	require.NoError(t, decoded.Verify())
	return decoded
}

// The samples were written by released code, and must never be recorded again.
func TestSamplesStillPlay(t *testing.T) {
	for name, want := range map[string]struct {
		ticks, winner int
		hash          uint64
	}{
		"v1-five-a-side.rw1r":   {10000, 0, 0x3aa1031d5f4e697d},
		"v1-map.rw1r":           {54, 1, 0x8f3465b49db75167},
		"v1-maze-stripped.rw1r": {700, 0, 0x431020e77993a781},
	} {
		t.Run(name, func(t *testing.T) {
			recorded := sample(t, name)
			require.NoError(t, recorded.Verify())
			battle := finish(t, recorded.Setup())
			assert.Equal(t, want.ticks, recorded.Ticks())
			assert.Equal(t, want.winner, battle.Winner())
			assert.Equal(t, want.hash, battle.Hash())
		})
	}
}

func TestSampleKeepsTeamsSuppliesAndSource(t *testing.T) {
	setup := sample(t, "v1-map.rw1r").Setup()
	assert.Equal(t, "Серые", setup.Robots[0].Team)
	assert.Equal(t, &arena.Supplies{Energy: 7, Missiles: 12}, setup.Robots[0].Supplies)
	assert.Equal(t, 2, setup.Rules.StoneHits)
	assert.Contains(t, setup.Robots[2].Program.Bytecode().Files[0].Text, `ROBOT "Hornet"`)
}

func TestFileKeepsTheWholeSetup(t *testing.T) {
	field, err := arena.ParseMap("map", "..b.\n.or.\nstart 0 0 east\nstart 3 1 west\n")
	require.NoError(t, err)
	for name, change := range map[string]func(*arena.Setup){
		"size":     func(s *arena.Setup) { s.Width, s.Height = 256, 3 },
		"maze":     func(s *arena.Setup) { s.Terrain, s.Width, s.Height = arena.Maze, 9, 7 },
		"map":      func(s *arena.Setup) { s.Field, s.Width, s.Height = field, 0, 0 },
		"seed":     func(s *arena.Setup) { s.Seed = 1<<64 - 1 },
		"switches": func(s *arena.Setup) { s.Rules.Groups, s.Rules.Deathmatch, s.Robots[1].Team = true, true, "\x00é" },
		"supplies": func(s *arena.Setup) { s.Robots[1].Supplies = &arena.Supplies{Energy: 9999} },
		"parameters": func(s *arena.Setup) {
			for i, parameter := range s.Rules.Parameters() {
				require.NoError(t, s.Rules.Set(parameter.Name, 100+i))
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			want := battletest.Duel(t, 1000, battletest.Brawler, battletest.Idler)
			want.Width, want.Height = 8, 8
			change(&want)
			got := roundTrip(t, battletest.Record(t, want)).Setup()
			for i := range got.Robots {
				assert.Equal(t, want.Robots[i].Program.Encode(), got.Robots[i].Program.Encode())
				got.Robots[i].Program = want.Robots[i].Program
			}
			assert.Equal(t, want, got)
		})
	}
}

func TestStripLeavesTheBattle(t *testing.T) {
	recorded := battletest.Record(t, battletest.Brawl(t, 600))
	stripped := roundTrip(t, recorded.Strip())
	assert.Equal(t, finish(t, recorded.Setup()).Result(), finish(t, stripped.Setup()).Result())
	assert.Empty(t, stripped.Setup().Robots[9].Program.Bytecode().Files[0].Text)
	assert.Equal(t, battletest.Brawler, recorded.Setup().Robots[9].Program.Bytecode().Files[0].Text)
}

func TestFiveASideIsSmall(t *testing.T) {
	data, err := battletest.Record(t, sample(t, "v1-five-a-side.rw1r").Setup()).Encode()
	require.NoError(t, err)
	assert.Less(t, len(data), 20_000)
}
