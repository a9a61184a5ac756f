package arena_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
)

// benchmark plays one seed after another in one battle, field generation included.
func benchmark(b *testing.B, setup arena.Setup, play func(*arena.Battle)) {
	battle := start(b, setup)
	play(battle)
	b.ReportAllocs()
	var turns int64
	for b.Loop() {
		setup.Seed++
		if err := battle.Reset(setup); err != nil {
			require.NoError(b, err)
		}
		play(battle)
		turns += battle.Turns()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(turns), "ns/turn")
}

func BenchmarkRun(b *testing.B)  { benchmark(b, contest(b, 0), (*arena.Battle).Run) }
func BenchmarkStep(b *testing.B) { benchmark(b, contest(b, 0), stepToEnd) }

// BenchmarkProcedures plays a robot in the 2.0 dialect, rich in calls and jump tables.
func BenchmarkProcedures(b *testing.B) { benchmark(b, champions(b), (*arena.Battle).Run) }

// BenchmarkScale plays the same robots at the usual size and at the limits.
func BenchmarkScale(b *testing.B) {
	type pair struct {
		name          string
		first, second arena.Entrant
	}
	pairs := []pair{{"teams", team(b, "dodger", 1)[0], team(b, "hunter", 1)[0]}}
	for thing := arena.Stone; thing <= arena.Friend; thing++ {
		// Half of its turns are RADAR, and it moves so that no answer repeats.
		scanner := arena.Entrant{Supplies: &arena.Supplies{Energy: 9999, Missiles: 9999}, Program: compile(b, fmt.Sprintf(`
			ROBOT "Scanner"
			BACK GUN
			START: RADAR %[1]d
			STEP
			RADAR %[1]d
			IF R > 200 : START
			RADAR %[1]d
			ACT BACK
			RADAR %[1]d
			LEFT
			END`, thing))}
		first, second := scanner, scanner
		first.Team, second.Team = "first", "second"
		pairs = append(pairs, pair{"radar-" + thing.String(), first, second})
	}
	for _, p := range pairs {
		for _, size := range []struct{ robots, width, height int }{{10, 24, 18}, {64, 256, 256}} {
			b.Run(fmt.Sprintf("%s/%d-on-%dx%d", p.name, size.robots, size.width, size.height), func(b *testing.B) {
				setup := arena.Setup{Rules: arena.DefaultRules(), Width: size.width, Height: size.height}
				setup.Rules.Deathmatch = true
				setup.Robots = slices.Repeat([]arena.Entrant{p.first, p.second}, size.robots/2)
				benchmark(b, setup, (*arena.Battle).Run)
			})
		}
	}
}

func BenchmarkReset(b *testing.B) {
	setup := contest(b, 0)
	battle := start(b, setup)
	b.ReportAllocs()
	for b.Loop() {
		setup.Seed++
		if err := battle.Reset(setup); err != nil {
			require.NoError(b, err)
		}
	}
}
