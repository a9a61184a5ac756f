package lang_test

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
)

const movesHeader = "robot \"mover\"\nfront eye\nright gun\nback gun\nleft gun\n+rw1_moves.rwi\n"

// A scene is a small battle in which robot 1 makes one move of the built-in library.
type scene struct {
	// rows is a map, with its rows apart by spaces. The robot under test is ^ and faces
	// north. An enemy is e and a friend is f, and those face as othersFace says.
	rows       string
	othersFace arena.Facing
	others     string // the body of their main; they stand still if it is empty

	declarations string
	before       string // statements that are not timed
	move         string
	inHandler    bool // the move is made at the robot's first hit

	supplies *arena.Supplies
	rules    map[string]int
}

// ending is how a move left the robot. Its place is relative to its start.
type ending struct {
	Result       arena.Thing // or the 0 or 1 that dock gives
	Right, Ahead int
	Facing       arena.Facing
	Ticks        int
	Gain, Shots  int // Gain is the change in its energy
}

// source prints the tick, the move's result and the tick again. It tells the result with
// a switch, which adds no tick to the move.
func (s scene) source() string {
	move := s.move + "; print 0"
	if name, _, _ := strings.Cut(s.move, "("); name == "look_round" || name == "walk_to" || name == "dock" {
		move = "switch (" + s.move + ") { default: print -1"
		for result := range arena.Friend {
			move += fmt.Sprintf("; case %d: print %[1]d", result)
		}
		move += " }"
	}
	// PRINT leaves the registers as the look or the hit set them. In a handler, the first one
	// lets one more missile of a stream hit.
	body := fmt.Sprintf("{\n%s\nprint T\n%s\nprint T\nfor (;;) print 0\n}\n", s.before, move)
	if s.inHandler {
		return movesHeader + s.declarations + "\non hit hurt\nmain() { idle = 1 }\nhurt()" + body
	}
	return movesHeader + s.declarations + "\nmain()" + body
}

func (s scene) setup(t require.TestingT) arena.Setup {
	const idle = "idle = 1"
	robot := func(body string) arena.Entrant {
		return arena.Entrant{Program: compile(t, "robot \"other\"\nfront gun\nmain() { "+body+" }"), Team: "theirs"}
	}
	setup := arena.Setup{Rules: arena.DefaultRules()}
	setup.Robots = []arena.Entrant{{Program: compile(t, s.source()), Team: "ours", Supplies: s.supplies}}
	for name, value := range s.rules {
		require.NoError(t, setup.Rules.Set(name, value))
	}

	rows := strings.Fields(s.rows)
	starts := []string{""}
	for row, cells := range rows {
		for column, cell := range cells {
			switch cell {
			case '^':
				starts[0] = fmt.Sprintf("start %d %d north", column, row)
			case 'e', 'f':
				other := robot(cmp.Or(s.others, idle))
				if cell == 'f' {
					other.Team = "ours"
				}
				setup.Robots = append(setup.Robots, other)
				starts = append(starts, fmt.Sprintf("start %d %d %s", column, row, s.othersFace))
			}
		}
	}

	// An enemy behind a wall keeps the battle going, whatever happens in the scene.
	width := len(rows[0])
	setup.Robots = append(setup.Robots, robot(idle))
	starts = append(starts, fmt.Sprintf("start 0 %d north", len(rows)+1))
	rows = append(rows, strings.Repeat("#", width), strings.Repeat(".", width))

	ground := strings.NewReplacer("^", ".", "e", ".", "f", ".").Replace(strings.Join(rows, "\n"))
	field, err := arena.ParseMap("scene", ground+"\n"+strings.Join(starts, "\n"))
	require.NoError(t, err)
	setup.Field = field
	return setup
}

// play runs the scene until the move is over, which must happen without a fault.
func (s scene) play(t require.TestingT) ending {
	battle, err := arena.New(s.setup(t))
	require.NoError(t, err)
	start := battle.Robot(1)
	for len(battle.Robot(1).Printed) < 3 {
		require.False(t, battle.Over(), "%s did not return", s.move)
		battle.Step()
	}
	end := battle.Robot(1)
	require.Zero(t, end.Faults)
	const ticksOfPrinting = 2
	return ending{
		Result: arena.Thing(end.Printed[1]),
		Right:  end.Column - start.Column, Ahead: start.Row - end.Row, Facing: end.Facing,
		Ticks: int(end.Printed[2]-end.Printed[0]) - ticksOfPrinting,
		Gain:  end.Energy - start.Energy, Shots: end.Shots,
	}
}
