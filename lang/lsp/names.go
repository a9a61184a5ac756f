package lsp

import (
	"fmt"
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/help"
	"github.com/rw1g/rw1/lang/internal/source"
)

// name is anything that an author names.
type name struct {
	text       string
	detail     string
	symbol     protocol.SymbolKind
	completion protocol.CompletionItemKind
	definition source.Span
	uses       []source.Span
}

// namesOf lists macros first, because a name that a macro produces has the span
// of the macro's use.
func namesOf(robot *robot) []name {
	var names []name
	for _, macro := range robot.Macros {
		head := "@" + macro.Name
		if macro.Parameters > 0 {
			head += fmt.Sprintf("(%d)", macro.Parameters)
		}
		names = append(names, name{
			"@" + macro.Name, head + "=" + macro.Text,
			protocol.SymbolKindConstant, protocol.CompletionItemKindConstant, macro.Definition, macro.Uses,
		})
	}
	for _, symbol := range slices.Concat(robot.Symbols.Labels, robot.Symbols.Arrays, robot.Symbols.Variables) {
		names = append(names, nameOf(symbol))
	}
	return names
}

func nameOf(symbol *ast.Symbol) name {
	n := name{text: symbol.Name, definition: symbol.Definition, uses: symbol.Uses}
	switch symbol.Kind {
	case ast.VariableSymbol:
		n.detail, n.symbol, n.completion = "variable "+n.text, protocol.SymbolKindVariable, protocol.CompletionItemKindVariable
	case ast.ArraySymbol:
		n.detail, n.symbol, n.completion = "array "+n.text, protocol.SymbolKindArray, protocol.CompletionItemKindVariable
		for _, length := range symbol.Array.Dimensions {
			n.detail += fmt.Sprintf("[%d]", length)
		}
	case ast.LabelSymbol:
		n.detail, n.symbol, n.completion = "label "+n.text, protocol.SymbolKindKey, protocol.CompletionItemKindReference
	case ast.ProcedureSymbol:
		n.detail, n.symbol, n.completion = "procedure "+n.text+"()", protocol.SymbolKindFunction, protocol.CompletionItemKindFunction
	}
	return n
}

func (n name) isLabel() bool {
	return n.symbol == protocol.SymbolKindKey || n.symbol == protocol.SymbolKindFunction
}

func (c cursor) name() (name, bool) {
	for _, n := range namesOf(c.robot) {
		if c.touches(n.definition) || slices.ContainsFunc(n.uses, c.touches) {
			return n, true
		}
	}
	return name{}, false
}

func (s *server) hover(c cursor) *protocol.Hover {
	var text string
	if n, found := c.name(); found {
		// An indented block, unlike a fenced one, cannot be closed from within.
		text = "    " + n.detail
	} else if word, found := c.word(); found {
		text = c.helpFor(word.Text)
	}
	if text == "" {
		return nil
	}
	return &protocol.Hover{Contents: markdown(text)}
}

func markdown(text string) protocol.MarkupContent {
	return protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: text}
}

func (d *document) helpFor(word string) string {
	var parts []string
	for _, topic := range slices.DeleteFunc(help.About(word), d.lacks) {
		parts = append(parts, topic.Markdown())
	}
	return strings.Join(parts, "\n\n---\n\n")
}

func (s *server) definition(c cursor) []protocol.Location {
	for _, link := range c.robot.Links {
		if c.touches(link.Span) {
			return s.locationsOf(c.robot, []source.Span{{File: link.Target}})
		}
	}
	if n, found := c.name(); found {
		return s.locationsOf(c.robot, []source.Span{n.definition})
	}
	return nil
}

func (s *server) references(params protocol.ReferenceParams) ([]protocol.Location, error) {
	c, open := s.cursorAt(params.TextDocumentPositionParams)
	if !open {
		return nil, nil
	}
	n, found := c.name()
	if found && params.Context.IncludeDeclaration {
		n.uses = append([]source.Span{n.definition}, n.uses...)
	}
	return s.locationsOf(c.robot, n.uses), nil
}

// locationsOf drops repeats, and places in the built-in include, which no editor
// can open.
func (s *server) locationsOf(r *robot, spans []source.Span) []protocol.Location {
	locations, seen := []protocol.Location{}, map[source.Span]bool{}
	for _, span := range spans {
		if !seen[span] && !span.File.BuiltIn {
			seen[span] = true
			locations = append(locations, s.locationOf(r, span))
		}
	}
	return locations
}
