package paint

import (
	"image"
	"math"
)

// Scale is the number of pixels to a point. Sizes are given in points, so that
// they look the same on any screen.
type Scale float64

// Px converts points to pixels.
func (s Scale) Px(points float64) int { return int(math.Round(points * float64(s))) }

// Pen paints on a canvas.
type Pen struct {
	Canvas
	Scale
	*Kit
}

// Within returns a pen that paints only inside an area.
func (p Pen) Within(area image.Rectangle) Pen {
	p.Canvas = p.Clip(area)
	return p
}

// Kit keeps the glyphs, shapes and scaled sprites that pens have made. The zero
// Kit is ready. It is not safe for concurrent use.
type Kit struct {
	typefaces [styleCount]typeface
	glyphs    cache[glyphKey]
	shapes    cache[shapeKey]
	sprites   cache[spriteKey]
}

// cacheBudget is the bytes that one cache may hold. Resizing a window would
// otherwise leave pictures of every size behind.
const cacheBudget = 32 << 20

type cache[Key comparable] struct {
	pictures map[Key]*image.RGBA
	size     int
}

func (c *cache[Key]) get(key Key, draw func() *image.RGBA) *image.RGBA {
	picture, known := c.pictures[key]
	if !known {
		if c.pictures == nil || c.size > cacheBudget {
			c.pictures, c.size = map[Key]*image.RGBA{}, 0
		}
		picture = draw()
		c.pictures[key], c.size = picture, c.size+len(picture.Pix)
	}
	return picture
}
