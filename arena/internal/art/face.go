package art

import (
	"image"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/vm"
)

// plainFace is for a robot that has no IMAGE.
const plainFace = `
	dddddddd
	dccccccd
	cwwccwwc
	cwkccwkc
	cccccccc
	cckkkkcc
	dccccccd
	dddddddd`

// ega is the colours of an IMAGE.
var ega = [16]uint32{
	0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
	0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
}

// Face draws a robot's IMAGE, or else a plain face in its COLOR, or in the
// fallback if it has none.
func Face(header *vm.Header, fallback paint.Color) *image.RGBA {
	if !header.HasImage {
		return parse(plainFace, hullColors(header, fallback))
	}
	const size = len(header.Image)
	return paint.Plot(paint.Around(image.Point{}, size, size), func(x, y int) paint.Color {
		return paint.RGB(ega[header.Image[y+size/2][x+size/2]&15])
	})
}
