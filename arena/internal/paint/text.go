package paint

import (
	"image"
	"strings"

	"golang.org/x/image/math/fixed"
)

// Style is one of the typefaces. All have the living Latin and Cyrillic alphabets and
// modern Greek, and show any other character as its code point.
type Style uint8

// The styles.
const (
	Regular Style = iota
	Bold
	Mono
	styleCount
)

// Font is a style at a size in pixels.
type Font struct {
	Style Style
	Size  int
}

// Font returns a style at a size in points.
func (s Scale) Font(style Style, points float64) Font { return Font{style, max(s.Px(points), 1)} }

// Pitch returns the width in pixels of every character of a Mono font.
func (f Font) Pitch() int { return max((f.Size*6+5)/10, 1) }

func (f Font) capitalHeight() int { return (f.Size*72 + 50) / 100 }

// Align is where a label stands in its area.
type Align int

// The alignments, as halves of the spare width that go before the text.
const (
	Left Align = iota
	Centre
	Right
)

// glyphStep is the fraction of a pixel that a glyph is placed to.
const glyphStep = fixed.Int26_6(16)

// Label writes a line in the middle of an area's height, cut short with an
// ellipsis if it is too long. It returns the x at which the text ends.
func (p Pen) Label(area image.Rectangle, align Align, f Font, color Color, text string) int {
	text = p.Shorten(f, text, area.Dx())
	x := area.Min.X + (area.Dx()-p.Width(f, text))*int(align)/2
	return p.Text(image.Pt(x, Middle(area).Y), f, color, text)
}

// Text writes a line whose capitals are centred on the height of its start. It
// returns the x at which the text ends, or leaves the canvas.
func (p Pen) Text(start image.Point, f Font, color Color, text string) int {
	x, baseline, edge := fixed.I(start.X), start.Y+f.capitalHeight()/2, p.Bounds().Max.X
	var ink image.Rectangle // of the last letter and its accents
	for _, letter := range p.letters(f, text) {
		if x.Floor() >= edge && !letter.isAccent() {
			break
		}
		if letter.char != ' ' {
			picture, at := p.glyph(glyphKey{f, letter, x & 63 &^ (glyphStep - 1)}), image.Pt(x.Floor(), baseline)
			if letter.isAccent() {
				at = placeAccent(letter.char, picture.Rect, ink, baseline)
				ink = ink.Union(picture.Rect.Add(at))
			} else {
				ink = picture.Rect.Add(at)
			}
			p.Blit(picture, at, color)
		}
		x += letter.advance
	}
	return x.Ceil()
}

// placeAccent returns the origin that puts an accent's bounds clear of the ink of its letter.
func placeAccent(accent rune, bounds, ink image.Rectangle, baseline int) image.Point {
	const horn = '\u031B' // which Vietnamese joins to the top right of O and U
	centred := (ink.Min.X + ink.Max.X - bounds.Min.X - bounds.Max.X) / 2
	switch {
	case accent == horn:
		return image.Pt(ink.Max.X-Middle(bounds).X-1, ink.Min.Y-Middle(bounds).Y)
	case bounds.Max.Y > 0:
		return image.Pt(centred, max(baseline, ink.Max.Y-1))
	}
	return image.Pt(centred, min(baseline, ink.Min.Y-bounds.Max.Y))
}

// Width returns the width of a line in pixels.
func (c *Cache) Width(f Font, text string) int {
	var width fixed.Int26_6
	for _, letter := range c.letters(f, text) {
		width += letter.advance
	}
	return width.Ceil()
}

// FirstFitting returns the first of some wordings that fits a width, or else the last.
func (c *Cache) FirstFitting(f Font, wordings []string, width int) string {
	for _, text := range wordings {
		if c.Width(f, text) <= width {
			return text
		}
	}
	return wordings[len(wordings)-1]
}

// Shorten returns as much of a line as fits a width, with an ellipsis if that is not all.
func (c *Cache) Shorten(f Font, text string, width int) string {
	return c.truncate(f, text, width, '…')
}

// Abbreviate is [Cache.Shorten] for a narrow place. It ends with a full stop, since
// an ellipsis takes the room of two letters, and returns "" if no letter fits.
func (c *Cache) Abbreviate(f Font, text string, width int) string {
	short := c.truncate(f, text, width, '.')
	if short == text {
		return text
	}
	if short = strings.TrimRight(short, " ."); short == "" {
		return ""
	}
	return short + "."
}

func (c *Cache) truncate(f Font, text string, width int, ending rune) string {
	var used fixed.Int26_6
	fits, room, reserved := -1, fixed.I(width), c.letter(f, ending).advance
	for i, letter := range c.letters(f, text) {
		if used+reserved <= room {
			fits = i
		}
		used += letter.advance
		if used <= room {
			continue
		}
		if fits < 0 {
			return ""
		}
		return text[:fits] + string(ending)
	}
	return text
}
