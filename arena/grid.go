package arena

import (
	"math/bits"
	"slices"
)

// place is an index into a grid.
type place int32

// cell is a Thing in its low byte, and above that what there is to know about
// it: a stone's hits left, a robot's index, or a missile's direction, owner and
// tick of firing. No two missiles of a battle have the same cell.
type cell uint32

func stoneCell(hitsLeft int) cell { return cell(Stone) | cell(hitsLeft)<<8 }
func robotCell(index int) cell    { return cell(Robot) | cell(index)<<8 }

func missileCell(direction Facing, owner, tick int) cell {
	return cell(Missile) | cell(direction)<<8 | cell(owner)<<10 | cell(tick)<<16
}

func (c cell) thing() Thing      { return Thing(c) }
func (c cell) hitsLeft() int     { return int(c >> 8) }
func (c cell) robot() int        { return int(c >> 8) }
func (c cell) direction() Facing { return Facing(c >> 8 & 3) }
func (c cell) owner() int        { return int(c >> 10 & (MaxRobots - 1)) }
func (c cell) firedAt() int      { return int(c >> 16) }

// grid is the field with a border of wall, so that nothing that moves or looks
// along it has to check for the edge.
type grid struct {
	cells         []cell
	width, height int
	strides       [4]place // to the next cell, by Facing

	bitmaps [Missile + 1]bitmap // by Thing; see nearestMissile for missiles
}

func (g *grid) reset(field *Field, stoneHits int) {
	g.width, g.height = field.Width, field.Height
	stride := g.width + 2
	g.strides = [4]place{North: place(-stride), East: 1, South: place(stride), West: -1}
	g.cells = zeroed(g.cells, stride*(g.height+2))
	for thing := Stone; thing <= Missile; thing++ {
		g.bitmaps[thing].reset(g.width, g.height)
	}
	for i := range stride {
		g.cells[i], g.cells[len(g.cells)-1-i] = cell(Wall), cell(Wall)
	}
	cellOf := [...]cell{Wall: cell(Wall), Stone: stoneCell(stoneHits), Box: cell(Box), Reactor: cell(Reactor)}
	for row := range g.height {
		first := g.place(Point{0, row})
		g.cells[first-1], g.cells[int(first)+g.width] = cell(Wall), cell(Wall)
		things := field.Cells[row*g.width:][:g.width]
		for left := 0; left < g.width; left += 64 {
			for word := occupied(things[left:min(left+64, g.width)]); word != 0; word &= word - 1 {
				column := left + bits.TrailingZeros64(word)
				thing := things[column]
				g.cells[int(first)+column] = cellOf[thing]
				if thing != Wall {
					g.bitmaps[thing].add(Point{column, row})
				}
			}
		}
	}
}

func (g *grid) clone() grid {
	c := *g
	c.cells = slices.Clone(g.cells)
	for thing := range g.bitmaps {
		c.bitmaps[thing] = g.bitmaps[thing].clone()
	}
	return c
}

// restore puts a box or reactor back in its empty place.
func (g *grid) restore(at place, thing Thing) {
	g.cells[at] = cell(thing)
	g.bitmaps[thing].add(g.point(at))
}

// remove empties the place of a stone, box or reactor.
func (g *grid) remove(at place) {
	g.bitmaps[g.cells[at].thing()].drop(g.point(at))
	g.cells[at] = cell(Nothing)
}

func (g *grid) place(p Point) place { return place((p.Row+1)*(g.width+2) + p.Column + 1) }

func (g *grid) point(at place) Point {
	stride := uint32(g.strides[South])
	return Point{int(uint32(at)%stride) - 1, int(uint32(at)/stride) - 1}
}

func (g *grid) next(at place, direction Facing) place { return at + g.strides[direction&3] }

func (g *grid) contains(p Point) bool {
	return p.Column >= 0 && p.Column < g.width && p.Row >= 0 && p.Row < g.height
}
