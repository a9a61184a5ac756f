// Package paint draws text, shapes and pixel art on any surface that can fill a
// rectangle and copy a picture. All scaling happens here, so a window and an
// image file get the same pixels.
//
// A [Canvas] is the surface: a [Raster] in memory, or a texture on the graphics
// card. A [Pen] reduces all drawing to the canvas's two operations. It rasterises
// each glyph, rounded corner and scaled sprite once, keeps the picture in a [Cache],
// and copies it with a tint. Areas are laid out by cutting strips off a rectangle;
// see [CutTop].
package paint

import "image"

// Canvas is a surface to paint on.
type Canvas interface {
	Bounds() image.Rectangle
	// Fill blends a colour over an area.
	Fill(area image.Rectangle, color Color)
	// Blit blends a picture over the canvas, moved by at and multiplied by tint.
	// The picture must never change, since a canvas may keep a copy.
	Blit(picture *image.RGBA, at image.Point, tint Color)
	// Clip returns the part of the canvas within an area, with the same coordinates.
	Clip(area image.Rectangle) Canvas
}

// Raster is a Canvas in memory.
type Raster struct{ *image.RGBA }

// NewRaster returns a transparent Raster.
func NewRaster(bounds image.Rectangle) Raster { return Raster{image.NewRGBA(bounds)} }

// Clip implements [Canvas].
func (r Raster) Clip(area image.Rectangle) Canvas {
	return Raster{r.SubImage(area).(*image.RGBA)}
}

// Fill implements [Canvas].
func (r Raster) Fill(area image.Rectangle, color Color) {
	area = area.Intersect(r.Rect)
	c := color.Premultiplied()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := rowOf(r.RGBA, area, y)
		if c.A == 0xFF && y > area.Min.Y {
			copy(row, rowOf(r.RGBA, area, area.Min.Y))
			continue
		}
		for ; len(row) > 0; row = row[4:] {
			blend(row, c.R, c.G, c.B, c.A)
		}
	}
}

// Blit implements [Canvas].
func (r Raster) Blit(picture *image.RGBA, at image.Point, tint Color) {
	area := picture.Rect.Add(at).Intersect(r.Rect)
	t := tint.Premultiplied()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := rowOf(picture, area.Sub(at), y-at.Y)
		for row := rowOf(r.RGBA, area, y); len(row) > 0; row, from = row[4:], from[4:] {
			switch {
			case from[3] == 0:
			case from[3] == 0xFF && tint == White:
				*(*[4]uint8)(row) = [4]uint8(from)
			default:
				blend(row, times(from[0], t.R), times(from[1], t.G), times(from[2], t.B), times(from[3], t.A))
			}
		}
	}
}

func rowOf(picture *image.RGBA, area image.Rectangle, y int) []uint8 {
	return picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

// blend puts a premultiplied colour over a pixel.
func blend(pixel []uint8, r, g, b, a uint8) {
	p := (*[4]uint8)(pixel)
	*p = [4]uint8{r + times(p[0], ^a), g + times(p[1], ^a), b + times(p[2], ^a), a + times(p[3], ^a)}
}

// times multiplies two fractions of 255.
func times(a, b uint8) uint8 { return uint8(uint32(a) * uint32(b) / 0xFF) }
