package paint

import (
	"image"

	"golang.org/x/image/math/fixed"
)

// hexDigits has a picture of 3 by 5 dots for each digit. An octal digit is a row of dots.
var hexDigits = [16]uint16{
	0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122,
	0o75757, 0o75717, 0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644,
}

// Sizes in dots.
const (
	digitWidth, digitHeight = 3, 5
	columnPitch, rowPitch   = digitWidth + 1, digitHeight + 1
	// emDots is the dots to a font's size. A smaller font still has a pixel for each dot.
	emDots = 12
)

// codePoint stands for a character that has no glyph. It is the character's number
// in two rows of hexadecimal digits, on a faint tile.
type codePoint struct {
	font    Font
	char    rune
	columns int // of digits
	margin  int // in dots, on each side of the digits
}

// newCodePoint keeps a Mono character to its column, which has room for the last four digits.
func newCodePoint(f Font, char rune) codePoint {
	switch {
	case f.Style == Mono:
		return codePoint{f, char, 2, 0}
	case char > 0xFFFF:
		return codePoint{f, char, 3, 1}
	}
	return codePoint{f, char, 2, 1}
}

func codePointLetter(f Font, char rune) letter {
	if f.Style == Mono {
		return letter{char: char, advance: fixed.I(f.Pitch())}
	}
	c := newCodePoint(f, char)
	return letter{char: char, advance: fixed.I(c.pixels(c.width() + 1))}
}

// width returns the width of the tile in dots.
func (c codePoint) width() int { return c.columns*columnPitch - 1 + 2*c.margin }

func (c codePoint) pixels(dots int) int { return dots * max(c.font.Size, emDots) / emDots }

func (c codePoint) picture() *image.RGBA {
	height := c.pixels(2*rowPitch + 1)
	top := -(height + c.font.capitalHeight()) / 2
	raster := NewRaster(Box(0, top, c.pixels(c.width()), height))
	// Tiles touch in a Mono font, so there every digit of a second column is dimmer, to pair it with the first.
	second := White
	if c.font.Style == Mono {
		second = White.Fade(0.65)
	}
	raster.Fill(raster.Rect, White.Fade(0.14))
	for place := range 2 * c.columns {
		digit := c.char >> (4 * (2*c.columns - 1 - place)) & 0xF
		column, row, color := place%c.columns, place/c.columns, White
		if column == 1 {
			color = second
		}
		c.paintDigit(raster, hexDigits[digit], image.Pt(c.margin+column*columnPitch, 1+row*rowPitch), color)
	}
	return raster.RGBA
}

// paintDigit takes the digit's corner in dots from that of the tile.
func (c codePoint) paintDigit(tile Raster, dots uint16, corner image.Point, color Color) {
	const count = digitWidth * digitHeight
	for i := range count {
		if dots>>(count-1-i)&1 != 0 {
			x, y := corner.X+i%digitWidth, corner.Y+i/digitWidth
			tile.Fill(image.Rect(c.pixels(x), c.pixels(y), c.pixels(x+1), c.pixels(y+1)).Add(tile.Rect.Min), color)
		}
	}
}
