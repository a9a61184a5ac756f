package lsp

import (
	"cmp"
	"slices"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/source"
)

// outline lists what a file defines in order, with what a procedure holds beneath
// it. Global variables have no declaration, and parameters show in the signature.
func (d *document) outline() []protocol.DocumentSymbol {
	names := slices.DeleteFunc(namesOf(d.robot), func(n *name) bool {
		return n.definition.File != d.file || n.kind == variableKind || n.kind == parameterKind
	})
	slices.SortStableFunc(names, func(a, b *name) int { return cmp.Compare(a.definition.Start, b.definition.Start) })
	// A file that is included twice defines its names twice.
	names = slices.CompactFunc(names, func(a, b *name) bool { return a.definition == b.definition && a.text == b.text })

	symbols := []protocol.DocumentSymbol{}
	var parent source.Span
	for _, n := range names {
		whole := n.extent()
		symbol := protocol.DocumentSymbol{
			Name: n.text, Detail: new(n.detail()), Kind: n.symbol, Range: d.robot.rangeOf(whole), SelectionRange: d.robot.rangeOf(n.definition),
		}
		if whole.End <= parent.End {
			last := &symbols[len(symbols)-1]
			last.Children = append(last.Children, symbol)
			continue
		}
		symbols = append(symbols, symbol)
		if n.kind == procedureKind {
			parent = whole
		}
	}
	return symbols
}

// extent returns the whole of a procedure, and of anything else only the name.
func (n *name) extent() source.Span {
	whole := n.definition
	if n.kind == procedureKind && n.declared.Procedure.File == whole.File {
		procedure := n.declared.Procedure
		whole.Start = min(whole.Start, procedure.Start)
		whole = whole.To(procedure.Span).To(procedure.Close)
	}
	return whole
}
