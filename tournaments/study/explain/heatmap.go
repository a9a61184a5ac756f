package explain

import (
	"fmt"
	"math"
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments/study"
)

// levels is how many shades the style sheet has.
const levels = 8

// level returns the shade, from 1, of a count above 0. It goes by the square root,
// or a few large counts would leave all the others pale.
func level(count, largest int64) int {
	return int(math.Ceil(levels * math.Sqrt(float64(count)/float64(largest))))
}

// heatMap is the pictures of one map, in which a cell is a square of side 1.
type heatMap struct {
	Name          string
	Width, Height int
	Fixed         bool    // every battle had the same terrain
	Terrain       []layer // of a fixed map
	Pictures      []picture
}

type picture struct {
	Caption, Tint string
	Largest       int64
	Shades        []layer
}

// layer is all the cells that look alike, as one SVG path.
type layer struct{ Class, Path string }

// newHeatMap takes a nil field for a map that each seed generates anew.
func newHeatMap(m study.Map, field *arena.Field) heatMap {
	h := heatMap{Name: m.Name, Width: len(m.Stood[0]), Height: len(m.Stood), Fixed: field != nil, Pictures: []picture{
		newPicture("Where the robots stood", "calm", m.Stood), newPicture("Where they died", "harm", m.Died),
	}}
	if field != nil {
		h.Terrain = terrainOf(field)
	}
	return h
}

func newPicture(caption, tint string, counts [][]int64) picture {
	p := picture{Caption: caption, Tint: tint, Largest: slices.Max(slices.Concat(counts...))}
	var paths [levels + 1][]byte
	for row := range counts {
		for column, count := range counts[row] {
			if count > 0 {
				shade := level(count, p.Largest)
				paths[shade] = fmt.Appendf(paths[shade], "M%d %d%s", column, row, wholeCell)
			}
		}
	}
	for shade, path := range paths {
		if len(path) > 0 {
			p.Shades = append(p.Shades, layer{fmt.Sprint("l", shade), string(path)})
		}
	}
	return p
}

const wholeCell = "h1v1h-1z"

// shapes are drawn from a cell's top left corner. All but a wall leave some of the cell
// showing, since a robot can stand where they once were.
var shapes = [...]string{
	arena.Wall:    wholeCell,
	arena.Stone:   "m.2 .5a.3 .3 0 1 0 .6 0a.3 .3 0 1 0 -.6 0",
	arena.Box:     "m.25 .25h.5v.5h-.5z",
	arena.Reactor: "m.5 .1l.4 .4l-.4 .4l-.4 -.4z",
}

func terrainOf(field *arena.Field) []layer {
	var paths [len(shapes)][]byte
	for i, thing := range field.Cells {
		if thing != arena.Nothing {
			paths[thing] = fmt.Appendf(paths[thing], "M%d %d%s", i%field.Width, i/field.Width, shapes[thing])
		}
	}
	var layers []layer
	for thing, path := range paths {
		if len(path) > 0 {
			layers = append(layers, layer{arena.Thing(thing).String(), string(path)})
		}
	}
	return layers
}
