package art

import (
	"image"
	"math"

	"github.com/rw1g/rw1/arena/internal/paint"
)

const missile = `
	..kk..
	.krrk.
	.krrk.
	.kwgk.
	.kwgk.
	.kwgk.
	kgwg4k
	kgkk4k`

const flash = `
	.....ww.....
	.....ww.....
	..w..ww..w..
	...wwwwww...
	...wwwwww...
	wwwwwwwwwwww
	wwwwwwwwwwww
	...wwwwww...
	...wwwwww...
	..w..ww..w..
	.....ww.....
	.....ww.....`

const brackets = `
	wwwww..............wwwww
	w......................w
	w......................w
	w......................w
	w......................w
	........................
	........................
	........................
	........................
	........................
	........................
	........................
	........................
	........................
	........................
	........................
	........................
	........................
	........................
	w......................w
	w......................w
	w......................w
	w......................w
	wwwww..............wwwww`

// banded returns white light in a few flat steps, which suits pixel art and
// packs well in a GIF.
func banded(brightness float64) paint.Color {
	const steps = 3
	return paint.White.Fade(math.Ceil(brightness*steps) / steps)
}

func distance(x, y int) float64 { return math.Hypot(float64(x)+0.5, float64(y)+0.5) }

func glow() *image.RGBA {
	const radius = 15
	return paint.Plot(paint.Around(image.Point{}, 2*radius, 2*radius), func(x, y int) paint.Color {
		return banded(2 * (1 - distance(x, y)/radius))
	})
}

// headlight is the cone that shows which way a robot faces.
func headlight() *image.RGBA {
	const near, far = 6, 28
	return paint.Plot(image.Rect(-far/2, -far, far/2, -near), func(x, y int) paint.Color {
		if math.Abs(float64(x)+0.5) > float64(-y)*0.42 {
			return 0
		}
		return banded((far - distance(x, y)) / (far - near - 4))
	})
}

const arrowhead = `
	....kk....
	...kwwk...
	..kwwwwk..
	.kwwwwwwk.
	kwwwkkwwwk
	.kkk..kkk.`

// pointer is an arrowhead just ahead of a robot's nose.
func pointer() *image.RGBA {
	const ahead = 13
	sprite := parse(arrowhead, nil)
	sprite.Rect = sprite.Rect.Sub(image.Pt(0, ahead))
	return sprite
}

// FireballFrames is the number of steps from a flash to the last smoke.
const FireballFrames = 10

type fireball struct{ radius, frame int }

// Fireball returns one frame of an explosion whose radius is in pixels of art.
func (s *Sprites) Fireball(radius, frame int) *image.RGBA {
	key := fireball{radius, frame}
	if s.fireballs[key] == nil {
		s.fireballs[key] = paint.Plot(paint.Around(image.Point{}, 2*radius, 2*radius), key.colorAt)
	}
	return s.fireballs[key]
}

// colorAt overlays puffs that fly outwards. Each is hottest at its centre, and
// all cool and shrink as the frames go by.
func (f fireball) colorAt(x, y int) paint.Color {
	const puffs = 14
	age := (float64(f.frame) + 1) / FireballFrames
	spread := float64(f.radius) * (1 - (1-age)*(1-age)*(1-age))
	depth := 0.0
	for puff := range puffs {
		away := 0.68 * math.Sqrt(float64(puff)/puffs) * spread
		sin, cos := math.Sincos(2.4 * float64(puff))
		size := (0.3 + 0.14*Noise(puff, f.radius, 0)) * (spread + 2) * min(1, 2.4-2.1*age)
		depth = max(depth, (1-math.Hypot(float64(x)-away*cos, float64(y)-away*sin)/size)*(1-0.5*float64(puff)/puffs))
	}
	if depth <= 0 {
		return 0
	}
	ramp := [...]paint.Color{0x3A384699, 0x55505CCC, 0x8F2A22FF, 0xE04A22FF, 0xFF8F2BFF, 0xFFD45CFF, 0xFFF8DCFF}
	heat := 0.75*depth + 0.85 - 1.15*age
	return ramp[min(max(int(heat*float64(len(ramp))), 0), len(ramp)-1)]
}
