package render

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/art"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// Participants is who fights in a battle, and how each is shown.
type Participants struct {
	Sides  []*Side
	Robots []*Robot // in order of number
}

// Side is one side of a battle.
type Side struct {
	Name    string
	Letter  string // empty if every robot fights alone
	Color   paint.Color
	Members []*Robot

	caption string // the name as it is painted
}

// Robot is how one robot is named and drawn. Its state is in the battle.
type Robot struct {
	Number int
	Tag    string // its side's letter and its number
	Side   *Side

	caption string // its name as it is painted
	sprites art.Robot
	full    arena.Supplies // what fills its bars
}

// Robot returns the robot with this number.
func (p *Participants) Robot(number int) *Robot { return p.Robots[number-1] }

// newParticipants takes a battle before its first tick.
func newParticipants(setup arena.Setup, battle *arena.Battle) Participants {
	var p Participants
	fonts := new(paint.Cache)
	for i, entrant := range setup.Robots {
		status := battle.Robot(i + 1)
		if status.Side > len(p.Sides) {
			p.Sides = append(p.Sides, newSide(status.Side, setup.Sides() < len(setup.Robots)))
		}
		side := p.Sides[status.Side-1]
		robot := &Robot{
			Number: status.Number, Tag: side.Letter + strconv.Itoa(status.Number), Side: side,
			caption: caption(fonts, status.Name, entrant.Program),
			sprites: art.NewRobot(&entrant.Program.Bytecode().Header, status.Side, side.Color),
			full: arena.Supplies{
				Energy:   max(status.Energy, setup.Rules.MaxEnergy),
				Missiles: max(status.Missiles, setup.Rules.MaxMissiles, 1),
			},
		}
		p.Robots = append(p.Robots, robot)
		side.Members = append(side.Members, robot)
		switch len(side.Members) {
		case 1:
			side.Name = cmp.Or(entrant.Team, status.Name)
			side.caption = cmp.Or(entrant.Team, robot.caption)
		case 2:
			side.Name = cmp.Or(entrant.Team, strings.TrimSpace(entrant.Program.Bytecode().Author))
			side.caption = side.Name
		}
	}
	return p
}

func newSide(number int, lettered bool) *Side {
	// The first two differ in lightness too, and stay apart for colour-blind eyes.
	colors := [...]paint.Color{
		0x4DB5FFFF, 0xFF8A3DFF, 0xB5E84AFF, 0xFF6FC8FF, 0xFFE14DFF, 0xB391FFFF, 0x3FE0C5FF, 0xE3E8F2FF,
	}
	side := &Side{Color: colors[(number-1)%len(colors)]}
	for ; lettered && number > 0; number = (number - 1) / 26 {
		side.Letter = string(rune('A'+(number-1)%26)) + side.Letter
	}
	return side
}
