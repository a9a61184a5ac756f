package arena_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

// benchmark plays the setups in turn in one battle. Like a tournament, it generates
// a field for every second battle.
func benchmark(b *testing.B, play func(*arena.Battle), setups ...arena.Setup) {
	var battle arena.Battle
	playOne := func(n int) {
		setup := setups[n/battlesTogether%len(setups)]
		setup.Seed = uint64(n / 2)
		if err := battle.Reset(setup); err != nil {
			require.NoError(b, err)
		}
		play(&battle)
	}
	for i := range setups {
		playOne(i * battlesTogether)
	}
	b.ReportAllocs()
	var turns int64
	for n := 0; b.Loop(); n++ {
		playOne(n)
		turns += battle.Turns()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(turns), "ns/turn")
}

// battlesTogether is how many battles one pair of teams plays before the next pair.
const battlesTogether = 20

// commandsPerTurn counts the free commands and the full ones.
func commandsPerTurn(b *testing.B, setups []arena.Setup) float64 {
	var commands, turns int64
	for seed := range 2100 {
		setup := setups[seed%len(setups)]
		setup.Seed = uint64(seed)
		battle := start(b, setup)
		battle.Listen(func(event arena.Event) {
			if event.Kind == arena.EventCommand {
				commands++
			}
		})
		battle.Run()
		turns += battle.Turns()
	}
	return float64(commands) / float64(turns)
}

// BenchmarkRun is also the load that the build's profile is taken from.
func BenchmarkRun(b *testing.B) {
	for _, league := range leagues {
		b.Run(league.name, func(b *testing.B) { benchmark(b, (*arena.Battle).Run, league.contests(b)...) })
	}
}

func BenchmarkStep(b *testing.B) {
	for _, league := range leagues {
		b.Run(league.name, func(b *testing.B) {
			setups := league.contests(b)
			benchmark(b, stepToEnd, setups...)
			b.ReportMetric(commandsPerTurn(b, setups), "commands/turn")
		})
	}
}

// BenchmarkWorst plays ten robots that repeat the dearest commands until the battle is drawn.
func BenchmarkWorst(b *testing.B) {
	var letters, everyOther string
	for i := range vm.MaxString {
		letters += string(rune('一' + 37*i))
		if i%2 == 1 {
			everyOther += "*" + string(rune('一'+37*i))
		}
	}
	// Each robot has its own program below, so no result can be used again.
	sayAndTest := func(phrase, pattern string) string {
		return fmt.Sprintf(`say "%s"; test "%s" : main`, phrase, pattern)
	}
	list := func(value string) string { return "{" + strings.Repeat(value+",", 31999) + value + "}" }
	for _, worst := range []struct{ name, commands string }{
		{"idle", "left"},
		{"letters", sayAndTest(letters, letters)},
		{"stars", sayAndTest(letters, everyOther+"*")},
		{"values", `say "` + strings.Repeat("&T", 127) + `"`},
		{"values-tested", sayAndTest(strings.Repeat("&T", 127), "*x*")},
		{"repetitive", sayAndTest(strings.Repeat("a", 255), "*"+strings.Repeat("a", 245)+"b*")},
		{"repetitive-pieces", sayAndTest(strings.Repeat("aaaaaaaab", 28), "*"+strings.Repeat("aaaaaaab*", 28))},
		{"fill", "def a[32000] = {1}"},
		{"fill-used", "def a[32000] = " + list("1") + "; a[R] = 3; def a[32000] = " + list("2") + "; shot a[510]"},
		{"full-stack", "again: call again"},
	} {
		b.Run(worst.name, func(b *testing.B) {
			setup := arena.Setup{Rules: arena.DefaultRules()}
			for range 10 {
				setup.Robots = append(setup.Robots, arena.Entrant{Program: compile(b, "robot \"Worst\"\nmain() {\n"+worst.commands+"\n}\n")})
			}
			benchmark(b, (*arena.Battle).Run, setup)
		})
	}
}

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
				benchmark(b, (*arena.Battle).Run, setup)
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
