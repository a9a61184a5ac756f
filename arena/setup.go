package arena

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/rw1g/rw1/vm"
)

// Setup is all that decides a battle.
type Setup struct {
	Rules  Rules
	Seed   uint64
	Robots []Entrant

	// Field is the ground to fight on. If it is nil, the seed generates a
	// Terrain of Width by Height cells, or of its usual size if those are 0.
	Field         *Field
	Terrain       Terrain
	Width, Height int
}

// Entrant is a robot as it enters a battle.
type Entrant struct {
	Program *vm.Program

	// Team, unless empty, puts the robot on one side with the others of this
	// Team, whatever their AUTHOR. Any Team in a Setup implies Rules.Groups.
	Team string

	// Supplies, unless nil, replace those that the rules give.
	Supplies *Supplies
}

// Supplies are what a robot starts with.
type Supplies struct{ Energy, Missiles int }

// Validate reports a value that is out of range.
func (s Supplies) Validate() error {
	return cmp.Or(checkRange("energy", s.Energy, 1, MaxParameter), checkRange("missiles", s.Missiles, 0, MaxParameter))
}

// Sides returns how many sides the robots form.
func (s *Setup) Sides() int {
	sides := 0
	for i := range s.Robots {
		if s.firstAllyOf(i) == i {
			sides++
		}
	}
	return sides
}

// firstAllyOf returns the index of the first robot on the side of the robot at index i.
func (s *Setup) firstAllyOf(i int) int {
	if s.groups() {
		for j, earlier := range s.Robots[:i] {
			if earlier.sidesWith(s.Robots[i]) {
				return j
			}
		}
	}
	return i
}

func (s *Setup) groups() bool {
	for _, entrant := range s.Robots {
		if entrant.Team != "" {
			return true
		}
	}
	return s.Rules.Groups
}

func (e Entrant) sidesWith(other Entrant) bool {
	if e.Team != "" || other.Team != "" {
		return e.Team == other.Team
	}
	return e.author() != "" && strings.EqualFold(e.author(), other.author())
}

func (e Entrant) author() string { return strings.TrimSpace(e.Program.Bytecode().Author) }

func (s *Setup) validate() error {
	if err := cmp.Or(s.Rules.Validate(), checkRange("the number of robots", len(s.Robots), 1, MaxRobots)); err != nil {
		return err
	}
	for i, entrant := range s.Robots {
		if entrant.Program == nil {
			return fmt.Errorf("robot %d has no program", i+1)
		}
		if err := entrant.supplies(&s.Rules).Validate(); err != nil {
			return fmt.Errorf("robot %d: %w", i+1, err)
		}
	}
	if s.Field != nil {
		return s.Field.validate(len(s.Robots))
	}
	if s.Terrain > Maze {
		return fmt.Errorf("there is no terrain %d", s.Terrain)
	}
	return checkFieldSize(s.Size())
}

func (e Entrant) supplies(rules *Rules) Supplies {
	if e.Supplies != nil {
		return *e.Supplies
	}
	return Supplies{rules.Energy, rules.Missiles}
}

// StartingField returns the field that the battle begins on, given or generated,
// or the error that [New] would.
func (s *Setup) StartingField() (*Field, error) {
	return s.fieldFrom(new(generator))
}

func (s *Setup) fieldFrom(g *generator) (*Field, error) {
	if err := s.validate(); err != nil {
		return nil, err
	}
	if s.Field != nil {
		return s.Field, nil
	}
	if err := g.generate(s); err != nil {
		return nil, err
	}
	return &g.field, nil
}

// Size returns the width and height of the field, given or generated.
func (s *Setup) Size() (width, height int) {
	switch {
	case s.Field != nil:
		return s.Field.Width, s.Field.Height
	case s.Terrain == Maze:
		return cmp.Or(s.Width, defaultMazeWidth), cmp.Or(s.Height, defaultMazeHeight)
	}
	return cmp.Or(s.Width, defaultWidth), cmp.Or(s.Height, defaultHeight)
}
