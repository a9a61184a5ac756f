package arena_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

func requireSame(t require.TestingT, want, got *arena.Battle) {
	require.Equal(t, want.Result(), got.Result())
	require.Equal(t, want.Hash(), got.Hash())
	require.Equal(t, want.Turns(), got.Turns())
	// The hash leaves out the clock, and the machines of destroyed robots.
	for number := 1; number <= want.Robots(); number++ {
		require.Equal(t, want.Machine(number).Register(vm.T), got.Machine(number).Register(vm.T))
		require.Equal(t, want.Machine(number).AppendState(nil), got.Machine(number).AppendState(nil))
	}
}

func TestRunEqualsStep(t *testing.T) {
	// One battle serves every case, so that anything Reset leaves behind shows too.
	var fast arena.Battle
	rapid.Check(t, func(t *rapid.T) {
		for range 4 {
			setup := randomSetup(t)
			plain := start(t, setup)
			stepToEnd(plain)

			require.NoError(t, fast.Reset(setup))
			for range rapid.IntRange(0, 20).Draw(t, "ticks before Run") {
				fast.Step()
			}
			fast.Run()
			requireSame(t, plain, &fast)
		}
	})
}

func TestRunEqualsStepForRealTeams(t *testing.T) {
	for _, league := range leagues {
		setups := league.contests(t)
		for seed := range 84 {
			setup := setups[seed%len(setups)]
			setup.Seed = uint64(seed)
			plain, fast := start(t, setup), start(t, setup)
			stepToEnd(plain)
			fast.Run()
			requireSame(t, plain, fast)
		}
	}
}

func TestCompiledFilePlaysLikeSource(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := randomSetup(t)
		fromSource := start(t, setup)
		fromSource.Run()
		for i, entrant := range setup.Robots {
			program, err := vm.Decode(entrant.Program.Strip().Encode())
			require.NoError(t, err)
			setup.Robots[i].Program = program
		}
		fromFile := start(t, setup)
		fromFile.Run()
		requireSame(t, fromSource, fromFile)
	})
}

func TestCloneIsIndependent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original := start(t, randomSetup(t))
		for range rapid.IntRange(0, 100).Draw(t, "ticks") {
			original.Step()
		}
		clone, hash := original.Clone(), original.Hash()
		original.Run()
		require.Equal(t, hash, clone.Hash())
		clone.Run()
		requireSame(t, original, clone)
	})
}

func points(battle *arena.Battle) (all []arena.Point) {
	width, height := battle.Size()
	for i := range width * height {
		all = append(all, arena.Point{Column: i % width, Row: i / width})
	}
	return all
}

func TestOneThingToACell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		battle := start(t, randomSetup(t))
		all, turns := points(battle), int64(0)
		var lastTick, lastRobot int
		battle.Listen(func(event arena.Event) {
			if event.Kind == arena.EventCommand && (event.Tick != lastTick || event.Robot != lastRobot) {
				turns++
				lastTick, lastRobot = event.Tick, event.Robot
			}
		})
		for !battle.Over() {
			battle.Step()
			var onField, listed [arena.Friend]int
			for _, p := range all {
				onField[battle.At(p).Thing]++
			}
			for range battle.Missiles() {
				listed[arena.Missile]++
			}
			for number := 1; number <= battle.Robots(); number++ {
				if r := battle.Robot(number); r.Alive {
					listed[arena.Robot]++
					if battle.At(r.Point).Robot != number || r.Energy <= 0 {
						t.Fatalf("robot %d is not in its cell at tick %d", number, battle.Tick())
					}
				}
			}
			if !slices.Equal(listed[arena.Missile:], onField[arena.Missile:]) {
				t.Fatalf("tick %d: the field has %v, the lists have %v", battle.Tick(), onField, listed)
			}
		}
		require.Equal(t, turns, battle.Turns())
	})
}

// nearestByRulebook looks at every cell.
func nearestByRulebook(battle *arena.Battle, number int, wanted arena.Thing) (at arena.Point, found bool) {
	r := battle.Robot(number)
	var best []int
	for _, p := range points(battle) {
		cell := battle.At(p)
		if cell.Thing == arena.Robot && battle.Robot(cell.Robot).Side == r.Side {
			cell.Thing = arena.Friend
		}
		if cell.Thing != wanted || p == r.Point {
			continue
		}
		x, y := p.Column-r.Column, r.Row-p.Row
		for range r.Facing {
			x, y = -y, x
		}
		if key := []int{max(x, -x) + max(y, -y), -y, -x}; !found || slices.Compare(key, best) < 0 {
			best, at, found = key, p, true
		}
	}
	return at, found
}

// lopsided returns a setup's field with all but one corner swept clear, so that
// searches have far to go and missiles fly long.
func lopsided(t *testing.T, setup arena.Setup) *arena.Field {
	field, err := generate(t, arena.Scattered, setup.Width, setup.Height, setup.Seed, arena.MaxRobots)
	require.NoError(t, err)
	for i := range field.Cells {
		if 2*(i%field.Width) < field.Width || 3*(i/field.Width) < field.Height {
			field.Cells[i] = arena.Nothing
		}
	}
	return field
}

func TestRadarFindsTheNearest(t *testing.T) {
	program := compile(t, `ROBOT "Scanner"
		FRONT GUN
		START: kind = R MOD 6
		kind = kind + 2
		RADAR kind
		ACT FRONT
		IF R < 300 : TURN
		LEFT
		STEP
		TURN: RIGHT
		STEP
		END`)
	for i, size := range [][3]int{{24, 18, 10}, {130, 20, 64}, {9, 90, 20}, {70, 70, 14}, {256, 3, 30}, {120, 120, 3}} {
		setup := arena.Setup{Rules: arena.DefaultRules(), Seed: 5, Width: size[0], Height: size[1]}
		setup.Rules.Ticks, setup.Rules.Energy, setup.Rules.StoneHits, setup.Rules.Deathmatch, setup.Rules.Respawn = 200, 25, 1, true, 9
		if i%2 == 1 {
			setup.Field = lopsided(t, setup)
		}
		for i := range size[2] {
			setup.Robots = append(setup.Robots, arena.Entrant{Program: program, Team: string(rune('a' + i%3))})
		}
		battle, scans := start(t, setup), 0
		battle.Listen(func(event arena.Event) {
			if event.Kind != arena.EventRadar {
				return
			}
			scans++
			want, found := nearestByRulebook(battle, event.Robot, arena.Thing(battle.Machine(event.Robot).Variable(0)))
			require.Equal(t, found, event.Thing != arena.Nothing, "%v: %+v", size, event)
			if found {
				require.Equal(t, want, event.At, "%v: %+v", size, event)
			}
		})
		battle.Run()
		assert.Greater(t, scans, 10*size[2])
	}
}

var paths = map[string]func(*arena.Battle){"Run": (*arena.Battle).Run, "Step": stepToEnd}

func TestAReusedBattleAllocatesNothing(t *testing.T) {
	for name, play := range paths {
		for _, league := range leagues {
			setup := league.contests(t)[0]
			battle := start(t, setup)
			assert.Zero(t, testing.AllocsPerRun(20, func() {
				setup.Seed++
				if err := battle.Reset(setup); err != nil {
					t.Fatal(err)
				}
				play(battle)
			}), "%s on %s", name, league.name)
		}
	}
}

func TestNoTickAllocates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := randomSetup(t)
		for name, play := range paths {
			// AllocsPerRun plays once before it counts, which plans the turns. Each call gets a new battle.
			battles := []*arena.Battle{start(t, setup), start(t, setup), start(t, setup), start(t, setup)}
			require.Zero(t, testing.AllocsPerRun(len(battles)-1, func() {
				play(battles[0])
				battles = battles[1:]
			}), name)
		}
	})
}
