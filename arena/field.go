package arena

import (
	"fmt"
	"slices"
)

// Thing is what a cell holds, by the type number that robots see.
type Thing uint8

// The things.
const (
	Nothing Thing = iota
	Wall
	Stone
	Box
	Reactor
	Missile
	Robot
	Friend // a robot of the viewer's side; only sensors tell it from Robot
)

// String returns the thing's name in lower case.
func (t Thing) String() string {
	return [...]string{"nothing", "wall", "stone", "box", "reactor", "missile", "robot", "friend"}[t&7]
}

// Field is the ground that a battle starts on.
type Field struct {
	Width, Height int
	Cells         []Thing // row by row; Nothing, Wall, Stone, Box or Reactor
	Starts        []Start // robot n takes Starts[n-1]
}

// Start is where a robot begins.
type Start struct {
	Point
	Facing Facing
}

// At returns what the field holds at a point: Wall, for any point outside it.
func (f *Field) At(p Point) Thing {
	if !f.contains(p) {
		return Wall
	}
	return f.Cells[f.index(p)]
}

func (f *Field) contains(p Point) bool {
	return p.Column >= 0 && p.Column < f.Width && p.Row >= 0 && p.Row < f.Height
}

func (f *Field) set(p Point, thing Thing) { f.Cells[f.index(p)] = thing }
func (f *Field) index(p Point) int        { return p.Row*f.Width + p.Column }
func (f *Field) point(index int) Point    { return Point{index % f.Width, index / f.Width} }

// validate checks a field that is to hold this many robots.
func (f *Field) validate(robots int) error {
	if err := checkFieldSize(f.Width, f.Height); err != nil {
		return err
	}
	if len(f.Cells) != f.Width*f.Height || slices.Max(f.Cells) > Reactor {
		return fmt.Errorf("the field needs %d cells of nothing, wall, stone, box or reactor", f.Width*f.Height)
	}
	if len(f.Starts) < robots {
		return fmt.Errorf("the map has starts for only %d of the %d robots", len(f.Starts), robots)
	}
	for i, start := range f.Starts[:robots] {
		if err := f.checkStart(start); err != nil {
			return err
		}
		for _, earlier := range f.Starts[:i] {
			if earlier.Point == start.Point {
				return fmt.Errorf("two robots start at %d %d", start.Column, start.Row)
			}
		}
	}
	return nil
}

func (f *Field) checkStart(start Start) error {
	switch thing := f.At(start.Point); {
	case !f.contains(start.Point):
		return fmt.Errorf("start %d %d is outside the field, whose columns are 0..%d and rows 0..%d",
			start.Column, start.Row, f.Width-1, f.Height-1)
	case thing != Nothing:
		return fmt.Errorf("start %d %d is on a %v, not on an empty cell", start.Column, start.Row, thing)
	case start.Facing > West:
		return fmt.Errorf("start %d %d has no facing", start.Column, start.Row)
	}
	return nil
}

func checkFieldSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxFieldSide {
		return fmt.Errorf("a field of %dx%d is outside the limit of 1x1 to %[3]dx%[3]d", width, height, MaxFieldSide)
	}
	return nil
}
