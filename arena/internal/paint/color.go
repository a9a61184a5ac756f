package paint

import "image/color"

// Color is 0xRRGGBBAA, not premultiplied. As a number it can be a constant, so
// that palettes cost a program nothing at start-up.
type Color uint32

// The colours that everything is drawn in, apart from the pixel art.
const (
	White Color = 0xFFFFFFFF
	Black Color = 0x000000FF

	Background Color = 0x0B0E17FF
	Panel      Color = 0x141927FF
	Raised     Color = 0x222A3EFF
	Outline    Color = 0x37425EFF
	Foreground Color = 0xE6EBF5FF
	Muted      Color = 0x98A3BCFF
	Faint      Color = 0x66728EFF

	Accent    Color = 0xFFD45CFF
	Energy    Color = 0x5BE37DFF
	Missiles  Color = 0xF2B544FF
	Danger    Color = 0xFF5D5DFF
	Violet    Color = 0xC9A2FFFF
	LightBlue Color = 0x7FD8FFFF
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(rgb uint32) Color { return Color(rgb<<8 | 0xFF) }

// Fade returns the colour with a share of its opacity, from 0 to 1.
func (c Color) Fade(share float64) Color {
	return c&^0xFF | Color(float64(c&0xFF)*min(max(share, 0), 1))
}

// Mix returns the colour that lies a share of the way to another.
func (c Color) Mix(other Color, share float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(c>>shift&0xFF), float64(other>>shift&0xFF)
		mixed |= Color(from+(to-from)*share+0.5) << shift
	}
	return mixed
}

// Premultiplied returns the colour as images store it.
func (c Color) Premultiplied() color.RGBA {
	a := uint8(c)
	return color.RGBA{R: times(uint8(c>>24), a), G: times(uint8(c>>16), a), B: times(uint8(c>>8), a), A: a}
}
