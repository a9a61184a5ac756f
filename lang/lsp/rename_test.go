package lsp_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/sourcegraph/jsonrpc2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/lsp"
)

// rename returns the new text of each file that is edited, or else the refusal.
func (e *editor) rename(name, text, newName string) (texts map[string]string, refusal string) {
	line, character := e.openAtCaret(name, text)
	params := e.at(name, line, character)
	params["newName"] = newName
	var edit struct {
		Changes map[string][]protocol.TextEdit
	}
	if failure, failed := errors.AsType[*jsonrpc2.Error](e.conn.Call(e.Context(), "textDocument/rename", params, &edit)); failed {
		assert.EqualValues(e, -32803, failure.Code, failure.Message)
		return nil, failure.Message
	}
	texts = map[string]string{}
	for uri, edits := range edit.Changes {
		old := strings.Replace(text, "‸", "", 1)
		if e.nameOf(uri) != name {
			saved, err := os.ReadFile(e.path(e.nameOf(uri)))
			require.NoError(e, err)
			old = string(saved)
		}
		texts[e.nameOf(uri)] = applied(old, edits)
	}
	return texts, ""
}

func applied(text string, edits []protocol.TextEdit) string {
	ends := append([][]int{{0, 0}}, protocolLineEnd.FindAllStringIndex(text, -1)...)
	offset := func(at protocol.Position) int {
		start := ends[at.Line][1]
		return start + len(string(utf16.Decode(utf16.Encode([]rune(text[start:]))[:at.Character])))
	}
	edited := text
	for _, edit := range slices.Backward(edits) {
		edited = edited[:offset(edit.Range.Start)] + edit.NewText + edited[offset(edit.Range.End):]
	}
	return edited
}

func TestRename(t *testing.T) {
	e := newEditor(t)
	// Each § is a place where the name is written.
	for _, test := range []struct{ old, new, text string }{
		{"n", "count", `main() { ‸§ = 1; nn = 2; say "n &nn &§, &§&§ &n_ 😀 &§" /* n */; test "&n" : main }`},
		{"n", "count", "f(n) { print n }\nmain() { ‸§ = 1; { var n = §; say \"&n\" }; f(§) }"},
		{"n", "count", `main() { § = 1; say "&‸§" }`},
		{"n", "count", `main() { ‸§ = 1; n: print §; call n }`},
		{"n", "switch", `main() { ‸§ = 1; switch (§) { case 1: §++ } }`},
		{"a", "g", "f(§) { return ‸§ * 2 }; h(a) { print a }\nmain() { g = f(1); h(g) }"},
		{"a", "b", "inline unused(‸§) { repeat (§) say \"&§\" }\nmain() { if (0) { var a; print a } }"},
		{"size", "cells", "const ‸§ = 2, more = § + 1\ndef row[§]\nmain() { switch (N) { case 0..§: say \"&§\" } }"},
		{"row", "line", "def §[20]\nmain() { def §[20]; shot ‸§[0]; say \"&row\" }"},
		{"own", "mine", "inline f() { §: goto ‸§ }\nmain() { own: f(); repeat (2) { own: goto own } }"},
		{"hurt", "ouch", "on hit §\ndef ways[] = {§}\n§() { }\nmain() { call ‸§; §(); goto ways[0] }"},
		{"n", "count", "+rw1_std.rwi\nmain() { § = 1; print @max(‸§, @abs(§)) }"},
		{"n", "count", "@outer=@inner; say \"&§\"\n@inner=§++\n@unused=n\nmain() { ‸§ = 1; @outer }"},
		{"n", "count", "@bump=‸§++\nmain() { § = 1; @bump }"},
		{"a", "b", "@half=(§ / 2)\nf(‸§) { return @half }\nmain() { print f(1) }"},
		{"top", "up", "@loop(1)=@1: goto @1_2; @1_2: goto @1\nmain() { @loop(‸§); goto § }"},
		{"@m", "@if", "@early=§\n§=1\nmain() { print ‸§ + @early; say \"@m\"\n§=2\n m = §; print m }"},
		{"@m", "@k", "@early=‸§\n§=1\nmain() { print @early }"},
	} {
		texts, refusal := e.rename("a.rw1", header+strings.ReplaceAll(test.text, "§", test.old), test.new)
		want := header + strings.NewReplacer("§", test.new, "‸", "").Replace(test.text)
		assert.Equal(t, map[string]string{"a.rw1": want}, texts, refusal)
	}
}

func TestRenameALabelInAnyLetterCase(t *testing.T) {
	texts, refusal := newEditor(t).rename("a.rw1", "ROBOT \"a\"\nSTART: GOTO ‸Go\r\r\nGO: go = 1\u2028IF go : go\nEND", "while")
	assert.Equal(t, map[string]string{"a.rw1": "ROBOT \"a\"\nSTART: GOTO while\r\r\nwhile: go = 1\u2028IF go : while\nEND"}, texts, refusal)
}

func TestRenameIsRefused(t *testing.T) {
	e := newEditorWith(t, object{}, lsp.Options{Defines: map[string]string{"given": "1"}})
	const variable = "main() { ‸n = 1; m = n; print m }"
	for _, test := range []struct{ text, new, want string }{
		{variable, "", `"" is not a name`},
		{variable, "2n", `"2n" is not a name`},
		{variable, "a b", `"a b" is not a name`},
		{variable, "счёт", `"счёт" is not a name`},
		{variable, "@n", `"@n" is not a name`},
		{variable, "While", "While is a keyword"},
		{variable, "back", "back is a keyword"},
		{variable, "X", "X is a register"},
		{variable, "m", "m would clash with the variable m on line 2 of a.rw1"},
		{"‸f() { }\ng() { }\nmain() { }", "G", "G would clash with the procedure g on line 3"},
		{"f(‸a, b) { }\nmain() { }", "b", "b would clash with the parameter b"},
		{"f(‸a) { g = a }\nmain() { }", "g", "g would clash with the variable g"},
		{"f(a) { ‸g = a }\nmain() { }", "a", "a would clash with the parameter a"},
		{"inline unused(‸a) { print g }\nmain() { g = 1 }", "g", "g would clash with the variable g"},
		{"main() { ‸n = 1; there: goto there }", "there", "there would clash with the label there"},
		{"main() { top: repeat (2) { ‸own: goto top } }", "TOP", "TOP would clash with the label top"},
		{`main() { ‸n = 1; say "R&B" }`, "B", "the name B would change what a.rw1 means"},
		{"‸f(a) { }\nmain() { f(1); step }", "repeat", "the name repeat would change what a.rw1 means"},
		{"@go(1)=goto @1_end\nmain() { ‸a_end: @go(a) }", "b", "with the name b, a.rw1 would not compile: there is no label or procedure a_end"},
		{"‸@a=1\n@b=1\nmain() { }", "b", "@b would clash with the macro @b on line 3"},
		{"‸@a=1\n+rw1_std.rwi\nmain() { }", "@max", "@max would clash with the macro @max"},
		{"‸@max=1\n+rw1_std.rwi\nmain() { }", "most", "@max is also in the built-in include rw1_std.rwi"},
		{"+rw1_std.rwi\nmain() { print ‸@t_box }", "box", "@t_box is defined in the built-in include rw1_std.rwi"},
		{"@mark=here:\nmain() { @mark goto ‸here }", "there", "here is made by a macro"},
		{"@my(1)=eye_@1\nmain() { eye_box: goto @my(‸box) }", "b", "eye_box is made by a macro"},
		{"const ‸given = 1\nmain() { }", "b", "given is given by --define"},
		{"‸@a=1\nmain() { }", "given", "@given is given by --define"},
		{"‸main() { }", "other", "the robot starts at main"},
		{"main() { ‸n = 1; stp n }", "m", "a.rw1 has errors"},
		{"main() { ‸step }", "m", "there is no name to rename here"},
		{"main() { print ‸X }", "m", "there is no name to rename here"},
	} {
		_, refusal := e.rename("a.rw1", header+test.text, test.new)
		assert.Contains(t, refusal, test.want, test.text)
	}
}

func TestRenameReachesEveryRobotThatSharesAnInclude(t *testing.T) {
	e := newEditorWith(t, object{}, lsp.Options{Strict: true})
	const caller = header + "+lib/moves.rwi\nmain() { ‸dodge(); print unset }"
	e.save("b.rw1", header+"+lib/moves.rwi\n+more.rwi\nmain() { call DODGE }")
	e.save("more.rwi", "\r\r\nmore() { dodge() }")
	e.save("own.rw1", header+"dodge() { }\nmain() { dodge() }")
	e.save("broken.rw1", "+lib/moves.rwi\nmain() { ? }")
	texts, refusal := e.rename("a.rw1", caller, "duck")
	assert.Equal(t, map[string]string{
		"a.rw1":         header + "+lib/moves.rwi\nmain() { duck(); print unset }",
		"b.rw1":         header + "+lib/moves.rwi\n+more.rwi\nmain() { call duck }",
		"more.rwi":      "\r\r\nmore() { duck() }",
		"lib/moves.rwi": "duck()\n{\n  step\n}\n",
	}, texts, refusal)

	_, refusal = e.rename("a.rw1", caller, "more")
	assert.Equal(t, "more would clash with the procedure more on line 3 of more.rwi", refusal)

	e.save("broken.rw1", "+lib/moves.rwi\nmain() { ? dodge() }")
	_, refusal = e.rename("a.rw1", caller, "duck")
	assert.Contains(t, refusal, "broken.rw1 has errors")

	e.save("lib/moves.rwi", "// \x98\xa0\xa3\n"+moves)
	_, refusal = e.rename("a.rw1", caller, "duck")
	assert.Contains(t, refusal, "lib/moves.rwi is not in UTF-8")

	_, refusal = e.rename("spare.rwi", "‸spare() { }", "extra")
	assert.Contains(t, refusal, "no robot includes this file")
}

func TestPrepareRename(t *testing.T) {
	assert.JSONEq(t, "true", string(newEditor(t).server.Capabilities.RenameProvider))
	e := newEditorWith(t, object{"textDocument": object{"rename": object{"prepareSupport": true}}}, lsp.Options{})
	assert.JSONEq(t, `{"prepareProvider": true}`, string(e.server.Capabilities.RenameProvider))

	e.open("a.rw1", robot)
	var prepared protocol.RangeWithPlaceholder
	e.ask("prepareRename", "a.rw1", 9, 10, &prepared)
	assert.Equal(t, "count 9:8-13", prepared.Placeholder+" "+span(prepared.Range))
	e.ask("prepareRename", "a.rw1", 8, 14, &prepared)
	assert.Equal(t, "@burst 8:14-20", prepared.Placeholder+" "+span(prepared.Range))
	assert.ErrorContains(t, e.conn.Call(t.Context(), "textDocument/prepareRename", e.at("a.rw1", 7, 12), nil), "there is no name to rename here")
}

func TestRenameFollowsAMacroThatIsDefinedAgain(t *testing.T) {
	e := newEditor(t)
	e.save("part.rwi", "@cell++; @show")
	const text = header + "@show=print @cell\nmain() { a = 1; ‸§ = 2\n@cell=a\n+part.rwi\n@cell=§\n+part.rwi\n}"
	texts, refusal := e.rename("a.rw1", strings.ReplaceAll(text, "§", "b"), "c")
	assert.Equal(t, map[string]string{"a.rw1": strings.NewReplacer("§", "c", "‸", "").Replace(text)}, texts, refusal)
}

func TestNeovimIsSentNoEditsThatItWouldMisplace(t *testing.T) {
	e := startEditor(t, object{"clientInfo": object{"name": "Neovim"}}, lsp.Options{})
	e.save("lib/moves.rwi", "\r\r\n"+moves)
	_, refusal := e.rename("a.rw1", caretIn(robot, "‸dodge"), "duck")
	assert.Contains(t, refusal, "lib/moves.rwi has a CR without an LF")

	e.save("lib/moves.rwi", "\r\n"+moves)
	texts, refusal := e.rename("a.rw1", caretIn(robot, "‸dodge"), "duck")
	assert.Equal(t, "\r\nduck()\n{\n  step\n}\n", texts["lib/moves.rwi"], refusal)
}
