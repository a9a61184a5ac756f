package lsp

import (
	"fmt"
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/expand"
	"github.com/rw1g/rw1/lang/internal/source"
)

// kind is what a name stands for, and how the protocol shows that.
type kind struct {
	noun       string
	symbol     protocol.SymbolKind
	completion protocol.CompletionItemKind
	token      tokenType
	modifiers  tokenModifiers
}

var (
	macroKind     = &kind{"macro", protocol.SymbolKindConstant, protocol.CompletionItemKindConstant, macroToken, 0}
	constantKind  = &kind{"constant", protocol.SymbolKindConstant, protocol.CompletionItemKindConstant, variableToken, readonlyModifier}
	variableKind  = &kind{"variable", protocol.SymbolKindVariable, protocol.CompletionItemKindVariable, variableToken, staticModifier}
	arrayKind     = &kind{"array", protocol.SymbolKindArray, protocol.CompletionItemKindVariable, variableToken, staticModifier | arrayModifier}
	localKind     = &kind{"local variable", protocol.SymbolKindVariable, protocol.CompletionItemKindVariable, variableToken, 0}
	parameterKind = &kind{"parameter", protocol.SymbolKindVariable, protocol.CompletionItemKindVariable, parameterToken, 0}
	labelKind     = &kind{"label", protocol.SymbolKindKey, protocol.CompletionItemKindReference, labelToken, 0}
	procedureKind = &kind{"procedure", protocol.SymbolKindFunction, protocol.CompletionItemKindFunction, functionToken, 0}

	kindOfSymbol = map[ast.SymbolKind]*kind{
		ast.ConstantSymbol: constantKind, ast.VariableSymbol: variableKind, ast.ArraySymbol: arrayKind, ast.LocalSymbol: localKind,
		ast.ParameterSymbol: parameterKind, ast.LabelSymbol: labelKind, ast.ProcedureSymbol: procedureKind,
	}
)

// name is anything that an author names. Where a macro produces it, the span of its
// definition or use is that of the macro's use.
type name struct {
	*kind
	text       string // of a macro, with its @
	definition source.Span
	uses       []source.Span

	// One of these is nil.
	declared *ast.Symbol
	macro    *expand.Macro
}

// namesOf lists the macros and symbols in an order that does not depend on how they
// are spelled.
func namesOf(r *robot) []*name {
	var names []*name
	for _, macro := range r.Macros {
		names = append(names, &name{kind: macroKind, text: "@" + macro.Name, definition: macro.Definition, uses: macro.Uses, macro: macro})
	}
	all := r.Symbols
	for _, symbol := range slices.Concat(all.Labels, all.Inlines, all.Constants, all.Arrays, all.Variables, all.Locals) {
		// The parser leaves an empty name where it wanted one and found none.
		if symbol.Name != "" {
			names = append(names, &name{kind: kindOfSymbol[symbol.Kind], text: symbol.Name, definition: symbol.Definition, uses: symbol.Uses, declared: symbol})
		}
	}
	return names
}

func (n *name) isLabel() bool { return n.kind == labelKind || n.kind == procedureKind }

func (n *name) isLocal() bool { return n.declared != nil && n.declared.Owner != nil }

func (n *name) isSpelled(text string) bool {
	return n.text == text || n.isLabel() && strings.EqualFold(n.text, text)
}

func (n *name) definitionAndUses() []source.Span {
	return append([]source.Span{n.definition}, n.uses...)
}

// parameters returns those of a procedure or a macro, as its body refers to them.
func (n *name) parameters() []string {
	var parameters []string
	switch n.kind {
	case macroKind:
		// A count over the limit is an error, but the macro is recorded all the same.
		for i := range min(n.macro.Parameters, expand.MaxParameters) {
			parameters = append(parameters, fmt.Sprint("@", i+1))
		}
	case procedureKind:
		for _, parameter := range n.declared.Procedure.Parameters {
			if parameter.Text != "" {
				parameters = append(parameters, parameter.Text)
			}
		}
	}
	return parameters
}

const parameterSeparator = ", "

func (n *name) signature() string {
	return n.text + "(" + strings.Join(n.parameters(), parameterSeparator) + ")"
}

// detail describes the name in one line.
func (n *name) detail() string {
	detail := n.noun + " " + n.text
	switch {
	case n.kind == macroKind && n.macro.Parameters > 0:
		return fmt.Sprintf("%s(%d)=%s", n.text, n.macro.Parameters, n.macro.Text)
	case n.kind == macroKind:
		return n.text + "=" + n.macro.Text
	case n.kind == procedureKind && n.declared.Inline():
		return "inline procedure " + n.signature()
	case n.kind == procedureKind:
		return "procedure " + n.signature()
	case n.kind == constantKind && n.declared.Known:
		return fmt.Sprintf("%s = %d", detail, n.declared.Value)
	case n.kind == arrayKind:
		var lengths strings.Builder
		for _, length := range n.declared.Array.Dimensions {
			fmt.Fprintf(&lengths, "[%d]", length)
		}
		return detail + lengths.String()
	case n.isLocal():
		return detail + " of " + source.Short(n.declared.Owner.Name)
	}
	return detail
}
