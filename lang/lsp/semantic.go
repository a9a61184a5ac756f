package lsp

import (
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
)

// tokenType is an index into the legend's types.
type tokenType uint32

const (
	functionToken tokenType = iota
	parameterToken
	variableToken
	labelToken
	macroToken
	keywordToken
	commentToken
	stringToken
	numberToken
)

// tokenModifiers has a bit for each of the legend's modifiers.
type tokenModifiers uint32

const (
	declarationModifier tokenModifiers = 1 << iota
	readonlyModifier
	staticModifier
	libraryModifier
	arrayModifier
)

var legend = protocol.SemanticTokensLegend{
	TokenTypes:     []string{"function", "parameter", "variable", "label", "macro", "keyword", "comment", "string", "number"},
	TokenModifiers: []string{"declaration", "readonly", "static", "defaultLibrary", "array"},
}

// classified is a piece of one line, with what it is.
type classified struct {
	source.Span
	class     tokenType
	modifiers tokenModifiers
}

func (s *server) semanticTokens(d *document) *protocol.SemanticTokens {
	tokens := d.classifyNames()
	if hasGrammar := s.abilities.TextDocument.SemanticTokens.AugmentsSyntaxTokens; hasGrammar != nil && !*hasGrammar {
		tokens = d.withLexicalTokens(tokens)
	}
	result := &protocol.SemanticTokens{Data: []uint32{}}
	var last protocol.Position
	positions := d.robot.positionsIn(d.file)
	for _, token := range tokens {
		at, end := positions.position(token.Start), positions.position(token.End)
		if at.Line != last.Line {
			last.Character = 0
		}
		result.Data = append(result.Data, at.Line-last.Line, at.Character-last.Character, end.Character-at.Character, uint32(token.class), uint32(token.modifiers))
		last = at
	}
	return result
}

// classifyNames returns the words whose meaning a grammar cannot see.
func (d *document) classifyNames() (names []classified) {
	tokens, inImage := d.compiledTokens(), false
	for i, token := range tokens {
		// The hex digits D and E of a picture are no registers.
		continuesImage := inImage && token.Kind == scan.Word && !tokens.startsLine(i)
		inImage = continuesImage || token.IsWord("IMAGE") && d.robot.names().at(token.Span) == nil
		for _, word := range wordsIn(token) {
			if class, modifiers, known := d.robot.classify(word, token.Kind == scan.Word && !inImage); known {
				names = append(names, classified{word, class, modifiers})
			}
		}
	}
	return names
}

// compiledTokens leaves out what follows END, which may be any text.
func (d *document) compiledTokens() tokenList {
	tokens := d.robot.tokensOf(d.file)
	if end := d.robot.Syntax.End; end.File == d.file && strings.EqualFold(end.Text(), "END") {
		return tokens[:tokens.countBefore(end.End)]
	}
	return tokens
}

func (r *robot) classify(word source.Span, mayBeRegister bool) (class tokenType, modifiers tokenModifiers, known bool) {
	if n := r.names().at(word); n != nil {
		modifiers = n.modifiers
		if word == n.definition {
			modifiers |= declarationModifier
		}
		if n.definition.File.BuiltIn {
			modifiers |= libraryModifier
		}
		return n.token, modifiers, true
	}
	macro, isMacro := strings.CutPrefix(word.Text(), "@")
	_, isRegister := ast.RegisterNamed(word.Text())
	switch {
	case isMacro && macro[0] <= '9':
		return parameterToken, 0, true
	case isMacro:
		return macroToken, 0, true
	case isRegister && mayBeRegister:
		return variableToken, libraryModifier, true
	}
	return keywordToken, 0, r.isContextualKeyword(word)
}
