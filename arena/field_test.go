package arena_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/rw1g/rw1/arena"
)

func generate(t require.TestingT, terrain arena.Terrain, width, height int, seed uint64, robots int) (*arena.Field, error) {
	idle := arena.Entrant{Program: compile(t, "ROBOT \"Idle\"\nSTART:\nEND")}
	setup := arena.Setup{
		Rules: arena.DefaultRules(), Seed: seed, Terrain: terrain, Width: width, Height: height,
		Robots: slices.Repeat([]arena.Entrant{idle}, robots),
	}
	return setup.StartingField()
}

func count(field *arena.Field, wanted arena.Thing) int {
	return len(slices.DeleteFunc(slices.Clone(field.Cells), func(thing arena.Thing) bool { return thing != wanted }))
}

// reach returns the cells that can be walked to from a point, over these things.
func reach(field *arena.Field, from arena.Point, over ...arena.Thing) map[arena.Point]bool {
	seen := map[arena.Point]bool{from: true}
	for queue := []arena.Point{from}; len(queue) > 0; queue = queue[1:] {
		for direction := range arena.West + 1 {
			if next := queue[0].Toward(direction, 1); !seen[next] && slices.Contains(over, field.At(next)) {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return seen
}

func TestScatteredFields(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Narrow fields fall into many regions, and wide ones span several words.
		size := rapid.SampledFrom([][2]int{{24, 18}, {1, 90}, {200, 1}, {140, 2}, {3, 60}, {64, 3}, {65, 9}, {5, 5}}).Draw(t, "size")
		seed, cells := rapid.Uint64().Draw(t, "seed"), size[0]*size[1]
		field, err := generate(t, arena.Scattered, size[0], size[1], seed, 4)
		require.NoError(t, err)
		require.Equal(t, []int{cells / 10, cells / 54, cells / 108},
			[]int{count(field, arena.Stone), count(field, arena.Box), count(field, arena.Reactor)})

		home, seen := reach(field, field.Starts[0].Point, arena.Nothing), map[arena.Point]bool{}
		for i := range field.Cells {
			if p := (arena.Point{Column: i % size[0], Row: i / size[0]}); field.At(p) == arena.Nothing && !seen[p] {
				region := reach(field, p, arena.Nothing)
				require.LessOrEqual(t, len(region), len(home))
				for member := range region {
					seen[member] = true
				}
			}
		}

		most := min(len(home), arena.MaxRobots)
		full, err := generate(t, arena.Scattered, size[0], size[1], seed, most)
		require.NoError(t, err)
		require.Equal(t, field.Cells, full.Cells)
		require.Equal(t, field.Starts, full.Starts[:4])
		for _, start := range full.Starts {
			require.True(t, home[start.Point])
			home[start.Point] = false
		}
		if most < arena.MaxRobots {
			_, err = generate(t, arena.Scattered, size[0], size[1], seed, most+1)
			require.ErrorContains(t, err, fmt.Sprintf("has room for only %d of", most))
		}
	})
}

func TestStartsAreApartWhileThereIsRoom(t *testing.T) {
	for seed := range uint64(100) {
		field, err := generate(t, arena.Scattered, 0, 0, seed, 20)
		require.NoError(t, err)
		for i, a := range field.Starts {
			for _, b := range field.Starts[:i] {
				columns, rows := a.Column-b.Column, a.Row-b.Row
				require.GreaterOrEqual(t, max(columns, -columns)+max(rows, -rows), 4)
			}
		}
	}
}

func TestEverythingInAMazeCanBeReached(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(3, 60).Draw(t, "width"), rapid.IntRange(3, 60).Draw(t, "height")
		field, err := generate(t, arena.Maze, width, height, rapid.Uint64().Draw(t, "seed"), 5)
		require.NoError(t, err)
		require.Equal(t, width*height/54, count(field, arena.Box))
		require.Len(t, reach(field, field.Starts[0].Point, arena.Nothing, arena.Box), count(field, arena.Nothing)+count(field, arena.Box))
	})
}

// A failure here means that old seeds give other fields. The values never change.
func TestGoldenFields(t *testing.T) {
	for _, golden := range []struct {
		terrain       arena.Terrain
		width, height int
		want          string
	}{
		{arena.Scattered, 0, 0, "831b5f95626a9968"},
		{arena.Scattered, 7, 4, "d1da0526b4ce0f12"},
		{arena.Scattered, 256, 256, "f673fcc517659588"},
		{arena.Maze, 0, 0, "4aba38fbc472e29a"},
		{arena.Maze, 40, 12, "06c33701fea351c1"},
	} {
		hash := sha256.New()
		for _, seed := range []uint64{0, 1, 2, 1999, 1<<64 - 1} {
			field, err := generate(t, golden.terrain, golden.width, golden.height, seed, 10)
			require.NoError(t, err)
			hash.Write([]byte(field.Map()))
		}
		assert.Equal(t, golden.want, fmt.Sprintf("%.8x", hash.Sum(nil)), "%+v", golden)
	}
}

func TestMapRoundTrip(t *testing.T) {
	field, err := generate(t, arena.Maze, 0, 0, 3, 10)
	require.NoError(t, err)
	parsed, err := arena.ParseMap("saved.map", field.Map())
	require.NoError(t, err)
	assert.Equal(t, field, parsed)
}

func TestMapsAsPeopleWriteThem(t *testing.T) {
	want := &arena.Field{
		Width: 4, Height: 2,
		Cells:  []arena.Thing{arena.Nothing, arena.Wall, arena.Stone, arena.Box, arena.Reactor, 0, 0, 0},
		Starts: []arena.Start{{Facing: arena.East}, {Point: arena.Point{Column: 3, Row: 1}, Facing: arena.North}},
	}
	for _, text := range []string{
		"% RW1 map, version 1\n.#ob\nr...\n\nstart 0 0 east\nstart 3 1 north\n",
		"\n  .#OB  % a row\r\n\n\tR…\r\nSTART\t0  0\u00a0East\r\nStart 3 1 NORTH % last",
	} {
		got, err := arena.ParseMap("m", text)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestBadMaps(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "m:1: the map has no rows",
		"% RW1 map, version 2\n.":           "m:1: the map has format version 2",
		"..\n...":                           "m:2: this row has 3 cells, and those above have 2",
		"..\n.о":                            `m:2: column 1 holds '\u043e'`,
		"start 0 0 north":                   "m:1: a start comes before any row",
		"..\nstart 0 0 north\n..":           "m:3: want another start line",
		"..\nstart 0 0":                     "m:2: want start COLUMN ROW FACING",
		"..\nstart x 0 north":               "with whole numbers",
		"..\nstart 0 0 up":                  `m:2: "up" is not north, east, south or west`,
		"..\nstart 2 0 east":                "m:2: start 2 0 is outside the field",
		".b\nstart 1 0 east":                "m:2: start 1 0 is on a box",
		".\nstart 0 0 east\nstart 0 0 west": "m:3: start 0 0 is on an earlier start",
		strings.Repeat(".", 257):            "m:1: the row is over the limit of 256 columns",
		strings.Repeat(".\n", 257):          "m:257: the map is over the limit of 256 rows",
	} {
		_, err := arena.ParseMap("m", text)
		assert.ErrorContains(t, err, want)
	}
	_, err := arena.ParseMap("m", strings.Repeat(strings.Repeat(".", 256)+"\n", 256))
	assert.NoError(t, err)
}

func FuzzParseMap(f *testing.F) {
	f.Add("% RW1 map, version 1\n.#ob.\nr....\n\nstart 0 0 east\nstart 3 1 north\n")
	f.Add("…b\n.r..\nSTART 0 0 South\nstart 2 1 west % x")
	robots := slices.Concat(team(f, "dodger", 1), team(f, "hunter", 1))
	f.Fuzz(func(t *testing.T, text string) {
		field, err := arena.ParseMap("m", text)
		if err != nil {
			return
		}
		again, err := arena.ParseMap("m", field.Map())
		require.NoError(t, err)
		require.Equal(t, field, again)
		if len(field.Starts) >= len(robots) {
			setup := arena.Setup{Rules: arena.DefaultRules(), Field: field, Robots: robots}
			setup.Rules.Ticks, setup.Rules.Deathmatch = 300, true
			plain, fast := start(t, setup), start(t, setup)
			stepToEnd(plain)
			fast.Run()
			require.Equal(t, plain.Hash(), fast.Hash())
		}
	})
}
