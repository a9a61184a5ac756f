// Package scan splits source text into lines of tokens.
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
}

// Is reports whether the token is this symbol.
func (t Token) Is(symbol string) bool { return t.Kind == Symbol && t.Text == symbol }

// IsWord reports whether the token is this word, in any letter case.
func (t Token) IsWord(word string) bool { return t.Kind == Word && strings.EqualFold(t.Text, word) }

// IsNumber reports whether the token is a word that starts with a digit.
func (t Token) IsNumber() bool { return t.Kind == Word && t.Text[0] <= '9' }

// IsName reports whether the token is a word that starts with no digit.
func (t Token) IsName() bool { return t.Kind == Word && !t.IsNumber() }

// String describes the token in a message.
func (t Token) String() string {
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
