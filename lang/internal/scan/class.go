package scan

import (
	"unicode"
	"unicode/utf8"
)

// class is what a byte can be a part of. Nearly all of a source is ASCII, so the
// scanner looks bytes up, and decodes a character only if its class is other.
type class uint8

const (
	other    class = iota
	namePart       // an ASCII letter, a digit or _
	mark           // a symbol of one character
)

var classes = func() (table [256]class) {
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_" {
		table[c] = namePart
	}
	for _, c := range "+-*/%&|^~!=<>?:;,#()[]{}" {
		table[c] = mark
	}
	return table
}()

// longSymbols are each a shorter symbol and one more character. Both dialects have
// the first classicSymbols of them.
var longSymbols = [...]string{
	"==", "!=", "<>", "<=", ">=", "<<", ">>", "&&", "||",
	"++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=",
}

const classicSymbols = 9

// lengthened returns the symbol that another makes with one more character, or "".
func lengthened(symbol string, next rune, dialect Dialect) string {
	if next >= utf8.RuneSelf || classes[next] != mark {
		return ""
	}
	candidates := longSymbols[:]
	if dialect == Classic {
		candidates = candidates[:classicSymbols]
	}
	for _, long := range candidates {
		if last := len(long) - 1; rune(long[last]) == next && long[:last] == symbol {
			return long
		}
	}
	return ""
}

// IsNamePart reports whether a character can be in a name.
func IsNamePart(r rune) bool { return uint32(r) < utf8.RuneSelf && classes[r] == namePart }

func isWordPart(r rune) bool {
	if r < utf8.RuneSelf {
		return IsNamePart(r)
	}
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}
