package paint

import (
	"image"
	"image/draw"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Style is one of the typefaces, all of which have Latin, Greek and Cyrillic.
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

// Align is where a label stands in its area.
type Align int

// The alignments, as halves of the spare width that go before the text.
const (
	Left Align = iota
	Centre
	Right
)

const (
	ellipsis = '…'
	// glyphStep is the fraction of a pixel that a glyph is placed to.
	glyphStep = fixed.Int26_6(16)
)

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
	capitalHeight := (f.Size*72 + 50) / 100
	x, baseline, edge := fixed.I(start.X), start.Y+capitalHeight/2, p.Bounds().Max.X
	for _, r := range text {
		if x.Floor() >= edge {
			break
		}
		letter := p.letter(f, r)
		if letter.shown != ' ' {
			p.Blit(p.glyph(glyphKey{f, letter.shown, x & 63 &^ (glyphStep - 1)}), image.Pt(x.Floor(), baseline), color)
		}
		x += letter.advance
	}
	return x.Ceil()
}

// Width returns the width of a line in pixels.
func (c *Cache) Width(f Font, text string) int {
	var width fixed.Int26_6
	for _, r := range text {
		width += c.letter(f, r).advance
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

// Shorten returns as much of a line as fits a width.
func (c *Cache) Shorten(f Font, text string, width int) string {
	var used fixed.Int26_6
	fits, room := -1, fixed.I(width)
	for i, r := range text {
		if used+c.letter(f, ellipsis).advance <= room {
			fits = i
		}
		used += c.letter(f, r).advance
		if used <= room {
			continue
		}
		if fits < 0 {
			return ""
		}
		return text[:fits] + string(ellipsis)
	}
	return text
}

// typeface is a style's outlines, and the characters measured so far.
type typeface struct {
	outlines *opentype.Font
	faces    map[int]font.Face // by size
	widths   map[rune]fixed.Int26_6
}

// measuringSize is the size at which widths are kept.
const measuringSize = 1024

type letter struct {
	shown   rune
	advance fixed.Int26_6
}

// letter measures a character. One that the typeface lacks, or that is not
// meant to be seen, is shown as a replacement mark.
func (c *Cache) letter(f Font, r rune) letter {
	t := &c.typefaces[f.Style]
	width, known := t.widths[r]
	if !known {
		width, known = c.face(Font{f.Style, measuringSize}).GlyphAdvance(r)
		if !known || !unicode.IsGraphic(r) {
			return c.letter(f, unicode.ReplacementChar)
		}
		t.widths[r] = width
	}
	if f.Style == Mono {
		return letter{r, fixed.I(f.Pitch())}
	}
	return letter{r, width * fixed.Int26_6(f.Size) / measuringSize}
}

func (c *Cache) face(f Font) font.Face {
	t := &c.typefaces[f.Style]
	if t.outlines == nil {
		files := [styleCount][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Mono: gomono.TTF}
		*t = typeface{must(opentype.Parse(files[f.Style])), map[int]font.Face{}, map[rune]fixed.Int26_6{}}
	}
	if t.faces[f.Size] == nil {
		t.faces[f.Size] = must(opentype.NewFace(t.outlines, &opentype.FaceOptions{Size: float64(f.Size), DPI: 72}))
	}
	return t.faces[f.Size]
}

// must is for the built-in fonts, which cannot fail to load.
func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

type glyphKey struct {
	font   Font
	letter rune
	offset fixed.Int26_6
}

func (c *Cache) glyph(key glyphKey) *image.RGBA {
	return c.glyphs.get(key, func() *image.RGBA {
		bounds, mask, corner, _, ok := c.face(key.font).Glyph(fixed.Point26_6{X: key.offset}, key.letter)
		picture := image.NewRGBA(bounds)
		if ok {
			draw.Draw(picture, bounds, mask, corner, draw.Src)
		}
		// Thin light strokes on a dark background look fainter than their coverage.
		for i, coverage := range picture.Pix {
			picture.Pix[i] = coverage + times(coverage, ^coverage)/2
		}
		return picture
	})
}
