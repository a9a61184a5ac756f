package render

import (
	"image"
	"math"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// Spot is a place on the field, in cells from its top left corner.
type Spot struct{ X, Y float64 }

// Centre returns the middle of a cell.
func Centre(p arena.Point) Spot { return Spot{float64(p.Column) + 0.5, float64(p.Row) + 0.5} }

func (s Spot) toward(other Spot, share float64) Spot {
	return Spot{s.X + (other.X-s.X)*share, s.Y + (other.Y-s.Y)*share}
}

// away returns the spot at a distance, in a direction given in turns clockwise from north.
func (s Spot) away(turns, distance float64) Spot {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return Spot{s.X + sin*distance, s.Y - cos*distance}
}

// Distance returns how many cells apart two spots are.
func (s Spot) Distance(other Spot) float64 { return math.Hypot(other.X-s.X, other.Y-s.Y) }

// Camera places the field on a canvas.
type Camera struct {
	Origin image.Point // of the field's top left corner
	Cell   int         // pixels along the side of a cell
}

// FittingCell returns the size of cell at which a field fits an area, along with
// the inner half of the wall around it.
func FittingCell(area image.Point, width, height int) int {
	cell := max(min(area.X/(width+1), area.Y/(height+1)), 1)
	// A whole multiple of the art is sharpest, and worth a slightly smaller field.
	if whole := cell / paint.Tile * paint.Tile; whole*100 >= cell*88 {
		return whole
	}
	return cell
}

// CentredCamera returns the camera that shows a spot in the middle of an area.
func CentredCamera(area image.Rectangle, at Spot, cell int) Camera {
	return Camera{Origin: paint.Middle(area).Sub(Camera{Cell: cell}.Pixel(at)), Cell: cell}
}

// Pixel returns where a spot is on the canvas.
func (c Camera) Pixel(s Spot) image.Point {
	const slack = 1e-6 // so that rounding errors do not make a still sprite jitter
	return c.Origin.Add(image.Pt(int(math.Floor(s.X*float64(c.Cell)+slack)), int(math.Floor(s.Y*float64(c.Cell)+slack))))
}

// Spot returns what part of the field a pixel shows.
func (c Camera) Spot(pixel image.Point) Spot {
	pixel = pixel.Sub(c.Origin)
	return Spot{float64(pixel.X) / float64(c.Cell), float64(pixel.Y) / float64(c.Cell)}
}

// area returns the pixels of a block of cells.
func (c Camera) area(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: cells.Min.Mul(c.Cell), Max: cells.Max.Mul(c.Cell)}.Add(c.Origin)
}

// cells returns a block of cells that covers an area.
func (c Camera) cells(area image.Rectangle) image.Rectangle {
	area = area.Sub(c.Origin)
	return image.Rectangle{Min: area.Min.Div(c.Cell), Max: area.Max.Div(c.Cell)}.Inset(-1)
}
