// Package art is the game's pixel art. Every sprite has its origin at its
// centre, and one that can turn faces north.
//
// Most sprites are written as rows of letters, one to a pixel, and a palette gives
// each letter its colour. Floors, lights and explosions are computed.
package art

import (
	"image"
	"strings"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/vm"
)

// Sprites is the sprites that every battle shares.
type Sprites struct {
	Floors   [8]*image.RGBA
	Wall     *image.RGBA // seen from above
	WallFace *image.RGBA // with open ground to its south
	Stones   [2][Cracks + 1]*image.RGBA
	Box      *image.RGBA
	Reactor  [2]*image.RGBA
	Wreck    *image.RGBA
	Missile  *image.RGBA

	// These are white, to be tinted.
	Glow, Headlight, Pointer, Flash, Brackets *image.RGBA

	fireballs map[fireball]*image.RGBA
}

// NewSprites draws the sprites.
func NewSprites() *Sprites {
	s := &Sprites{
		Wall: parse(wallTop, steelPalette()), WallFace: parse(wallFace, steelPalette()),
		Box: parse(box, woodPalette()), Reactor: reactors(), Stones: stones(),
		Wreck: parse(wreck, steelPalette()), Missile: parse(missile, steelPalette()),
		Glow: glow(), Headlight: headlight(), Pointer: pointer(),
		Flash: parse(flash, nil), Brackets: parse(brackets, nil),
		fireballs: map[fireball]*image.RGBA{},
	}
	for i := range s.Floors {
		s.Floors[i] = floor(i)
	}
	return s
}

// palette gives the colour of each letter of a drawing.
type palette map[byte]paint.Color

const (
	outline paint.Color = 0x090B12FF
	shadow  paint.Color = 0x00000055
)

// parse turns rows of letters into a sprite. Beside the given palette, 'k' is the
// outline, 'w' white, '-' shadow, and any other letter nothing.
func parse(drawing string, own palette) *image.RGBA {
	rows := strings.Fields(drawing)
	bounds := paint.Around(image.Point{}, len(rows[0]), len(rows))
	common := palette{'k': outline, 'w': paint.White, '-': shadow}
	return paint.Plot(bounds, func(x, y int) paint.Color {
		letter := rows[y-bounds.Min.Y][x-bounds.Min.X]
		if color, given := own[letter]; given {
			return color
		}
		return common[letter]
	})
}

// Noise returns a number from 0 to 1 that depends only on its arguments, so that
// a tick looks the same each time that it is shown.
func Noise(x, y, z int) float64 {
	return float64(vm.Mix(uint64(uint16(x))<<32|uint64(uint16(y))<<16|uint64(uint16(z)))>>40) / (1 << 24)
}
