package art

import (
	"image"
	"strings"

	"github.com/rw1g/rw1/arena/internal/paint"
)

// The colours of the ground where cells are too small for sprites.
const (
	FloorColor paint.Color = 0x1D2436FF
	WallColor  paint.Color = 0x4A5876FF
)

// floor returns a steel plate. The last few variants have something on them.
func floor(variant int) *image.RGBA {
	const seam, shine, half = paint.Color(0x161B2AFF), paint.Color(0x232B40FF), paint.Tile / 2
	plate := FloorColor.Mix(seam, float64(variant%2)*0.22)
	return paint.Plot(paint.Around(image.Point{}, paint.Tile, paint.Tile), func(x, y int) paint.Color {
		rivet := (x == -6 || x == 5) && (y == -6 || y == 5)
		grille := x >= -4 && x < 4 && y >= -4 && y < 4 && y%2 == 0
		switch {
		case x == half-1 || y == half-1, variant == 7 && grille:
			return seam
		case x == -half || y == -half, variant >= 5 && rivet, Noise(x, y, variant) < 0.02:
			return shine
		}
		return plate
	})
}

func steelPalette() palette {
	return palette{
		'1': 0x232A3DFF, '2': 0x36415BFF, '3': WallColor, '4': 0x6B7CA0FF, 'g': 0xB9C4DBFF,
		'y': 0xC99B35FF, 'r': 0xFF5040FF, 'o': 0xC2561FFF, '=': 0x00000030,
	}
}

const wallTop = `
	4444444444444442
	4333333333333332
	43g3333333333g32
	4323333333333232
	4333333333333332
	4333322222233332
	4333233333343332
	4333233333343332
	4333233333343332
	4333233333343332
	4333344444433332
	4333333333333332
	43g3333333333g32
	4323333333333232
	4333333333333332
	2222222222222221`

const wallFace = `
	4444444444444442
	4333333333333332
	43g3333333333g32
	4323333333333232
	4333322222233332
	4333233333343332
	4333233333343332
	4333344444433332
	4333333333333332
	4333333333333332
	4444444444444444
	2222222222222221
	11yy11yy11yy11yy
	1yy11yy11yy11yy1
	1111111111111111
	kkkkkkkkkkkkkkkk`

// Cracks is the number of levels of damage that a stone can show.
const Cracks = 3

const roundStone = `
	................
	.....kkkkk......
	...kk44443kk....
	..k444443333kk..
	.k44443333332k..
	.k443333333222k.
	k3433333333222k.
	k3333333322222k.
	k33333332222211k
	k23333222222111k
	k22222222221111k
	k12222122211111k
	.k111211111111k-
	.-kk11111111kk--
	..--kkkkkkkk---.
	....---------...`

const angularStone = `
	................
	.......kkkk.....
	....kkk4443kk...
	...k4444444333k.
	..k444444433322k
	..k444444332222k
	.k3344443322221k
	.k3333332222211k
	k33333332222111k
	k3333333222111k-
	k2333322221111k-
	k22222222111111k
	k12222221111111k
	.kk11111111kkkk-
	..-kkkkkkkk----.
	....--------....`

// In damage, a digit is a crack from that level on, and a letter a part that
// falls away at level 2 (b) or 3 (c).
const damage = `
	cccccccccbbbbbbb
	cccccccc1bbbbbbb
	cccccc331.2bbbbb
	cccc33..1..22bbb
	ccc3...1.....22b
	cc3....1.......b
	c3.2....1...33..
	....22..11.3....
	......21..1.....
	.......2...11.3c
	.33...2....2.3cc
	ccc3..2....23ccc
	cccc32.....3cccc
	cccc32.....3cccc
	................
	................`

func stones() (stones [2][Cracks + 1]*image.RGBA) {
	rock := palette{'1': 0x463F44FF, '2': 0x6A605EFF, '3': 0x8E8378FF, '4': 0xB5A995FF, 'x': 0x1C171BFF}
	for shape, drawing := range [...]string{roundStone, angularStone} {
		for level := range stones[shape] {
			stones[shape][level] = parse(cracked(drawing, byte(level)), rock)
		}
	}
	return stones
}

func cracked(drawing string, level byte) string {
	letters := []byte(drawing)
	for i, mark := range []byte(damage) {
		switch {
		case mark >= '1' && mark <= '0'+level && strings.IndexByte("1234", letters[i]) >= 0:
			letters[i] = 'x'
		case mark >= 'a' && mark < 'a'+level:
			letters[i] = '.'
		}
	}
	return string(letters)
}

func woodPalette() palette {
	return palette{
		'Y': 0xF2C35EFF, 'y': 0xCF9638FF, 'o': 0x94601FFF, 'd': 0x33220FFF,
		'R': 0xFF6A55FF, 'r': 0xC2352BFF, 'g': 0xA9B3C7FF,
	}
}

const box = `
	................
	.kkkkkkkkkkkkkk.
	.kYYYYYYYYYYYyk.
	.kYddddddddddok.
	.kYdRddRddRddok-
	.kYdRrdRrdRrdok-
	.kYdwgdwgdwgdok-
	.kYdwgdwgdwgdok-
	.kYdwgdwgdwgdok-
	.kYdrrdrrdrrdok-
	.kYYYYYYYYYYYyk-
	.kyddyyddyyddok-
	.kddooddooddook-
	.kkkkkkkkkkkkkk-
	..--------------
	................`

const reactor = `
	.....kkkkkk.....
	...kk44gg44kk...
	..k44kkkkkk43k..
	.k44kaabbaak33k.
	.k4kabbccwbak3k.
	k44kabccwcbak32k
	k4gkbccwwccbkg2k
	k4gkbcwwwwcbkg2k
	k43kabcwwcbak22k
	k33kabcwcbbak22k
	.k33kawbbaak22k-
	.k233kkkkkk221k-
	.k122y2yy2y211k-
	..kk11111111kk--
	...-kkkkkkkk---.
	.....--------...`

func reactors() (frames [2]*image.RGBA) {
	for i := range frames {
		core, heat := steelPalette(), 0.3*float64(i)
		core['a'] = paint.RGB(0x0E6B45).Mix(paint.Energy, heat)
		core['b'] = paint.RGB(0x19A85E).Mix(paint.Energy, 2*heat)
		core['c'] = paint.Energy.Mix(paint.White, heat)
		frames[i] = parse(reactor, core)
	}
	return frames
}

const wreck = `
	......====........
	...===----===.=...
	..==---------==...
	.==--kk----k--==..
	.=--k32k--k2k--=..
	==--k21kkk--k--==.
	=----kk221k-----=.
	=-----k2o11k----==
	=--k--k11k1k--k--=
	=-k3k--kk-kk-k2k-=
	==-k21k------kk-==
	.=--kk---kok----=.
	.==-------k----==.
	..===--------===..
	....===----===....
	.=....======......`
