package lsp

import (
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// pathOf returns the path in a file URI. A buffer that is no file keeps its URI.
func pathOf(uri string) string {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" {
		return uri
	}
	if path := strings.TrimPrefix(parsed.Path, "/"); filepath.VolumeName(path) != "" {
		return filepath.Clean(path) // file:///C:/robots
	}
	return filepath.Clean(parsed.Path)
}

func (s *server) locationOf(span source.Span) protocol.Location {
	// Editors differ in how they escape a URI, and know a file by their own.
	if d := s.open[span.File.Path]; d != nil {
		return protocol.Location{URI: d.uri, Range: rangeOf(span)}
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(span.File.Path), "/")}
	return protocol.Location{URI: uri.String(), Range: rangeOf(span)}
}

func rangeOf(span source.Span) protocol.Range {
	return protocol.Range{Start: positionOf(span.File, span.Start), End: positionOf(span.File, span.End)}
}

// positionOf counts columns in UTF-16 units, as the protocol does.
func positionOf(file *source.File, offset int32) protocol.Position {
	line, before := file.Locate(offset)
	position := protocol.Position{Line: uint32(line - 1)}
	for _, r := range before {
		position.Character += uint32(utf16.RuneLen(r))
	}
	return position
}

// cursor is a place in an open document.
type cursor struct {
	*document
	offset int32
	line   source.Span
}

func (s *server) cursorAt(params protocol.TextDocumentPositionParams) (c cursor, open bool) {
	c.document = s.open[pathOf(params.TextDocument.URI)]
	if c.document == nil {
		return c, false
	}
	c.line = c.file.Line(int(min(params.Position.Line, source.MaxFileSize)) + 1)
	c.offset = c.line.End
	var units uint32
	for i, r := range c.line.Text() {
		if units >= params.Position.Character {
			c.offset = c.line.Start + int32(i)
			break
		}
		units += uint32(utf16.RuneLen(r))
	}
	return c, true
}

func (c cursor) touches(span source.Span) bool {
	return span.File == c.file && span.Start <= c.offset && c.offset <= span.End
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
