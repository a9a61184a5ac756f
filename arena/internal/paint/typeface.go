package paint

import (
	_ "embed" // for the fonts
	"iter"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// The fallback fonts have letters that the Go fonts lack. The script fonts/subset makes them.
var (
	//go:embed fonts/NotoSans-Regular.ttf
	fallbackRegular []byte
	//go:embed fonts/NotoSans-Bold.ttf
	fallbackBold []byte
)

// typeface is a style's fonts, and the outlines found in them so far.
type typeface struct {
	main, fallback *sfnt.Font
	outlines       map[rune]*outline
	buffer         sfnt.Buffer
}

// outline is where a character's shape is kept.
type outline struct {
	font  *sfnt.Font
	index sfnt.GlyphIndex
	width fixed.Int26_6 // at measuringSize
}

const measuringSize = 1024

func (c *Cache) typeface(style Style) *typeface {
	if c.typefaces[style] == nil {
		main := [styleCount][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Mono: gomono.TTF}
		fallback := [styleCount][]byte{Regular: fallbackRegular, Bold: fallbackBold, Mono: fallbackRegular}
		c.typefaces[style] = &typeface{
			main: must(sfnt.Parse(main[style])), fallback: must(sfnt.Parse(fallback[style])), outlines: map[rune]*outline{},
		}
	}
	return c.typefaces[style]
}

// outline returns nil for a character that both fonts lack, or that is not meant to be seen.
func (t *typeface) outline(char rune) *outline {
	if known := t.outlines[char]; known != nil || !unicode.IsGraphic(char) {
		return known
	}
	for _, source := range [...]*sfnt.Font{t.main, t.fallback} {
		if index := must(source.GlyphIndex(&t.buffer, char)); index != 0 {
			width := must(source.GlyphAdvance(&t.buffer, index, fixed.I(measuringSize), font.HintingNone))
			t.outlines[char] = &outline{source, index, width}
			break
		}
	}
	return t.outlines[char]
}

// must is for the built-in fonts, which cannot fail to load.
func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

// HasGlyph reports whether a character is drawn as itself, and not as its code point.
func (c *Cache) HasGlyph(char rune) bool { return c.typeface(Regular).outline(char) != nil }

// letter is a character as it is drawn in some font.
type letter struct {
	char    rune
	outline *outline // nil if it is shown as its code point
	advance fixed.Int26_6
}

// isAccent reports whether the letter goes over or under the one before it.
func (l letter) isAccent() bool { return l.outline != nil && l.outline.width == 0 }

func (c *Cache) letter(f Font, char rune) letter {
	l := letter{char: char, outline: c.typeface(f.Style).outline(char)}
	switch {
	case l.outline == nil:
		return codePointLetter(f, char)
	case f.Style == Mono && !l.isAccent():
		l.advance = fixed.I(f.Pitch())
	default:
		l.advance = l.outline.width * fixed.Int26_6(f.Size) / measuringSize
	}
	return l
}

// letters yields the letters of a line, each with its index in bytes. An accent that
// has no letter, or that would pile up over other lines, is shown as its code point.
func (c *Cache) letters(f Font, text string) iter.Seq2[int, letter] {
	const mostAccents = 3
	return func(yield func(int, letter) bool) {
		accentsLeft := 0
		for i, char := range text {
			l := c.letter(f, char)
			switch {
			case l.outline == nil || unicode.IsSpace(char):
				accentsLeft = 0
			case !l.isAccent():
				accentsLeft = mostAccents
			case accentsLeft > 0:
				accentsLeft--
			default:
				l = codePointLetter(f, char)
			}
			if !yield(i, l) {
				return
			}
		}
	}
}
