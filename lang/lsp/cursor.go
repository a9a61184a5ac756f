package lsp

import (
	"slices"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// cursor is a place in an open document.
type cursor struct {
	*document
	offset   int32
	position protocol.Position // of offset
	line     source.Span       // empty on a line that the compiler does not have
}

func (s *server) cursorAt(params protocol.TextDocumentPositionParams) (c cursor, open bool) {
	d := s.open[pathOf(params.TextDocument.URI)]
	if d == nil {
		return c, false
	}
	positions := d.robot.positionsIn(d.file)
	offset, exists := positions.offset(params.Position)
	if !exists {
		return cursor{d, offset, protocol.Position{Line: params.Position.Line}, source.Span{File: d.file, Start: offset, End: offset}}, true
	}
	line, _ := d.file.Locate(offset)
	return cursor{d, offset, positions.position(offset), d.file.Line(line)}, true
}

func (c cursor) touches(span source.Span) bool {
	return span.File == c.file && span.Start <= c.offset && c.offset <= span.End && c.line.Start < c.line.End
}

// word returns the word or the macro under the cursor, and the token that holds it,
// which may be a string.
func (c cursor) word() (word source.Span, token scan.Token, found bool) {
	// Where two words touch, the cursor is on the second.
	for _, token := range slices.Backward(c.robot.tokensOf(c.file).overlapping(source.Span{Start: c.offset - 1, End: c.offset + 1})) {
		words := wordsIn(token)
		if i := slices.IndexFunc(words, c.touches); i >= 0 {
			return words[i], token, true
		}
	}
	return word, token, false
}

// name returns the name under the cursor, or nil, and the word there.
func (c cursor) name() (*name, source.Span) {
	word, token, found := c.word()
	if !found {
		return nil, word
	}
	n := c.robot.names().at(word)
	if n == nil {
		n = c.robot.globalInMacro(word)
	}
	if n == nil && token.Kind == scan.Word && !ast.IsKeyword(token.Text, c.robot.Syntax.Dialect) {
		n = c.robot.joinedFrom(word)
	}
	return n, word
}
