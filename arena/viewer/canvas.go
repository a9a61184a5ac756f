//go:build window || windows || js

package viewer

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rw1g/rw1/arena/internal/paint"
)

// canvas is a [paint.Canvas] on the graphics card.
type canvas struct {
	target   *ebiten.Image
	textures *textures
}

func (c canvas) Bounds() image.Rectangle { return c.target.Bounds() }

func (c canvas) Clip(area image.Rectangle) paint.Canvas {
	return canvas{c.target.SubImage(area).(*ebiten.Image), c.textures}
}

func (c canvas) Fill(area image.Rectangle, color paint.Color) {
	area = area.Intersect(c.Bounds())
	if area.Empty() {
		return
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(area.Dx()), float64(area.Dy()))
	c.draw(c.textures.whitePixel(), area.Min, color, &options)
}

func (c canvas) Blit(picture *image.RGBA, at image.Point, tint paint.Color) {
	if area := picture.Rect.Add(at); area.Overlaps(c.Bounds()) {
		c.draw(c.textures.of(picture), area.Min, tint, new(ebiten.DrawImageOptions))
	}
}

func (c canvas) draw(texture *ebiten.Image, at image.Point, tint paint.Color, options *ebiten.DrawImageOptions) {
	t := tint.Premultiplied()
	options.ColorScale.Scale(float32(t.R)/0xFF, float32(t.G)/0xFF, float32(t.B)/0xFF, float32(t.A)/0xFF)
	options.GeoM.Translate(float64(at.X), float64(at.Y))
	c.target.DrawImage(texture, options)
}

// textures are the graphics card's copies of pictures.
type textures struct {
	copies map[*image.RGBA]*texture
	white  *ebiten.Image
	frame  int
	pixels int // uploaded since the last sweep
}

type texture struct {
	*ebiten.Image
	usedIn int // frame
}

func (t *textures) of(picture *image.RGBA) *ebiten.Image {
	if t.copies == nil {
		t.copies = map[*image.RGBA]*texture{}
	}
	kept := t.copies[picture]
	if kept == nil {
		kept = &texture{Image: ebiten.NewImageFromImage(picture)}
		t.copies[picture] = kept
		t.pixels += picture.Rect.Dx() * picture.Rect.Dy()
	}
	kept.usedIn = t.frame
	return kept.Image
}

// whitePixel has white around it too, so that nothing else bleeds in when it is stretched.
func (t *textures) whitePixel() *ebiten.Image {
	if t.white == nil {
		block := ebiten.NewImage(3, 3)
		block.Fill(color.White)
		t.white = block.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
	}
	return t.white
}

// endFrame frees what this frame did not use, once enough has been uploaded.
func (t *textures) endFrame() {
	const sweepAfterPixels = 8 << 20
	if t.pixels > sweepAfterPixels {
		for picture, kept := range t.copies {
			if kept.usedIn != t.frame {
				kept.Deallocate()
				delete(t.copies, picture)
			}
		}
		t.pixels = 0
	}
	t.frame++
}
