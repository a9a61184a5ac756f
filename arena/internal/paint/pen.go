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
	*Cache
}

// Within returns a pen that paints only inside an area.
func (p Pen) Within(area image.Rectangle) Pen {
	p.Canvas = p.Clip(area)
	return p
}

// Cache keeps the glyphs, shapes and scaled sprites that pens have made. The zero
// Cache is ready. It is not safe for concurrent use.
type Cache struct {
	typefaces [styleCount]*typeface
	glyphs    pictureCache[glyphKey]
	shapes    pictureCache[shapeKey]
	sprites   pictureCache[spriteKey]
}

// cacheBudget is the bytes that one cache may hold. Resizing a window would
// otherwise leave pictures of every size behind.
const cacheBudget = 32 << 20

type pictureCache[Key comparable] struct {
	pictures map[Key]*image.RGBA
	size     int
}

func (c *pictureCache[Key]) get(key Key, draw func() *image.RGBA) *image.RGBA {
	picture, known := c.pictures[key]
	if !known {
		if c.pictures == nil || c.size > cacheBudget {
			c.pictures, c.size = map[Key]*image.RGBA{}, 0
		}
		picture = draw()
		c.pictures[key] = picture
		c.size += len(picture.Pix)
	}
	return picture
}
