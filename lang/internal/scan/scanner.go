package scan

import (
	"strings"
	"unicode/utf8"

	"github.com/rw1g/rw1/lang/internal/source"
)

// Scanner reads a file a line at a time. It reports nothing itself, because
// text after END may hold anything.
type Scanner struct {
	file    *source.File
	dialect Dialect
	offset  int
	depth   int // of open brackets, within which a line may start with + or %
}

// New returns a scanner at the start of a file.
func New(file *source.File, dialect Dialect) *Scanner {
	return &Scanner{file: file, dialect: dialect}
}

// Line appends the tokens of the next line that has any. It appends nothing at
// the end of the file.
func (s *Scanner) Line(tokens []Token) []Token { return s.line(tokens, len(tokens)) }

// Continuation scans a line again from its first token, as the rest of an
// expression, in which a + is an operator.
func (s *Scanner) Continuation(first Token) []Token {
	s.offset = int(first.Start) + len("+")
	first.End = int32(s.offset)
	first.Kind, first.Text = Symbol, "+"
	return s.line([]Token{first}, 0)
}

// PercentLine returns the % with which the next line starts, if it does, and the
// tokens that would follow were it not a comment. Those have no true spans. It does
// not move the scanner.
func (s *Scanner) PercentLine() (at source.Span, tokens []Token) {
	ahead := *s
	ahead.take(len(s.rest()) - len(strings.TrimLeftFunc(s.rest(), isBlank)))
	if !strings.HasPrefix(ahead.rest(), "%") {
		return source.Span{}, nil
	}
	at = source.Span{File: s.file, Start: int32(ahead.offset), End: int32(ahead.offset + len("%"))}
	ahead.take(len("%"))
	// A /* in a comment must not start a search through the rest of the file.
	ahead.file = &source.File{Text: s.file.Text[:ahead.offset+len(ahead.restOfLine())]}
	return at, ahead.line([]Token{{Span: at}}, 0)[1:]
}

// line appends the rest of a line whose tokens start at the index first.
func (s *Scanner) line(tokens []Token, first int) []Token {
	for s.rest() != "" {
		before := s.offset
		lineEnded := s.skipBlanks(len(tokens) == first)
		if lineEnded && len(tokens) > first {
			break
		}
		if lineEnded {
			continue
		}
		start := s.offset
		kind, text := s.token(len(tokens) == first)
		// Filling the token in place is much faster than copying one that was just built.
		tokens = append(tokens, Token{})
		token := &tokens[len(tokens)-1]
		token.File, token.Start, token.End = s.file, int32(start), int32(s.offset)
		token.Kind, token.Text, token.Spaced = kind, text, start > before
	}
	return tokens
}

func (s *Scanner) rest() string { return s.file.Text[s.offset:] }

func (s *Scanner) restOfLine() string {
	line, _, _ := strings.Cut(s.rest(), "\n")
	return line
}

func (s *Scanner) take(length int) string {
	s.offset += length
	return s.file.Text[s.offset-length : s.offset]
}

// skipBlanks passes spaces and comments, and reports whether the line ended.
func (s *Scanner) skipBlanks(lineStart bool) bool {
	for text := s.file.Text; s.offset < len(text); {
		switch c := text[s.offset]; {
		case c == ' ':
			s.offset++
		case c == '\n':
			s.offset++
			return true
		case classes[c] != other && c != '%' && c != '/':
			return false
		case s.atLineComment(lineStart):
			s.take(len(s.restOfLine()))
		case s.atBlockComment():
			length := strings.Index(s.rest()[len("/*"):], "*/")
			if length < 0 {
				return false
			}
			if strings.Contains(s.take(length+len("/**/")), "\n") {
				return true
			}
		default:
			r, size := utf8.DecodeRuneInString(s.rest())
			if !isBlank(r) {
				return false
			}
			s.take(size)
		}
	}
	return true
}

// atLineComment also lets a 2.0 line start with %, where it cannot be the
// remainder, so that one include can serve both dialects.
func (s *Scanner) atLineComment(lineStart bool) bool {
	if s.rest()[0] == '%' {
		return s.dialect == Classic || lineStart && s.depth == 0
	}
	return s.dialect == Structured && strings.HasPrefix(s.rest(), "//")
}

func (s *Scanner) atBlockComment() bool {
	return s.dialect == Structured && strings.HasPrefix(s.rest(), "/*")
}

func (s *Scanner) token(lineStart bool) (Kind, string) {
	r, size := utf8.DecodeRuneInString(s.rest())
	switch {
	case IsNamePart(r), r >= utf8.RuneSelf && isWordPart(r):
		return s.word(Word)
	case r == '@' && startsWord(s.rest()[size:]):
		s.take(size)
		return s.word(Macro)
	case r == '+' && lineStart && s.depth == 0 && !strings.HasPrefix(s.rest(), "++"):
		s.take(size)
		return Include, s.fileName()
	case r == '"' || r >= utf8.RuneSelf && strings.ContainsRune(openingQuotes, r):
		return s.quoted(r, size)
	case s.atBlockComment():
		s.take(len(s.rest()))
		return Invalid, "/*"
	}
	return s.symbol()
}

func (s *Scanner) word(kind Kind) (Kind, string) {
	rest, length := s.rest(), 0
	for length < len(rest) && classes[rest[length]] == namePart {
		length++
	}
	if length < len(rest) && rest[length] >= utf8.RuneSelf && startsWord(rest[length:]) {
		return Invalid, s.take(len(rest) - len(strings.TrimLeftFunc(rest, isWordPart)))
	}
	return kind, s.take(length)
}

func (s *Scanner) fileName() string {
	start := s.offset
	for s.rest() != "" && s.rest()[0] != '\n' && !s.atLineComment(true) && !s.atBlockComment() {
		s.take(1)
	}
	s.offset = start + len(strings.TrimRightFunc(s.file.Text[start:s.offset], isBlank))
	return strings.TrimFunc(strings.Map(plainSpace, s.file.Text[start:s.offset]), func(r rune) bool {
		return r == ';' || isBlank(r) || strings.ContainsRune(openingQuotes+closingQuotes, r)
	})
}

// quoted reads a string. A plain quote pairs with a plain one if the line has
// one, so that typographic quotes can stand inside it.
func (s *Scanner) quoted(opening rune, size int) (Kind, string) {
	body := s.rest()[size:]
	length := -1
	if opening == '"' {
		length = indexOnLine(body, `"`)
	}
	if length < 0 {
		length = indexOnLine(body, closersOf(opening))
	}
	if length < 0 {
		s.take(len(s.restOfLine()))
		return Invalid, `"`
	}
	_, closing := utf8.DecodeRuneInString(body[length:])
	s.take(size + length + closing)
	return String, strings.Map(plainSpace, body[:length])
}

func indexOnLine(text, characters string) int {
	if i := strings.IndexAny(text, characters+"\n"); i >= 0 && text[i] != '\n' {
		return i
	}
	return -1
}

// symbol reads the longest operator or mark.
func (s *Scanner) symbol() (Kind, string) {
	if s.dialect == Structured && strings.HasPrefix(s.rest(), "..") {
		return Symbol, s.take(len("..")) // the only symbol whose first character is none
	}
	r, size := utf8.DecodeRuneInString(s.rest())
	text := s.take(size)
	switch {
	case plainMinus(r) == '-':
		text = "-"
	case classes[text[0]] != mark:
		return Invalid, text
	}
	for s.rest() != "" {
		r, size = utf8.DecodeRuneInString(s.rest())
		longer := lengthened(text, plainMinus(r), s.dialect)
		if longer == "" {
			break
		}
		text = longer
		s.take(size)
	}
	switch {
	case s.dialect == Classic:
	case text == "(" || text == "[":
		s.depth++
	case text == ")" || text == "]":
		s.depth = max(s.depth-1, 0)
	case text == "{" || text == "}":
		s.depth = 0
	}
	return Symbol, text
}

func startsWord(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return isWordPart(r)
}
