package paint

import (
	"image"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena/internal/picturetest"
)

const testBaseline = 26

func written(cache *Cache, style Style, text string) *image.RGBA {
	raster := NewRaster(image.Rect(0, 0, 40, 40))
	Pen{raster, 1, cache}.Text(image.Pt(8, 20), Font{style, 16}, White, text)
	return raster.RGBA
}

func inkOf(picture *image.RGBA) (ink image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y).A > 0 {
				ink = ink.Union(Box(x, y, 1, 1))
			}
		}
	}
	return ink
}

func TestAlphabetsHaveGlyphs(t *testing.T) {
	cache := new(Cache)
	for alphabet, small := range map[string]string{
		"Russian": "жяёщ", "Ukrainian": "ґєіїʼ", "Serbian": "ђјљњћџ", "Kazakh": "әғқңөұүһі", "Tatar": "әөүҗңһ",
		"Bashkir": "ғҙҡңөҫүһә", "Tajik": "ғӣқӯҳҷ", "Chuvash": "ӑӗҫӳ", "Sakha": "ҕҥөһү", "Udmurt": "ӝӟӥӧӵ",
		"Abkhaz": "ӷӡқҟԥҭҳҵҷҽҿҩџә", "Chechen": "ӏ", "Ossetian": "ӕ", "Kildin Sami": "ӊӈӆӎҋҏҍӭ",
		"Greek": "αωςάΐώ", "German": "äöüßẞ", "Polish": "ąćęłńśźż", "Romanian": "ăâîșț", "Welsh": "ŵŷẁỳ",
		"Azerbaijani": "çəğıöşü", "Uzbek": "ʻ", "Pinyin": "ǎǐǒǔǖǘǚǜ", "Skolt Sami": "ʒǯǧǥǩŋʹ",
		"Hausa": "ɓɗƙƴ", "Yoruba": "ẹọṣǹḿ", "Ewe": "ɖɛƒɣŋɔʋ", "Venda": "ḓḽṅṋṱ", "Guarani": "ẽĩỹ",
		"Vietnamese": "ăâđêôơưảạằẳẵắặầẩẫấậẻẽẹềểễếệỉĩịỏọồổỗốộờởỡớợủũụừửữứựỳỷỹỵ",
		"signs":      "←→−…’№€",
	} {
		for style := range styleCount {
			for _, char := range small + strings.ToUpper(small) {
				assert.NotNil(t, cache.letter(Font{style, 16}, char).outline, "%s %c in style %d", alphabet, char, style)
				assert.False(t, inkOf(written(cache, style, string(char))).Empty(), "%s %c in style %d", alphabet, char, style)
			}
		}
	}
}

// The fonts are trusted, so each of their glyphs must load. Only accents may have no width.
func TestEveryGlyphLoads(t *testing.T) {
	cache := new(Cache)
	for char := range rune(0x10000) {
		if !cache.HasGlyph(char) {
			continue
		}
		for style := range styleCount {
			f := Font{style, 8}
			letter := cache.letter(f, char)
			require.NotNil(t, letter.outline, "%U", char)
			require.Equal(t, unicode.Is(unicode.Mn, char), letter.isAccent(), "%U", char)
			require.NotPanics(t, func() { cache.glyph(glyphKey{font: f, letter: letter}) }, "%U", char)
		}
	}
}

func TestOtherCharactersAreToldApart(t *testing.T) {
	cache := new(Cache)
	for style := range styleCount {
		seen := map[string]rune{}
		for _, char := range "\x1b\n\u202e\u0301\ufffd漢汉字龙竜あア한אعก🐯🐉" {
			picture := string(written(cache, style, string(char)).Pix)
			assert.NotContains(t, seen, picture, "%U looks like %U", char, seen[picture])
			seen[picture] = char
		}
	}
}

func TestCodePointShowsItsDigits(t *testing.T) {
	picture := newCodePoint(Font{Regular, 12}, '龙').picture() // U+9F99
	var rows []string
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		row := []byte(strings.Repeat(".", picture.Rect.Dx()))
		for x := range row {
			if picture.RGBAAt(x, y).A == 0xFF {
				row[x] = '#'
			}
		}
		rows = append(rows, string(row))
	}
	assert.Equal(t, []string{
		".........",
		".###.###.",
		".#.#.#...",
		".###.##..",
		"...#.#...",
		".###.#...",
		".........",
		".###.###.",
		".#.#.#.#.",
		".###.###.",
		"...#...#.",
		".###.###.",
		".........",
	}, rows)
}

func TestAccentsJoinTheirLetter(t *testing.T) {
	cache := new(Cache)
	for style := range styleCount {
		f, ink := Font{style, 16}, func(text string) image.Rectangle { return inkOf(written(cache, style, text)) }
		assert.Equal(t, cache.Width(f, "Viet"), cache.Width(f, "Vie\u0323\u0302t"))
		assert.Less(t, ink("E\u0302").Min.Y, ink("E").Min.Y)
		assert.Less(t, ink("E\u0302\u0301").Min.Y, ink("E\u0302").Min.Y)
		assert.Greater(t, ink("E\u0323").Max.Y, testBaseline)
		assert.Equal(t, ink("O").Dx(), ink("O\u0301").Dx())
	}
	mono := Font{Mono, 10}
	assert.Equal(t, "ро\u0301…", cache.Shorten(mono, "ро\u0301бот", 18))
	assert.Equal(t, (1+97)*mono.Pitch(), cache.Width(mono, "e"+strings.Repeat("\u0301", 100)), "a letter takes three accents")
}

func TestMonoKeepsItsColumns(t *testing.T) {
	cache, f := new(Cache), Font{Mono, 16}
	for _, char := range "ҖӔǷ龙🐯" {
		assert.Equal(t, f.Pitch(), cache.Width(f, string(char)), "%c", char)
		assert.LessOrEqual(t, inkOf(written(cache, Mono, string(char))).Dx(), f.Pitch()+1, "%c", char)
	}
}

func TestAbbreviate(t *testing.T) {
	cache, font := new(Cache), Font{Mono, 10}
	for width, want := range map[int]string{48: "Red Wolf", 47: "Red Wo.", 30: "Red.", 12: "R.", 11: "", 0: ""} {
		assert.Equal(t, want, cache.Abbreviate(font, "Red Wolf", width))
	}
}

func TestScriptsPicture(t *testing.T) {
	raster := NewRaster(image.Rect(0, 0, 640, 250))
	raster.Fill(raster.Rect, Panel)
	pen, y := Pen{raster, 1, new(Cache)}, 0
	for _, f := range []Font{{Regular, 13}, {Bold, 16}, {Mono, 12}, {Regular, 20}} {
		for _, line := range []string{
			"Қыран Әділ ұғөңүһ, Җәмил, Chiến binh Rồng lửa, Şəki Əli, Ɗan Ƙasa",
			"Vie\u0323\u0302t lu\u031b\u0309a Ọ\u0300yọ\u0301 за\u0301мок И\u0306, 龙王机器人 🐯 \x1b",
		} {
			y += f.Size * 9 / 5
			pen.Text(image.Pt(8, y), f, Foreground, line)
		}
	}
	picturetest.Match(t, "scripts", raster.RGBA)
}
