package lsp_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

const header = "robot \"a\"; front gun\n"

const extended = header + `+rw1_std.rwi
// Cells.
const reach = 3 * 4, far = reach + 1
def seen[] = {1, 2}

// Not this one.

// Fires ![a](http://example.org/a.png)
//   <b>twice</b>.
inline fire(side, most) { const half = most / 2; repeat (K, half) { again: act side; if (R) goto again } }
distance(a, b) { var sum = @abs(a); return sum + b }
main()
{
  switch (N) {
    case 1..reach: fire(front, 2)
    default: switch = distance(X, far); say "&switch &X"
  }
  print seen[switch]
}
`

// caretIn puts the caret in a text as it is in a part of that text.
func caretIn(text, part string) string {
	return strings.Replace(text, strings.Replace(part, "‸", "", 1), part, 1)
}

func TestHoverOnTheExtensions(t *testing.T) {
	e := newEditor(t)
	for part, want := range map[string]string{
		"‸fire(front": "inline procedure fire(side, most)\n\nFires ![a](http://example.org/a.png)\n  <b>twice</b>.",
		"‸distance(X": "procedure distance(a, b)",
		"1..‸reach":   "constant reach = 12\n\nCells.",
		"X, ‸far":     "constant far = 13",
		"K, ‸half":    "constant half of fire",
		"act ‸side":   "parameter side of fire",
		"@abs(‸a)":    "parameter a of distance",
		"‸sum + b":    "local variable sum of distance",
		"goto ‸again": "label again of fire",
		"[‸switch]":   "variable switch",
		"&sw‸itch":    "variable switch",
		"print ‸seen": "array seen[2]",
	} {
		line, character := e.openAtCaret("a.rw1", caretIn(extended, part))
		assert.Equal(t, protocol.MarkupContent{Kind: "plaintext", Value: want}, e.hover("a.rw1", line, character), part)
	}
	assert.Empty(t, e.shown)
	for _, part := range []string{"‸switch (N)", "‸case", "‸default", "‸const", "‸repeat", "‸var", "‸return", "‸inline"} {
		line, character := e.openAtCaret("a.rw1", caretIn(extended, part))
		assert.True(t, strings.HasPrefix(e.hover("a.rw1", line, character).Value, "`"+strings.Fields(part[len("‸"):])[0]), part)
	}
	line, character := e.openAtCaret("a.rw1", header+"main() { goto ‸repeat }")
	assert.Empty(t, e.hover("a.rw1", line, character).Value, "it is no keyword here")
}

func TestAnIncludeOfNoRobotKnowsItsProcedures(t *testing.T) {
	e := newEditor(t)
	line, character := e.openAtCaret("spare.rwi", "// Doubles.\ntwice(a) { return a * 2 }\nfour(a) { return ‸twice(twice(a)) }")
	assert.Equal(t, "procedure twice(a)\n\nDoubles.", e.hover("spare.rwi", line, character).Value)
	assert.Empty(t, e.shown)
}

func TestReferencesKeepToTheirScope(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", header+`@bump=n++
f(n) { { var n = n; print n }; say "&nn &n &n" }
main() { n = 1; @bump; f(n) }`)
	assert.Equal(t, []string{"a.rw1 2:2-3", "a.rw1 2:17-18", "a.rw1 2:41-42", "a.rw1 2:44-45"}, e.places("references", "a.rw1", 2, 2))
	assert.Equal(t, []string{"a.rw1 2:13-14"}, e.places("definition", "a.rw1", 2, 26))
	assert.Equal(t, []string{"a.rw1 3:9-10", "a.rw1 3:25-26", "a.rw1 1:6-7", "a.rw1 3:16-21"}, e.places("references", "a.rw1", 1, 6))
}

func TestANameThatAMacroJoinsHasADefinition(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", header+"@my(1)=eye_@1\nmain() { eye_box: goto @my(box) }")
	assert.Equal(t, []string{"a.rw1 2:9-16"}, e.places("definition", "a.rw1", 2, 28))
}

func (e *editor) completions(name, text string) (details []string) {
	var items []struct{ Label, Detail string }
	line, character := e.openAtCaret(name, text)
	e.ask("completion", name, line, character, &items)
	for _, item := range items {
		if item.Detail != "" {
			details = append(details, item.Detail)
		}
	}
	return details
}

func TestCompletionOffersOnlyTheLocalsInScope(t *testing.T) {
	e := newEditor(t)
	for body, want := range map[string][]string{
		"‸; var a":                       {"parameter p of f"},
		"var a; ‸":                       {"local variable a of f", "parameter p of f"},
		"var a\n print a + p‸\n":         {"local variable a of f", "parameter p of f"},
		"{ var a }‸":                     {"parameter p of f"},
		"{ const p = 1; ‸ }":             {"constant p = 1"},
		"for (var i = 0; ‸; i++) step":   {"local variable i of f", "parameter p of f"},
		"for (var i = 0; ; i++) step\n‸": {"parameter p of f"},
		"switch (p) { case 1: var a\n‸\ncase 2: var b }": {"local variable a of f", "parameter p of f"},
		"switch (p) { case 1: var a\ncase 2: ‸ }":        {"parameter p of f"},
		"repeat (2) { own: step; ‸ }":                    {"label own of f", "parameter p of f"},
		"repeat (2) { own: step }; ‸":                    {"parameter p of f"},
	} {
		offered := e.completions("a.rw1", header+"f(p) { "+body+" }\nmain() { var m }")
		assert.Equal(t, append(want, "procedure f(p)", "procedure main()"), offered, body)
	}
}

func TestCompletionInAnIncludeWithinAProcedure(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", header+"f(p) {\n+part.rwi\n}\nmain() { var m }")
	assert.Equal(t, []string{"parameter p of f", "procedure f(p)", "procedure main()"}, e.completions("part.rwi", "print ‸"))
}

func TestCompletionAfterCallAndGoto(t *testing.T) {
	e := newEditor(t)
	const rest = " }\nf(a) { }\nmain() { top: n = 1 }"
	assert.Equal(t, []string{"procedure f(a)", "procedure main()", "label top", "inline procedure g(to)"}, e.completions("a.rw1", header+"inline g(to) {call ‸"+rest))
	assert.Equal(t, []string{"parameter to of g", "procedure main()", "label top"}, e.completions("a.rw1", header+"inline g(to) {goto ‸"+rest))
	assert.Contains(t, e.completions("a.rw1", header+"inline g(to) { if (to) n = to ? 1 : ‸"+rest), "variable n")
}

func TestOnly20IsOfferedTheExtensions(t *testing.T) {
	e := newEditor(t)
	for text, want := range map[string]bool{header + "main() { ‸ }": true, "ROBOT \"a\"\nSTART: ‸\nEND": false} {
		var items []struct{ Label string }
		line, character := e.openAtCaret("a.rw1", text)
		e.ask("completion", "a.rw1", line, character, &items)
		assert.Equal(t, want, slices.ContainsFunc(items, func(item struct{ Label string }) bool { return strings.EqualFold(item.Label, "switch") }), text)
	}
}

func TestOutlineOfTheExtensions(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", extended)
	var symbols []protocol.DocumentSymbol
	e.ask("documentSymbol", "a.rw1", 0, 0, &symbols)
	var outline []string
	for _, symbol := range symbols {
		outline = append(outline, *symbol.Detail)
		for _, child := range symbol.Children {
			outline = append(outline, "  "+child.Name)
		}
	}
	require.Equal(t, []string{
		"constant reach = 12", "constant far = 13", "array seen[2]", "inline procedure fire(side, most)", "  half", "  again",
		"procedure distance(a, b)", "  sum", "procedure main()",
	}, outline)
	assert.Equal(t, "10:0-106 10:7-11", fmt.Sprint(span(symbols[3].Range), " ", span(symbols[3].SelectionRange)))
}

func TestTheBuiltInLibraryIsDocumentedButCannotBeEdited(t *testing.T) {
	e := newEditor(t)
	const text = "robot \"a\"; front eye\n+rw1_moves.rwi\nmain() { full = 9; print dock(full) }"
	line, character := e.openAtCaret("a.rw1", caretIn(text, "‸dock"))
	assert.Regexp(t, `^inline procedure dock\(\w+\)\n\n[A-Z]`, e.hover("a.rw1", line, character).Value)
	assert.Empty(t, e.places("definition", "a.rw1", line, character))

	_, refusal := e.rename("a.rw1", caretIn(text, "‸dock"), "moor")
	assert.Equal(t, "dock is defined in the built-in include rw1_moves.rwi", refusal)
	texts, refusal := e.rename("a.rw1", caretIn(text, "‸full"), "range")
	assert.Equal(t, map[string]string{"a.rw1": strings.ReplaceAll(text, "full", "range")}, texts, refusal)
}
