package scene

import (
	"image"
	"maps"
	"math"
	"slices"
)

// paletteSize leaves one of a GIF's 256 entries for pixels that do not change.
const paletteSize = 255

// rgb is a colour as 0xRRGGBB.
type rgb uint32

func rgbOf(pixel []uint8) rgb { return rgb(pixel[0])<<16 | rgb(pixel[1])<<8 | rgb(pixel[2]) }

// distance returns the square of how far apart two colours are.
func (c rgb) distance(other rgb) int {
	red, green, blue := int(c>>16)-int(other>>16), int(c>>8&0xFF)-int(other>>8&0xFF), int(c&0xFF)-int(other&0xFF)
	return red*red + green*green + blue*blue
}

// histogram counts the runs of each colour in some pictures.
type histogram map[rgb]int

func (c histogram) count(picture *image.RGBA) {
	previous := rgb(math.MaxUint32)
	for pixel := range slices.Chunk(picture.Pix, 4) {
		if color := rgbOf(pixel); color != previous {
			c[color]++
			previous = color
		}
	}
}

// palette picks, one by one, the colour that is farthest from those picked so far,
// weighted by how common it is. Unlike averaging, this keeps the exact colours of
// the pixel art.
func (c histogram) palette() *palette {
	colors := slices.Sorted(maps.Keys(c))
	weights, gaps := make([]float64, len(colors)), make([]int, len(colors))
	for i, color := range colors {
		weights[i] = math.Sqrt(float64(c[color]))
		gaps[i] = math.MaxInt32
	}
	p := &palette{nearest: map[rgb]uint8{}}
	for range min(paletteSize, len(colors)) {
		worst := 0
		for i := range colors {
			if weights[i]*float64(gaps[i]) > weights[worst]*float64(gaps[worst]) {
				worst = i
			}
		}
		p.colors = append(p.colors, colors[worst])
		for i, color := range colors {
			gaps[i] = min(gaps[i], color.distance(colors[worst]))
		}
	}
	return p
}

type palette struct {
	colors  []rgb
	nearest map[rgb]uint8
}

func (p *palette) index(color rgb) uint8 {
	best, known := p.nearest[color]
	if !known {
		for i, candidate := range p.colors {
			if color.distance(candidate) < color.distance(p.colors[best]) {
				best = uint8(i)
			}
		}
		p.nearest[color] = best
	}
	return best
}
