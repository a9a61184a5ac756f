package paint

import (
	"image"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

type glyphKey struct {
	font   Font
	letter letter
	offset fixed.Int26_6
}

// glyph returns the picture of a letter, with its origin on the baseline.
func (c *Cache) glyph(key glyphKey) *image.RGBA {
	if key.letter.outline == nil {
		key.offset = 0 // its digits keep to whole pixels
		return c.glyphs.get(key, func() *image.RGBA { return newCodePoint(key.font, key.letter.char).picture() })
	}
	return c.glyphs.get(key, func() *image.RGBA {
		picture := rasterise(c.typeface(key.font.Style).segments(key))
		// Thin light strokes on a dark background look fainter than their coverage.
		for i, coverage := range picture.Pix {
			picture.Pix[i] = coverage + times(coverage, ^coverage)/2
		}
		return picture
	})
}

// segments returns a letter's shape in pixels, valid until the typeface is next used.
// The fallback font is proportional, so for Mono its letters are centred in their
// column, and narrowed if they are too wide for it.
func (t *typeface) segments(key glyphKey) sfnt.Segments {
	outline, size := key.letter.outline, fixed.Int26_6(key.font.Size)
	segments := must(outline.font.LoadGlyph(&t.buffer, outline.index, size<<6, nil))
	natural, drawn, left := fixed.Int26_6(1), fixed.Int26_6(1), key.offset
	if key.font.Style == Mono && outline.font == t.fallback && !key.letter.isAccent() {
		natural = max(outline.width*size/measuringSize, 1)
		drawn = min(natural, key.letter.advance)
		left += (key.letter.advance - drawn) / 2
	}
	for i := range segments {
		for j := range segments[i].Args {
			point := &segments[i].Args[j]
			point.X = left + point.X*drawn/natural
		}
	}
	return segments
}

func rasterise(segments sfnt.Segments) *image.RGBA {
	exact := segments.Bounds()
	bounds := image.Rect(exact.Min.X.Floor(), exact.Min.Y.Floor(), exact.Max.X.Ceil(), exact.Max.Y.Ceil())
	path, corner := vector.NewRasterizer(bounds.Dx(), bounds.Dy()), fixed.P(bounds.Min.X, bounds.Min.Y)
	for _, segment := range segments {
		var x, y [len(segment.Args)]float32
		for i, point := range segment.Args {
			x[i], y[i] = float32(point.X-corner.X)/64, float32(point.Y-corner.Y)/64
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			path.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	picture := image.NewRGBA(bounds)
	path.Draw(picture, bounds, image.White, image.Point{})
	return picture
}
