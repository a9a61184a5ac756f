package paint

import (
	"image"
	"math"
)

const (
	// Tile is the number of a sprite's pixels along the side of a cell.
	Tile = 16
	// Turns is the number of angles that a sprite can be painted at.
	Turns = 16
)

type spriteKey struct {
	sprite     *image.RGBA
	cell, turn int
}

// Sprite paints pixel art whose origin is at a point, scaled so that a [Tile]
// covers cell pixels, and turned clockwise by some of the [Turns].
func (p Pen) Sprite(sprite *image.RGBA, at image.Point, cell, turn int, tint Color) {
	key := spriteKey{sprite, cell, turn & (Turns - 1)}
	p.Blit(p.sprites.get(key, key.resample), at, tint)
}

// resample averages the art under each pixel. That keeps edges sharp at any
// scale, where taking the nearest pixel would make some wider than others.
func (key spriteKey) resample() *image.RGBA {
	scale := float64(key.cell) / Tile
	sin, cos := math.Sincos(2 * math.Pi * float64(key.turn) / Turns)
	picture := image.NewRGBA(key.bounds())
	samples := 3
	if key.cell%Tile == 0 {
		samples = 1
	}
	// Cells of an odd size have their centre in the middle of a pixel.
	first := 0.5/float64(samples) - float64(key.cell%2)/2
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			var sum [4]int
			for i := range samples * samples {
				u := (float64(x) + first + float64(i%samples)/float64(samples)) / scale
				v := (float64(y) + first + float64(i/samples)/float64(samples)) / scale
				c := key.sprite.RGBAAt(int(math.Floor(u*cos+v*sin)), int(math.Floor(v*cos-u*sin)))
				sum = [4]int{sum[0] + int(c.R), sum[1] + int(c.G), sum[2] + int(c.B), sum[3] + int(c.A)}
			}
			for channel, total := range sum {
				picture.Pix[picture.PixOffset(x, y)+channel] = uint8(total / (samples * samples))
			}
		}
	}
	return picture
}

// bounds returns a square that holds the scaled sprite at its angle.
func (key spriteKey) bounds() image.Rectangle {
	art := key.sprite.Rect
	reach := max(-art.Min.X, -art.Min.Y, art.Max.X, art.Max.Y)
	if key.turn%(Turns/4) != 0 {
		reach += reach / 2
	}
	pixels := (reach*key.cell + Tile - 1) / Tile
	return image.Rect(-pixels, -pixels, pixels, pixels)
}
