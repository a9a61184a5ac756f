package scan

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rw1g/rw1/lang/internal/source"
)

// Word processors, mail and web pages change these characters unasked.
const (
	openingQuotes = `"“”„«`
	closingQuotes = `"“”»`
	minusSigns    = "−–—‐‑‒"
	invisible     = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"
)

// The Cyrillic letters that look like Latin ones, and those letters.
const (
	cyrillicHomoglyphs = "АВЕКМНОРСТУХІЅаеорсухкіѕ"
	latinHomoglyphs    = "ABEKMHOPCTYXISaeopcyxkis"
)

func closersOf(opening rune) string {
	if opening == '«' {
		return `"»`
	}
	return `"“”`
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r >= utf8.RuneSelf && strings.ContainsRune(invisible, r)
}

func plainSpace(r rune) rune {
	if r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r) {
		return ' '
	}
	return r
}

func plainMinus(r rune) rune {
	if r >= utf8.RuneSelf && strings.ContainsRune(minusSigns, r) {
		return '-'
	}
	return r
}

// PlainPhrase undoes typographic minus signs in a phrase or pattern, which has
// to match what other robots say.
func PlainPhrase(text string) string { return strings.Map(plainMinus, text) }

// IsASCII reports whether a text has only ASCII characters.
func IsASCII(text string) bool { return !strings.ContainsFunc(text, beyondASCII) }

func beyondASCII(r rune) bool { return r >= utf8.RuneSelf }

// Explain says what is wrong with an Invalid token.
func (t *Token) Explain() (message, hint string) {
	r, _ := utf8.DecodeRuneInString(t.Text)
	switch {
	case t.Text == `"`:
		return "the string has no closing quote", "a string ends on the line where it starts"
	case t.Text == "/*":
		return "the comment has no closing */", ""
	case isWordPart(r):
		return explainWord(t.Text)
	case strings.ContainsRune("'‘’`", r):
		return fmt.Sprintf("unexpected character %c", r), "a string goes in double quotes"
	}
	return fmt.Sprintf("unexpected character %#U", r), ""
}

func explainWord(word string) (message, hint string) {
	foreign, _ := utf8.DecodeRuneInString(word[strings.IndexFunc(word, beyondASCII):])
	latin := strings.Map(latinHomoglyph, word)
	if IsASCII(latin) {
		return fmt.Sprintf("%s has the Cyrillic letter %c (%U) in place of the Latin %c", source.Short(word), foreign, foreign, latinHomoglyph(foreign)),
			fmt.Sprintf("type %s again with a Latin keyboard layout", source.Short(latin))
	}
	return fmt.Sprintf("%s has the letter %c (%U), which cannot be in a name", source.Short(word), foreign, foreign),
		"a name is ASCII letters, digits and _"
}

func latinHomoglyph(r rune) rune {
	if i := strings.IndexRune(cyrillicHomoglyphs, r); i >= 0 {
		return rune(latinHomoglyphs[i/len("А")])
	}
	return r
}
