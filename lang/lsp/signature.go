package lsp

import (
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
)

func (s *server) signatureHelp(c cursor) *protocol.SignatureHelp {
	callee, argument := c.enclosingCall()
	if callee == nil {
		return nil
	}
	signature := protocol.SignatureInformation{Label: callee.signature()}
	if callee.kind == macroKind {
		signature.Documentation = plainText(callee.macro.Text)
	} else if comment := callee.comment(); comment != "" {
		signature.Documentation = plainText(comment)
	}
	start := len(callee.text) + len("(")
	for _, parameter := range callee.parameters() {
		information := protocol.ParameterInformation{Label: parameter}
		// An editor that searches for the text may find it within another name.
		if s.abilities.TextDocument.SignatureHelp.SignatureInformation.ParameterInformation.LabelOffsetSupport {
			information.Label = [2]int{start, start + len(parameter)}
		}
		signature.Parameters = append(signature.Parameters, information)
		start += len(parameter) + len(parameterSeparator)
	}
	// The protocol takes a number past the last parameter to mean the first.
	active := max(0, min(argument, len(signature.Parameters)-1))
	return &protocol.SignatureHelp{
		Signatures: []protocol.SignatureInformation{signature}, ActiveSignature: new(uint32(0)), ActiveParameter: new(uint32(active)),
	}
}

// enclosingCall returns the innermost procedure or macro whose brackets are open at
// the cursor, or nil, and the number from 0 of the argument there. It reads the
// tokens backward from the cursor, since an unfinished call is in no syntax tree.
func (c cursor) enclosingCall() (callee *name, argument int) {
	tokens := c.robot.tokensOf(c.file)
	tokens = tokens[:tokens.countBefore(c.offset)]
	procedures := c.robot.names().callable()
	// The arguments of a macro may hold statements, but they are all on one line.
	depth, pastStatement := 0, false
	for i, token := range slices.Backward(tokens) {
		onCursorLine := token.Start >= c.line.Start
		pastStatement = pastStatement || token.Is(";") || token.Is("{") || token.Is("}")
		switch {
		case pastStatement && !onCursorLine:
			return nil, 0
		case token.Is(")") || token.Is("]") || token.Is("}"):
			depth++
		case token.Is(",") && depth == 0:
			argument++
		case !token.Is("(") && !token.Is("[") && !token.Is("{"):
		case depth > 0:
			depth--
		default:
			if token.Is("(") && i > 0 {
				callee = c.robot.calleeAt(tokens[i-1], procedures)
			}
			if callee != nil && (callee.kind == macroKind && onCursorLine || callee.kind == procedureKind && !pastStatement) {
				return callee, argument
			}
			callee, argument = nil, 0
		}
	}
	return nil, 0
}

// callable returns the procedures by lower-case name.
func (x *nameIndex) callable() map[string]*name {
	procedures := map[string]*name{}
	for _, n := range slices.Backward(x.all) {
		if n.kind == procedureKind {
			procedures[strings.ToLower(n.text)] = n
		}
	}
	return procedures
}

// calleeAt returns what the token before an opening bracket calls, or nil.
func (r *robot) calleeAt(token scan.Token, procedures map[string]*name) *name {
	n := r.names().at(token.Span)
	if n == nil && token.Kind == scan.Word && !ast.IsKeyword(token.Text, r.Syntax.Dialect) && !r.isContextualKeyword(token.Span) {
		n = procedures[strings.ToLower(token.Text)]
	}
	if n == nil || n.definition == token.Span || n.kind == macroKind && n.macro.Parameters == 0 {
		return nil
	}
	return n
}
