package lang_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/rw1g/rw1/lang"
)

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	data, err := e.NewEncoder().String(text)
	require.NoError(t, err)
	return data
}

func TestARobotAsPeopleSaveIt(t *testing.T) {
	const clean = "% Простой робот\nROBOT \"Танк Т-34\"\nCOLOR 40C0FF\nSTART:\n  a = -1\n  SAY \"go left-ish\"\n  PRINT a\nEND\n"
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	typeset := replace(` "`, "\u00a0“", "\"\n", "”\n", "-1", "–1", "  ", "\u00a0\u00a0")
	want := compile(t, clean)
	for name, source := range map[string]string{
		"BOM":              "\ufeff" + clean,
		"CRLF":             replace("\n", "\r\n"),
		"CR":               replace("\n", "\r"),
		"CR CR LF":         replace("\n", "\r\r\n"),
		"no final newline": strings.TrimSpace(clean),
		"tabs":             replace("  ", "\t"),
		"no-break spaces":  replace(" ", "\u00a0"),
		"zero-width":       replace("  ", "\u200b"),
		"typeset":          typeset,
		"guillemets":       replace(` "`, " «", "\"\n", "»\n"),
		"one odd quote":    replace("\"\n", "”\n"),
		"minus signs":      replace("-1", "−1", "-ish", "−ish"),
		"DOS":              encoded(t, charmap.CodePage866, replace("\n", "\r\n")) + "\x1a\xff\x00junk",
		"Windows":          encoded(t, charmap.Windows1251, clean),
		"Windows typeset":  encoded(t, charmap.Windows1251, typeset),
		"KOI8-R":           encoded(t, charmap.KOI8R, clean),
		"UTF-16LE BOM":     encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"UTF-16BE BOM":     encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"UTF-16LE":         encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean+"\x1a"),
		"UTF-16BE":         encoded(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
	} {
		t.Run(name, func(t *testing.T) {
			got := compile(t, source)
			assert.Equal(t, want.Bytecode().Header, got.Bytecode().Header)
			assert.Equal(t, want.Fingerprint(), got.Fingerprint())
			assert.Equal(t, want.Bytecode().Positions, got.Bytecode().Positions)
		})
	}
}

func assertGuessed(t *testing.T, page *charmap.Charmap, text string) {
	t.Helper()
	got, err := lang.Decode([]byte(encoded(t, page, text)), 0)
	require.NoError(t, err)
	assert.Equal(t, text, got, "in %v", page)
}

func TestCodePagesAreToldApart(t *testing.T) {
	names := strings.Fields(`робот танк охотник вася шабаршин ёлочка жук убийца мина тест стреляем волк иван снайпер
		крыса пушка щит самолёт пулемёт котёнок вперёд топор мотор блоха хрен щука шлем царь зевс файл обмен
		разведчик гладиатор черепаха кувалда носорог мститель бумеранг следопыт чудище ниндзя`)
	phrases := []string{"ищем врага и стреляем", "если стена, то повернуть", "всё, конец", "злой ёж", "в лоб", "танк т-34", "от 0 до 3"}
	for _, lower := range append(names, phrases...) {
		_, first := utf8.DecodeRuneInString(lower)
		for _, text := range []string{lower, strings.ToUpper(lower[:first]) + lower[first:], strings.ToUpper(lower)} {
			for _, page := range []*charmap.Charmap{charmap.CodePage866, charmap.Windows1251, charmap.KOI8R} {
				assertGuessed(t, page, `ROBOT "`+text+`"`)
				assertGuessed(t, page, "ROBOT \"Tank\"\nSTART: STEP % "+text+"\nEND")
			}
		}
	}
	assertGuessed(t, charmap.KOI8R, "% "+strings.Repeat("─", 70)+"\n% Танк")
	assertGuessed(t, charmap.KOI8R, "% ╔══════╗\n% ║ танк ║\n% ╚══════╝")
}

func TestOtherTextIsNotTakenForKOI8R(t *testing.T) {
	for name := range strings.FieldsSeq("КВ-1 ИС-2 БТР ПВО НЛО СССР КамАЗ ВПК ууу мяу Оса ПРОСМОТР") {
		assertGuessed(t, charmap.CodePage866, `ROBOT "`+name+`"`)
		assertGuessed(t, charmap.Windows1251, `ROBOT "`+name+`"`)
	}
	for _, drawing := range []string{"% ╔════════╗\n% ║ Tank   ║\n% ╚════════╝", "% ────────", "% │"} {
		assertGuessed(t, charmap.CodePage866, drawing)
	}
	for _, text := range []string{`ROBOT "Т-34"`, "ROBOT “Tank”\na = –1", "\u00a0\u00a0ACT\u00a0FRONT", "ROBOT «Tank»", "% шукаємо ворога і стріляємо", "% и т. д."} {
		assertGuessed(t, charmap.Windows1251, text)
	}
}

func TestEncodingOverridesTheGuess(t *testing.T) {
	for name, want := range map[string]string{"auto": "Робот", "Windows-1251": "Робот", "CP866": "╨юсюЄ", "KOI8-R": "пНАНР"} {
		e, err := lang.ParseEncoding(name)
		require.NoError(t, err)
		assert.Equal(t, strings.ToLower(name), e.String())
		got, err := lang.Decode([]byte("\xd0\xee\xe1\xee\xf2"), e)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err := lang.ParseEncoding("latin-1")
	assert.ErrorContains(t, err, `unknown encoding "latin-1"`)
}

func TestWhatIsNotText(t *testing.T) {
	for data, want := range map[string]string{
		"\x7fELF\x02\x01\x00\x00\x00\x00\x00\x03": "not a text file",
		"\xef\xbb\xbfa\nb\xff":                    "line 2 is not UTF-8",
		"\xff\xfea\x00b":                          "ends in the middle of a character",
	} {
		_, err := lang.Decode([]byte(data), 0)
		assert.ErrorContains(t, err, want)
	}
}
