// Package scan splits source text into lines of tokens.
//
// A [Scanner] takes a decoded file and a dialect, and gives the tokens of one line
// at a time, without blanks, comments or empty lines. It works by lines because
// includes, macro definitions and 1.99 commands all do. A symbol is the longest
// one that the dialect has.
//
// The scanner reports no errors. What it cannot read becomes an [Invalid] token,
// which is explained only if the parser meets it, so text after END may hold
// anything. Nor does it tell names from numbers: 1E5000 is a colour in one place
// and an error in another, and words that touch may yet be joined by a macro.
//
// Two characters depend on where they stand. At the start of a line + begins an
// include, and in 2.0 % begins a comment there, although both are also operators.
// The scanner counts open brackets, within which they are always operators, and
// resets the count at a brace so that one unclosed bracket does not affect the
// rest of the file.
//
// Typographic quotes, minus signs and spaces are read as the ASCII characters that
// a word processor replaced; see typography.go.
package scan

import (
	"strings"

	"github.com/rw1g/rw1/lang/internal/source"
)

// Dialect is a version of the language.
type Dialect uint8

// The dialects.
const (
	Classic    Dialect = iota // 1.99: one command a line
	Structured                // 2.0: expressions, statements and procedures
)

// Kind is a class of tokens.
type Kind uint8

// The kinds of token.
const (
	EndOfFile Kind = iota
	EndOfLine
	// Word is a run of ASCII letters, digits and underscores. Only the parser
	// knows whether it is a name, a number or a colour such as 1E5000.
	Word
	String  // Text is without the quotes
	Symbol  // an operator or punctuation
	Macro   // Text is without the @
	Include // Text is the name of the file
	Invalid // see [Token.Explain]
	Failed  // stands for text whose error has been reported
)

// Token is a word, string or symbol.
type Token struct {
	source.Span
	Text   string
	Kind   Kind
	Spaced bool // something separates it from the token before
	Called bool // it ends a macro that took the () after it, which a heading may need
}

// Is reports whether the token is this symbol.
func (t *Token) Is(symbol string) bool { return t.Kind == Symbol && t.Text == symbol }

// IsWord reports whether the token is this word, in any letter case.
func (t *Token) IsWord(word string) bool {
	return t.Kind == Word && len(t.Text) == len(word) && strings.EqualFold(t.Text, word)
}

// IsNumber reports whether the token is a word that starts with a digit.
func (t *Token) IsNumber() bool { return t.Kind == Word && t.Text[0] <= '9' }

// IsName reports whether the token is a word that starts with no digit.
func (t *Token) IsName() bool { return t.Kind == Word && !t.IsNumber() }

// String describes the token in a message.
func (t *Token) String() string {
	switch t.Kind {
	case EndOfFile:
		return "the end of the file"
	case EndOfLine:
		return "the end of the line"
	case String:
		return "a string"
	}
	return `"` + source.Short(t.Text) + `"`
}
