package lsp_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/lsp"
)

type signatureHelp struct {
	Signatures []struct {
		Label         string
		Documentation protocol.MarkupContent
		Parameters    []struct{ Label json.RawMessage }
	}
	ActiveParameter int
}

func (e *editor) signatureHelp(text string) (help signatureHelp) {
	line, character := e.openAtCaret("a.rw1", text)
	e.ask("signatureHelp", "a.rw1", line, character, &help)
	return help
}

func TestSignatureHelp(t *testing.T) {
	e := newEditor(t)
	const above = header + "+rw1_std.rwi\n@both(2)=@1; @2\n@one=1\ndef row[2]\nmain()\n{\n"
	const below = "\n}\nsum(a, b) { return a + b }\ninline twice(n) { return 2 * n }\nnone() { return 1 }\nrepeat(n) { }\n"
	for line, want := range map[string]string{
		"sum(‸":                         "sum(a, b) 0",
		"x = SUM(1, ‸":                  "sum(a, b) 1",
		"call sum(1‸, 2)":               "sum(a, b) 0",
		"sum(1,\n  // a, b\n  ‸":        "sum(a, b) 1",
		"sum(1, 2, 3‸":                  "sum(a, b) 1",
		"sum(1, twice(‸":                "twice(n) 0",
		"sum(1, none(‸":                 "none() 0",
		"sum(sum(1, 2)‸":                "sum(a, b) 0",
		"sum(sum(1, 2), (3 + row[‸":     "sum(a, b) 1",
		"if (sum(1, unknown(1, 2, ‸":    "sum(a, b) 1",
		"sum(@max(1, ‸":                 "@max(@1, @2) 1",
		"@max(sum(1, 2‸), 3)":           "sum(a, b) 1",
		`@both(say "a, (b"‸`:            "@both(@1, @2) 0",
		"@both({ step; left }, { ‸":     "@both(@1, @2) 1",
		"@both(step, { sum(1, 2); ‸ })": "@both(@1, @2) 1",
		"call repeat(‸":                 "repeat(n) 0",

		"sum‸(1, 2)": "", "sum(1, 2)‸": "", "sum(1; ‸": "", "sum(1 }\nf() { ‸": "", "@max(1,\n‸": "", "@one(‸": "",
		"if (‸": "", "repeat (‸": "", "// sum(‸": "", `say "sum(‸"`: "", "}\nother(a, ‸b) {": "",
	} {
		got := ""
		if help := e.signatureHelp(above + line + below); len(help.Signatures) > 0 {
			got = fmt.Sprint(help.Signatures[0].Label, " ", help.ActiveParameter)
		}
		assert.Equal(t, want, got, line)
	}
}

func TestParametersAreGivenAsTheEditorCanTakeThem(t *testing.T) {
	const text = header + "// Takes *aim*.\naim(a, m) { }\nmain() { aim(‸ }"
	offsets := object{"textDocument": object{"signatureHelp": object{"signatureInformation": object{"parameterInformation": object{"labelOffsetSupport": true}}}}}
	for want, capabilities := range map[string]object{`[{"a"} {"m"}]`: {}, "[{[4,5]} {[7,8]}]": offsets} {
		help := newEditorWith(t, capabilities, lsp.Options{}).signatureHelp(text)
		require.Len(t, help.Signatures, 1)
		assert.Equal(t, want, fmt.Sprintf("%s", help.Signatures[0].Parameters))
		assert.Equal(t, protocol.MarkupContent{Kind: "plaintext", Value: "Takes *aim*."}, help.Signatures[0].Documentation)
	}
}
