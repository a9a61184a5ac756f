// Package battletest makes battles for the tests of the packages that store and show them.
package battletest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

// Idler does nothing.
const Idler = "ROBOT \"Idler\"\nSTART:\nEND\n"

// Brawler does a little of everything that can be shown.
const Brawler = `ROBOT "Забияка"
AUTHOR "example"
COLOR D04060
FRONT GUN
RIGHT EYE
LEFT GUN
ON HIT OUCH
DEF seen[12]
START:
  IF R < 20 : CHAT
  ACT RIGHT
  seen[N] = seen[N] + 1
  IF N == 6 : FIGHT
  IF R < 60 : FIGHT
  IF R < 200 : TURN
  STEP
  STEP
  GOTO START
TURN:
  LEFT
  GOTO START
FIGHT:
  RIGHT
  CALL VOLLEY
  GOTO START
VOLLEY:
  ACT FRONT
  ACT FRONT
  volleys = volleys + 1
  RET
CHAT:
  SAY "Иду на вы!"
  PRINT volleys
  IF E < 4 : START
  RADAR 6
  SEND D 0
  RECV code
  SPY
  share = 100 / volleys    % a fault, until the first volley
  GOTO START
OUCH:
  STEP
  RET
END
`

// Compile compiles a robot of one file.
func Compile(t testing.TB, source string) *vm.Program {
	t.Helper()
	program, _, err := lang.Compile("robot.rw1", []byte(source), lang.Options{})
	require.NoError(t, err)
	return program
}

// Duel returns robots, each for itself, on the usual field.
func Duel(t testing.TB, ticks int, sources ...string) arena.Setup {
	t.Helper()
	setup := arena.Setup{Rules: arena.DefaultRules(), Seed: 1}
	setup.Rules.Ticks = ticks
	for _, source := range sources {
		setup.Robots = append(setup.Robots, arena.Entrant{Program: Compile(t, source)})
	}
	return setup
}

// Brawl returns five brawlers against five.
func Brawl(t testing.TB, ticks int) arena.Setup {
	t.Helper()
	setup := Duel(t, ticks)
	setup.Rules.Deathmatch = true
	setup.Width, setup.Height = 20, 14
	for _, team := range [...]string{"Красные", "Blues"} {
		program := Compile(t, Brawler)
		for range 5 {
			setup.Robots = append(setup.Robots, arena.Entrant{Program: program, Team: team})
		}
	}
	return setup
}

// Crowd returns the largest battle: the most robots, memory, field and ticks. Each
// robot runs the given commands over and over.
func Crowd(t testing.TB, commands string) arena.Setup {
	t.Helper()
	setup := Duel(t, arena.MaxTicks)
	setup.Width, setup.Height = arena.MaxFieldSide, arena.MaxFieldSide
	program := Compile(t, fmt.Sprintf("ROBOT %q\nDEF a[%d]\nSTART:\n%s\nEND\n", strings.Repeat("W", vm.MaxString), vm.MaxCells, commands))
	for range arena.MaxRobots {
		setup.Robots = append(setup.Robots, arena.Entrant{Program: program})
	}
	return setup
}

// Record records a battle.
func Record(t testing.TB, setup arena.Setup) *replay.Replay {
	t.Helper()
	recorded, err := replay.Record(setup)
	require.NoError(t, err)
	return recorded
}
