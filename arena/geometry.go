package arena

import (
	"fmt"
	"slices"
)

// Point is a cell of the field, counted from 0 at the top left. The wall around
// the field has columns and rows of -1, and of the field's width and height.
type Point struct {
	Column int `json:"column"`
	Row    int `json:"row"`
}

// Facing is a direction on the field.
type Facing uint8

// The directions, clockwise. North is up.
const (
	North Facing = iota
	East
	South
	West
)

var facingNames = [...]string{"north", "east", "south", "west"}

// String returns "north", "east", "south" or "west".
func (f Facing) String() string { return facingNames[f&3] }

// MarshalText returns the same word as String.
func (f Facing) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText accepts the words that String returns.
func (f *Facing) UnmarshalText(text []byte) error {
	index := slices.Index(facingNames[:], string(text))
	if index < 0 {
		return fmt.Errorf("%.20q is not north, east, south or west", text)
	}
	*f = Facing(index)
	return nil
}

// Toward returns the point that lies a number of cells away in a direction.
func (p Point) Toward(direction Facing, cells int) Point {
	unit := units[direction&3]
	return Point{p.Column + cells*unit.Column, p.Row + cells*unit.Row}
}

var units = [4]Point{North: {0, -1}, East: {1, 0}, South: {0, 1}, West: {-1, 0}}

// turned returns the direction a number of quarter turns clockwise.
func (f Facing) turned(quarters int) Facing { return (f + Facing(quarters)) & 3 }

// sideOf returns the side number that a direction has for a robot facing f.
func (f Facing) sideOf(direction Facing) int16 { return int16((direction - f) & 3) }

// frame is a robot's own coordinates: y counts cells ahead, x cells to its right.
type frame struct {
	origin Point
	facing Facing
}

func (f frame) relative(p Point) (x, y int) {
	columns, rows := p.Column-f.origin.Column, p.Row-f.origin.Row
	ahead := units[f.facing&3]
	return rows*ahead.Column - columns*ahead.Row, columns*ahead.Column + rows*ahead.Row
}

func (f frame) absolute(x, y int) Point {
	return f.origin.Toward(f.facing, y).Toward(f.facing.turned(1), x)
}

func steps(a, b Point) int { return abs(a.Column-b.Column) + abs(a.Row-b.Row) }

func abs(n int) int { return max(n, -n) }
