package art

import (
	"image"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/vm"
)

// Each side rides on its own kind of chassis, in its own colour (S, s, t). The
// hull on top has the robot's COLOR (C, c, d).
const tracks = `
	....................
	....................
	....................
	..kkk..........kkk..
	.kSSSk........kSSSk.
	.ktttk........ktttk.
	.kSssk........kssSk.
	.ktttk........ktttk.
	.kSssk........kssSk.
	.ktttk........ktttk.
	.kSssk........kssSk.
	.ktttk........ktttk.
	.kSssk........kssSk.
	.ktttk........ktttk.
	.kSssk........kssSk.
	.ktttk........ktttk.
	.kSSSk........kSSSk.
	..kkk..........kkk..
	....................
	....................`

const wheels = `
	....................
	....................
	....................
	..kk............kk..
	.kSSk..........kSSk.
	kSSssk........kssSSk
	kSsstk........ktssSk
	.kttk..........kttk.
	..kk............kk..
	....................
	....................
	..kk............kk..
	.kSSk..........kSSk.
	kSSssk........kssSSk
	kSsssk........ksssSk
	kSsstk........ktssSk
	.kttk..........kttk.
	..kk............kk..
	....................
	....................`

const legs = `
	....................
	....................
	.kk..............kk.
	kSSk............kSSk
	kSssk..........kssSk
	.ktssk........ksstk.
	..kttk........kttk..
	...kk..........kk...
	.kkkk..........kkkk.
	kSSsk..........ksSSk
	kSstk..........ktsSk
	.kkkk..........kkkk.
	...kk..........kk...
	..kssk........kssk..
	.kSstk........ktsSk.
	kSstk..........ktsSk
	kSSk............kSSk
	.kk..............kk.
	....................
	....................`

const hull = `
	.........kk.........
	........kwwk........
	.......kwwwwk.......
	......kwwCCwwk......
	.....kwwCCCCwwk.....
	....kwCCccccCCwk....
	....kCddddddddck....
	....kCddddddddck....
	....kCddddddddck....
	....kCddddddddck....
	....kCddddddddck....
	....kCddddddddck....
	....kCddddddddck....
	....kCddddddddck....
	....kcccccccccck....
	....kdccccccccdk....
	.....kkkkkkkkkk.....
	....................
	....................
	....................`

// The mounts are drawn at the front, and turned to their side.
const gun = `
	....kkkk....
	....k11k....
	....kg4k....
	....kg4k....
	...kkg4kk...
	...kgg44k...
	...k4332k...`

const eye = `
	............
	............
	............
	....kkkk....
	...kewEek...
	...keEEek...
	....keek....`

// plainFace stands in for the IMAGE of a robot that has none.
const plainFace = `
	dddddddd
	dccccccd
	cwwccwwc
	cwkccwkc
	cccccccc
	cckkkkcc
	dccccccd
	dddddddd`

// Robot is a robot's sprites. The face is painted over the body, and stays upright.
type Robot struct{ Body, Face *image.RGBA }

// NewRobot draws a robot of a side, which counts from 1.
func NewRobot(header *vm.Header, side int, sideColor paint.Color) Robot {
	own := sideColor
	if header.HasColor {
		own = paint.RGB(header.Color)
	}
	colors := steel()
	colors['S'], colors['s'], colors['t'] = sideColor.Mix(paint.White, 0.25), sideColor, sideColor.Mix(outline, 0.6)
	colors['C'], colors['c'], colors['d'] = own.Mix(paint.White, 0.3), own, own.Mix(outline, 0.75)
	colors['E'], colors['e'] = 0x5CF2FFFF, 0x1590C4FF

	const size, mountY = 22, -8
	chassis := [...]string{tracks, wheels, legs}
	pen := paint.Pen{Canvas: paint.NewRaster(paint.Around(image.Point{}, size, size)), Kit: new(paint.Kit)}
	pen.Blit(parse(chassis[(side-1)%len(chassis)], colors), image.Point{}, paint.White)
	pen.Blit(parse(hull, colors), image.Point{}, paint.White)
	for mount, device := range header.Mounts {
		if device != vm.NoDevice {
			at := [...]image.Point{{Y: mountY}, {X: -mountY}, {Y: -mountY}, {X: mountY}}[mount]
			drawing := [...]string{vm.Eye: eye, vm.Gun: gun}[device]
			pen.Sprite(parse(drawing, colors), at, paint.Tile, mount*paint.Turns/4, paint.White)
		}
	}
	return Robot{Body: pen.Canvas.(paint.Raster).RGBA, Face: face(header, colors)}
}

func face(header *vm.Header, colors inks) *image.RGBA {
	if !header.HasImage {
		return parse(plainFace, colors)
	}
	ega := [16]uint32{
		0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
		0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
	}
	const size = len(header.Image)
	return paint.Plot(paint.Around(image.Point{}, size, size), func(x, y int) paint.Color {
		return paint.RGB(ega[header.Image[y+size/2][x+size/2]&15])
	})
}
