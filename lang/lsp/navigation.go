package lsp

import (
	"slices"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/source"
)

func (s *server) definition(c cursor) []protocol.Location {
	for _, link := range c.robot.Links {
		if c.touches(link.Span) {
			return s.locationsOf(c.robot, []source.Span{{File: link.Target}})
		}
	}
	if n, _ := c.name(); n != nil {
		return s.locationsOf(c.robot, []source.Span{n.definition})
	}
	return nil
}

// references lists where a name is written, and then the uses of macros that
// produce it.
func (s *server) references(params protocol.ReferenceParams) ([]protocol.Location, error) {
	c, open := s.cursorAt(params.TextDocumentPositionParams)
	if !open {
		return nil, nil
	}
	n, _ := c.name()
	if n == nil {
		return nil, nil
	}
	spans := c.robot.mentions(n)
	for _, span := range n.definitionAndUses() {
		if isMadeByMacro(span) {
			spans = append(spans, span)
		}
	}
	if !params.Context.IncludeDeclaration {
		spans = slices.DeleteFunc(spans, func(span source.Span) bool { return span == n.definition })
	}
	return s.locationsOf(c.robot, spans), nil
}

// locationsOf drops repeats, and places in a built-in include, which no editor can
// open.
func (s *server) locationsOf(r *robot, spans []source.Span) []protocol.Location {
	locations := []protocol.Location{}
	for _, span := range distinct(spans) {
		if !span.File.BuiltIn {
			locations = append(locations, s.locationOf(r, span))
		}
	}
	return locations
}
