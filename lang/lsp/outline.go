package lsp

import (
	"cmp"
	"slices"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/source"
)

// outline lists a file's macros, arrays, procedures and labels in order, with
// what a procedure holds beneath it.
func (d *document) outline() []protocol.DocumentSymbol {
	bodies := map[source.Span]source.Span{}
	for _, stmt := range d.robot.Syntax.Body {
		if procedure, ok := stmt.(*ast.Procedure); ok {
			bodies[procedure.Name.Span] = procedure.To(procedure.Close)
		}
	}
	names := slices.DeleteFunc(namesOf(d.robot), func(n name) bool {
		return n.definition.File != d.file || n.symbol == protocol.SymbolKindVariable
	})
	slices.SortStableFunc(names, func(a, b name) int { return cmp.Compare(a.definition.Start, b.definition.Start) })

	symbols := []protocol.DocumentSymbol{}
	var parent source.Span
	for _, n := range names {
		whole := cmp.Or(bodies[n.definition], n.definition)
		symbol := protocol.DocumentSymbol{Name: n.text, Detail: &n.detail, Kind: n.symbol, Range: d.robot.rangeOf(whole), SelectionRange: d.robot.rangeOf(n.definition)}
		if n.definition.Start < parent.End {
			last := &symbols[len(symbols)-1]
			last.Children = append(last.Children, symbol)
			continue
		}
		symbols = append(symbols, symbol)
		parent = whole
	}
	return symbols
}
