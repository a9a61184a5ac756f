package lsp

import (
	protocol "github.com/tliron/glsp/protocol_3_16"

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

// word returns the word under the cursor, unless that is a comment or a string.
func (c cursor) word() (scan.Token, bool) {
	scanner := scan.New(c.file, c.robot.Syntax.Dialect)
	for line := scanner.Line(nil); len(line) > 0 && line[0].Start <= c.offset; line = scanner.Line(line[:0]) {
		for _, token := range line {
			if token.Kind == scan.Word && c.touches(token.Span) {
				return token, true
			}
		}
	}
	return scan.Token{}, false
}
