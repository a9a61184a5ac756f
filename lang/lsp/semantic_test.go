package lsp_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/lsp"
)

var protocolLineEnd = regexp.MustCompile("\r\n|\r|\n")

// semanticTokens gives each token as its text, type and modifiers, by the legend that
// the server announced.
func (e *editor) semanticTokens(text string) (words []string) {
	var tokens protocol.SemanticTokens
	e.open("a.rw1", text)
	e.ask("semanticTokens/full", "a.rw1", 0, 0, &tokens)
	legend, lines := e.server.Capabilities.SemanticTokensProvider.Legend, protocolLineEnd.Split(text, -1)
	var line, column uint32
	for token := range slices.Chunk(tokens.Data, 5) {
		if token[0] > 0 {
			column = 0
		}
		line, column = line+token[0], column+token[1]
		word, class := utf16.Encode([]rune(lines[line]))[column:][:token[2]], []string{legend.TokenTypes[token[3]]}
		for bit, modifier := range legend.TokenModifiers {
			if token[4]>>bit&1 == 1 {
				class = append(class, modifier)
			}
		}
		words = append(words, string(utf16.Decode(word))+":"+strings.Join(class, "."))
	}
	return words
}

func TestSemanticTokens(t *testing.T) {
	e := newEditor(t)
	want := strings.Fields(`
		const:keyword reach:variable.declaration.readonly far:variable.declaration.readonly reach:variable.readonly
		seen:variable.declaration.static.array
		inline:keyword fire:function.declaration side:parameter.declaration most:parameter.declaration
		const:keyword half:variable.declaration.readonly most:parameter repeat:keyword K:variable.defaultLibrary half:variable.readonly
		again:label.declaration side:parameter R:variable.defaultLibrary again:label
		distance:function.declaration a:parameter.declaration b:parameter.declaration
		var:keyword sum:variable.declaration @abs:macro.defaultLibrary a:parameter return:keyword sum:variable b:parameter
		main:function.declaration switch:keyword N:variable.defaultLibrary case:keyword reach:variable.readonly fire:function
		default:keyword switch:variable.declaration.static distance:function X:variable.defaultLibrary far:variable.readonly switch:variable.static
		seen:variable.static.array switch:variable.static`)
	for _, end := range []string{"\n", "\r\r\n", "\u2028/*😀*/"} {
		assert.Equal(t, want, e.semanticTokens(strings.ReplaceAll(extended, "\n", end)), "%q", end)
	}
}

func TestSemanticTokensOfAClassicRobot(t *testing.T) {
	assert.Equal(t, strings.Fields(`
		@go:macro.declaration @1:parameter START:label.declaration repeat:variable.declaration.static D:variable.defaultLibrary
		E:label.declaration @go:macro e:label`,
	), newEditor(t).semanticTokens("ROBOT \"D\"\nIMAGE D E 0 0 0 0 0 0\n@go(1)=GOTO @1\nSTART: repeat = D % D\nE: @go(e)\nEND\nX @go"))
}

func TestSemanticTokensAreRefreshedWhenTheDiskChanges(t *testing.T) {
	e := newEditorWith(t, object{"workspace": object{"semanticTokens": object{"refreshSupport": true}}}, lsp.Options{})
	e.open("a.rw1", robot)
	assert.Empty(t, e.asked)
	e.notify("workspace/didChangeWatchedFiles", object{"changes": []object{}})
	assert.Equal(t, []string{"workspace/semanticTokens/refresh"}, e.asked)
}

func TestAnEditorWithNoGrammarGetsEveryToken(t *testing.T) {
	e := newEditorWith(t, object{"textDocument": object{"semanticTokens": object{"augmentsSyntaxTokens": false}}}, lsp.Options{})
	assert.Equal(t, []string{
		"robot:keyword", `"Ж😀":string`, "/* a:comment", "b */:comment", "+rw1_std.rwi:string",
		"main:function.declaration", "if:keyword", "N:variable.defaultLibrary", "12:number", "step:keyword", "// end:comment",
	}, e.semanticTokens("robot \"Ж😀\" /* a\r\n  b */\n+rw1_std.rwi\nmain() { if (N > 12) step } // end\n"))
}
