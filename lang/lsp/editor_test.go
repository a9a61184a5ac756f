package lsp_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/sourcegraph/jsonrpc2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/lsp"
)

type object = map[string]any

// editor talks to a server about a folder that holds the robot and its include.
type editor struct {
	*testing.T
	conn   *jsonrpc2.Conn
	folder string
	shown  map[string][]string // diagnostics by file name
	asked  []string            // the server's requests, each with its parameters
	server struct {
		Capabilities struct {
			RenameProvider         json.RawMessage
			SemanticTokensProvider struct{ Legend protocol.SemanticTokensLegend }
		}
	}
}

func newEditor(t *testing.T) *editor { return newEditorWith(t, object{}, lsp.Options{}) }

func newEditorWith(t *testing.T, capabilities object, options lsp.Options) *editor {
	return startEditor(t, object{"capabilities": capabilities}, options)
}

func startEditor(t *testing.T, initialize object, options lsp.Options) *editor {
	e := &editor{T: t, folder: filepath.Join(t.TempDir(), "мои robots"), shown: map[string][]string{}}
	e.save("a.rw1", robot)
	e.save("lib/moves.rwi", moves)

	near, far := net.Pipe()
	done := make(chan error)
	go func() { done <- lsp.Serve(far, far, options) }()
	e.conn = jsonrpc2.NewConn(t.Context(), jsonrpc2.NewBufferedStream(near, jsonrpc2.VSCodeObjectCodec{}), e)
	e.call("initialize", initialize, &e.server)
	e.notify("initialized", object{})
	t.Cleanup(func() {
		e.call("shutdown", nil, nil)
		assert.NoError(t, e.conn.Notify(context.Background(), "exit", nil))
		assert.NoError(t, <-done)
		e.conn.Close()
	})
	return e
}

func (e *editor) Handle(_ context.Context, _ *jsonrpc2.Conn, request *jsonrpc2.Request) {
	var raw json.RawMessage
	if request.Params != nil {
		raw = *request.Params
	}
	if !request.Notif {
		e.asked = append(e.asked, strings.TrimSpace(request.Method+" "+string(raw)))
		return
	}
	assert.Equal(e, "textDocument/publishDiagnostics", request.Method, "%s", raw)
	var params protocol.PublishDiagnosticsParams
	assert.NoError(e, json.Unmarshal(raw, &params))
	name := path.Base(params.URI)
	delete(e.shown, name)
	for _, d := range params.Diagnostics {
		e.shown[name] = append(e.shown[name], fmt.Sprintf("%s severity %d: %s", span(d.Range), *d.Severity, d.Message))
	}
}

func span(r protocol.Range) string {
	return fmt.Sprintf("%d:%d-%d", r.Start.Line, r.Start.Character, r.End.Character)
}

func (e *editor) path(name string) string { return filepath.Join(e.folder, filepath.FromSlash(name)) }

func (e *editor) save(name, text string) {
	require.NoError(e, os.MkdirAll(filepath.Dir(e.path(name)), 0o755))
	require.NoError(e, os.WriteFile(e.path(name), []byte(text), 0o644))
}

// uri takes the name of a file in the folder, or a whole URI.
func (e *editor) uri(name string) string {
	if strings.Contains(name, ":") {
		return name
	}
	return (&url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(e.folder), name)}).String()
}

func (e *editor) nameOf(uri string) string { return strings.TrimPrefix(uri, e.uri("")+"/") }

func (e *editor) call(method string, params, result any) {
	require.NoError(e, e.conn.Call(context.Background(), method, params, result))
}

// notify returns once the server has dealt with the notification. The request that
// it waits for is unknown, so the server does no work for it.
func (e *editor) notify(method string, params object) {
	require.NoError(e, e.conn.Notify(context.Background(), method, params))
	require.ErrorContains(e, e.conn.Call(context.Background(), "$/nothing", nil, nil), "code -32601")
}

func (e *editor) open(name, text string) {
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": e.uri(name), "text": text}})
}

func (e *editor) change(name, text string) {
	e.notify("textDocument/didChange", object{"textDocument": object{"uri": e.uri(name)}, "contentChanges": []object{{"text": text}}})
}

// openAtCaret opens a text of LF lines without its ‸, and returns where that was.
func (e *editor) openAtCaret(name, text string) (line, character int) {
	before, after, found := strings.Cut(text, "‸")
	require.True(e, found, text)
	e.open(name, before+after)
	return strings.Count(before, "\n"), len(utf16.Encode([]rune(before[strings.LastIndex(before, "\n")+1:])))
}

func (e *editor) at(name string, line, character int) object {
	return object{
		"textDocument": object{"uri": e.uri(name)},
		"position":     object{"line": line, "character": character},
		"context":      object{"includeDeclaration": true},
	}
}

func (e *editor) ask(method, name string, line, character int, result any) {
	e.call("textDocument/"+method, e.at(name, line, character), result)
}

func (e *editor) places(method, name string, line, character int) (places []string) {
	var locations []protocol.Location
	e.ask(method, name, line, character, &locations)
	for _, location := range locations {
		places = append(places, e.nameOf(location.URI)+" "+span(location.Range))
	}
	return places
}

func (e *editor) hover(name string, line, character int) protocol.MarkupContent {
	var result struct{ Contents protocol.MarkupContent }
	e.ask("hover", name, line, character, &result)
	return result.Contents
}
