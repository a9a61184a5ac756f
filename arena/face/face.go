// Package face draws a robot's face, as the viewer shows it.
package face

import (
	"image"

	"github.com/rw1g/rw1/arena/internal/art"
	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/vm"
)

// Of returns an opaque picture of 8 by 8 pixels: the robot's IMAGE in the EGA
// colours, or else a plain face in its COLOR. A robot with neither gets the plain
// face in the fallback colour, which is 0xRRGGBB; the viewer gives that of its side.
func Of(program *vm.Program, fallback uint32) image.Image {
	picture := art.Face(&program.Bytecode().Header, paint.RGB(fallback))
	picture.Rect = picture.Rect.Sub(picture.Rect.Min) // a sprite has its origin at its centre
	return picture
}
