package arena

import (
	"fmt"
	"slices"

	"github.com/rw1g/rw1/vm"
)

// Terrain is a kind of field that a seed can generate.
type Terrain uint8

// The terrains. Their numbers never change.
const (
	Scattered Terrain = iota // open ground with stones, boxes and reactors
	Maze                     // corridors between walls, with boxes and reactors
)

// The size of a Scattered field, unless a Setup gives another.
const (
	defaultWidth  = 24
	defaultHeight = 18
)

const (
	cellsPerStone   = 10
	cellsPerBox     = 54
	cellsPerReactor = 108
	startSpacing    = 4

	// fieldStream keeps a field's draws apart from the robots' R. It is "FIELD".
	fieldStream = 0x4649454C44
)

// generator makes fields, reusing its memory from one to the next. The order of
// its draws is published in docs/rules.md and never changes.
type generator struct {
	field   Field
	key     fieldKey // of field, which is kept as a cache of one
	counter uint64
	pool    []uint16 // cells to draw from, by index into field.Cells
	regions regionFinder
}

// fieldKey is all that a generated field depends on.
type fieldKey struct {
	seed                  uint64
	terrain               Terrain
	width, height, robots int
}

// draw returns a number below n. Scaling the top half of the hash avoids a
// division, and its bias is below one part in 65536.
func (g *generator) draw(n int) int {
	hash := vm.Mix(g.counter)
	g.counter++
	return int(hash >> 32 * uint64(n) >> 32)
}

// take draws one of pool[taken:] and swaps it into pool[taken].
func (g *generator) take(taken int) int {
	chosen := taken + g.draw(len(g.pool)-taken)
	g.pool[taken], g.pool[chosen] = g.pool[chosen], g.pool[taken]
	return int(g.pool[taken])
}

// generate makes the field of a valid setup, unless it has just done so: a
// tournament plays each field twice running.
func (g *generator) generate(setup *Setup) error {
	width, height := setup.Size()
	wanted := fieldKey{setup.Seed, setup.Terrain, width, height, len(setup.Robots)}
	if g.key == wanted {
		return nil
	}
	g.key = fieldKey{}
	g.counter = vm.Mix(vm.Mix(setup.Seed) ^ fieldStream)
	g.field = Field{Width: width, Height: height, Cells: zeroed(g.field.Cells, width*height), Starts: g.field.Starts[:0]}
	if setup.Terrain == Maze {
		g.carveMaze()
		g.placeMazeSupplies()
	} else {
		g.scatterAll()
		g.pool = g.regions.appendLargest(g.pool[:0], &g.field)
	}
	if len(g.pool) < len(setup.Robots) {
		return fmt.Errorf("a field of %dx%d has room for only %d of the %d robots with seed %d",
			width, height, len(g.pool), len(setup.Robots), setup.Seed)
	}
	g.placeStarts(len(setup.Robots))
	g.key = wanted
	return nil
}

func (g *generator) scatterAll() {
	g.pool = zeroed(g.pool, len(g.field.Cells))
	for i := range g.pool {
		g.pool[i] = uint16(i)
	}
	taken := g.scatter(0, Stone, cellsPerStone)
	taken = g.scatter(taken, Box, cellsPerBox)
	g.scatter(taken, Reactor, cellsPerReactor)
}

// scatter puts a thing in cells drawn from pool[taken:], one for every cellsEach
// of the field, and returns how much of the pool is then taken.
func (g *generator) scatter(taken int, thing Thing, cellsEach int) int {
	end := min(taken+len(g.field.Cells)/cellsEach, len(g.pool))
	for ; taken < end; taken++ {
		g.field.Cells[g.take(taken)] = thing
	}
	return end
}

// placeStarts draws cells of the pool and passes over those too near an earlier
// start. When none is left, it uses those in the order they were drawn.
func (g *generator) placeStarts(robots int) {
	field := &g.field
	place := func(p Point, spacing int) {
		tooNear := func(s Start) bool { return steps(s.Point, p) < spacing }
		if !slices.ContainsFunc(field.Starts, tooNear) {
			field.Starts = append(field.Starts, Start{p, Facing(g.draw(4))})
		}
	}
	for i := 0; i < len(g.pool) && len(field.Starts) < robots; i++ {
		place(field.point(g.take(i)), startSpacing)
	}
	for i := 0; len(field.Starts) < robots; i++ {
		place(field.point(int(g.pool[i])), 1)
	}
}

// zeroed returns n zero elements, in the memory of s if it is large enough.
func zeroed[Element any](s []Element, n int) []Element {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
