// Package parse builds the syntax tree of a robot from its tokens.
//
// [Program] takes lines of tokens from an expand.Reader and gives an ast.Program,
// whose names are not yet resolved. It is a recursive descent parser, with
// precedence climbing for binary operators. The two dialects have their own rules
// for programs, statements and expressions (classic.go; structured.go and the
// files that it calls on), and share those for the header, commands and operands.
//
// The parser holds one line, and looks ahead only within it. The end of a line is
// a token, which ends a statement unless a rule skips it, as those of 2.0 do after
// an operator and within brackets. Keywords are not a kind of token: a rule asks
// for a word where one can stand, so that a label can have any name.
//
// Errors are handled in panic mode. After one the parser is failed: it reports
// nothing more, and matches no token, until it resynchronises at the end of the
// line in 1.99, or of the statement or condition in 2.0. The rules of the grammar
// therefore need no error paths of their own. A failed assignment or DEF stays in
// the tree with its name, so that the checker does not report that name as well.
//
// Nesting and chains of operators are limited here, which bounds the recursion of
// every later pass.
package parse

import (
	"strings"
	"unicode/utf8"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/expand"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

// Program parses a robot. After errors, it returns as much as made sense.
func Program(reader *expand.Reader, main *source.File, dialect scan.Dialect, report *source.Report) *ast.Program {
	p := &parser{reader: reader, report: report, main: main, program: &ast.Program{Dialect: dialect}, last: source.Span{File: main}}
	p.nextLine()
	if p.structured() {
		p.structuredProgram()
	} else {
		p.classicProgram()
	}
	p.finishHeader()
	p.dropRepeatedLibraries()
	return p.program
}

type parser struct {
	reader  *expand.Reader
	report  *source.Report
	main    *source.File
	program *ast.Program
	header  headerState

	inclusions []*source.Inclusion // of each statement at the top
	sawMain    bool

	line        []scan.Token // what is left of the current line
	last        source.Span  // of the token taken last
	ended       bool         // there are no more lines
	failed      bool
	bodySkipped bool // recovery skipped the body of an if or a loop
	braceLost   bool // an unclosed string or comment has taken a }

	end, failure scan.Token // see boundary

	nesting
	nodes
}

func (p *parser) structured() bool { return p.program.Dialect == scan.Structured }

// peek returns the token n places ahead on the current line. It is valid until the
// next line is read, so a rule that may read on takes a copy.
func (p *parser) peek(n int) *scan.Token {
	if n < len(p.line) && !p.failed {
		return &p.line[n]
	}
	return p.boundary()
}

// token is peek(0), written out so that it is small enough to be inlined.
func (p *parser) token() *scan.Token {
	if len(p.line) > 0 && !p.failed {
		return &p.line[0]
	}
	return p.boundary()
}

// boundary returns the token that stands where the line has none to give.
//
//go:noinline
func (p *parser) boundary() *scan.Token {
	if p.failed {
		p.failure.Span, p.failure.Kind = p.last, scan.Failed
		return &p.failure
	}
	p.end.Span, p.end.Kind = p.last.After(), scan.EndOfLine
	if p.ended {
		p.end.Kind = scan.EndOfFile
	}
	return &p.end
}

// take is token, and moves on.
func (p *parser) take() *scan.Token {
	if p.failed || len(p.line) == 0 {
		return p.boundary()
	}
	token := &p.line[0]
	p.last = token.Span
	p.line = p.line[1:]
	return token
}

// skipLineEnds moves to the next line if this one is used up.
func (p *parser) skipLineEnds() {
	if len(p.line) == 0 && !p.failed && !p.ended {
		p.nextLine()
	}
}

func (p *parser) nextLine() {
	p.line = p.reader.Line()
	p.ended = p.line == nil
}

// accept takes the next token if it is this symbol.
func (p *parser) accept(symbol string) bool {
	found := len(p.line) > 0 && !p.failed && p.line[0].Is(symbol)
	if found {
		p.take()
	}
	return found
}

func (p *parser) expect(symbol string) {
	if !p.accept(symbol) {
		p.unexpected(`"` + symbol + `"`)
	}
}

// fail reports an error, unless the statement already has one.
func (p *parser) fail(at source.Span, format string, args ...any) *source.Problem {
	if p.failed {
		return nil
	}
	p.failed = true
	return p.report.Errorf(at, format, args...)
}

// unexpected fails at the next token. A token that is wrong in itself gets its
// own explanation, and then the result is nil.
func (p *parser) unexpected(wanted string) *source.Problem {
	switch token := p.token(); token.Kind {
	case scan.Failed:
		p.failed = true
	case scan.Invalid:
		message, hint := token.Explain()
		p.fail(token.Span, "%s", message).Hintf("%s", hint)
		p.braceLost = p.braceLost || strings.Contains(token.Span.Text(), "}")
	case scan.Include:
		p.fail(token.Span, "an include needs a line of its own")
	default:
		return p.fail(token.Span, "got %v, want %s", token, wanted)
	}
	return nil
}

// name takes a name, whether or not it is a keyword.
func (p *parser) name(wanted string) *ast.Name {
	token := p.token()
	if !token.IsName() {
		if problem := p.unexpected(wanted); token.IsNumber() {
			problem.Hintf("a name cannot start with a digit")
		}
		return &ast.Name{Span: token.Span}
	}
	p.take()
	return p.names.add(ast.Name{Span: token.Span, Text: token.Text, Inclusion: p.reader.Inclusion()})
}

func (p *parser) text() string {
	token := p.token()
	if token.Kind != scan.String {
		p.unexpected("a string in double quotes")
		return ""
	}
	if length := utf8.RuneCountInString(token.Text); length > vm.MaxString {
		p.fail(token.Span, "the string has %d characters, over the limit of %d", length, vm.MaxString)
	}
	return p.take().Text
}

// ignoreRemainder warns of any text after END.
func (p *parser) ignoreRemainder() {
	at, found := p.token().Span, len(p.line) > 0
	if !found {
		at, found = p.reader.Remainder()
	}
	if found {
		p.report.Warnf(at, "text after END is ignored")
	}
}
