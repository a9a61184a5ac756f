package lsp_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/sourcegraph/jsonrpc2"
	"github.com/stretchr/testify/require"
)

// askEverything requires an answer to each request, or for a renaming a refusal.
func (e *editor) askEverything(name string, line, character int) {
	for _, method := range []string{"hover", "completion", "signatureHelp", "definition", "references", "documentSymbol", "semanticTokens/full"} {
		e.ask(method, name, line, character, nil)
	}
	params := e.at(name, line, character)
	params["newName"] = "renamed"
	for _, method := range []string{"prepareRename", "rename"} {
		err := e.conn.Call(e.Context(), "textDocument/"+method, params, nil)
		if refusal, ok := errors.AsType[*jsonrpc2.Error](err); !ok || refusal.Code != -32803 {
			require.NoError(e, err)
		}
	}
}

func TestEveryPrefixOfARobotCanBeAskedAbout(t *testing.T) {
	e := newEditor(t)
	e.open("a.rw1", "")
	for _, text := range []string{robot, extended} {
		for length := range text {
			typed := text[:length]
			e.change("a.rw1", typed)
			e.askEverything("a.rw1", strings.Count(typed, "\n"), 999)
		}
	}
}

func FuzzRequests(f *testing.F) {
	f.Add(robot, uint8(8), uint8(3), false)
	f.Add(extended, uint8(10), uint8(14), false)
	f.Add(extended, uint8(15), uint8(26), true)
	f.Add("\uFEFF@m(99)=@1\r\r\n\u2028@m(\x1a\n", uint8(2), uint8(4), false)
	f.Fuzz(func(t *testing.T, text string, line, character uint8, include bool) {
		e, name := newEditor(t), "a.rw1"
		if include {
			name = "spare.rwi"
		}
		e.open(name, text)
		e.askEverything(name, int(line), int(character))
	})
}
