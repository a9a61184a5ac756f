package lang_test

import (
	"strings"
	"testing"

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

func TestCodePagesAreToldApart(t *testing.T) {
	assertRead := func(page *charmap.Charmap, text string) {
		got, err := lang.Decode([]byte(encoded(t, page, text)), 0)
		require.NoError(t, err)
		assert.Equal(t, text, got, page)
	}
	for word := range strings.FieldsSeq("Робот Танк ОХОТНИК Вася Шабаршин Ёлочка Жук Убийца мина тест стреляем Волк Иван ТАНК Снайпер Оса Крыса Пушка Щит") {
		assertRead(charmap.CodePage866, `ROBOT "`+word+`"`)
		assertRead(charmap.Windows1251, `ROBOT "`+word+`"`)
	}
	assertRead(charmap.CodePage866, "% ╔════════╗\n% ║ Tank   ║\n% ╚════════╝")
	assertRead(charmap.Windows1251, "ROBOT “Tank”\na = –1")
	assertRead(charmap.Windows1251, "\u00a0\u00a0ACT\u00a0FRONT")
	assertRead(charmap.Windows1251, "ROBOT «Tank»")
}

func TestEncodingOverridesTheGuess(t *testing.T) {
	for name, want := range map[string]string{"auto": "Робот", "Windows-1251": "Робот", "CP866": "╨юсюЄ"} {
		e, err := lang.ParseEncoding(name)
		require.NoError(t, err)
		assert.Equal(t, strings.ToLower(name), e.String())
		got, err := lang.Decode([]byte("\xd0\xee\xe1\xee\xf2"), e)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err := lang.ParseEncoding("koi8-r")
	assert.ErrorContains(t, err, `unknown encoding "koi8-r"`)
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
