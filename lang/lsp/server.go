// Package lsp is a language server for robots: it gives an editor errors as the
// author types, hover, completion, definitions, references and an outline.
//
// The server has no analysis of its own. After each change it runs the compiler
// on the open files, and it answers requests from the symbols, macros and includes
// that the compiler recorded, which exist even for a robot with errors.
package lsp

import (
	"context"
	"errors"
	"io"
	"log"

	"github.com/sourcegraph/jsonrpc2"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// Options are the compiler's options that hold for every robot in the editor.
type Options struct {
	Defines map[string]string
	Strict  bool
}

// Serve speaks the Language Server Protocol until the editor says exit or goes
// away. That is an error unless the editor asked for a shutdown first.
func Serve(in io.Reader, out io.Writer, options Options) error {
	s := &server{options: options, open: map[string]*document{}}
	s.handler = protocol.Handler{
		Initialize:                 s.initialize,
		Shutdown:                   s.shutdown,
		TextDocumentDidOpen:        s.didOpen,
		TextDocumentDidChange:      s.didChange,
		TextDocumentDidSave:        s.didSave,
		TextDocumentDidClose:       s.didClose,
		TextDocumentHover:          s.hover,
		TextDocumentCompletion:     s.completion,
		TextDocumentDefinition:     s.definition,
		TextDocumentReferences:     s.references,
		TextDocumentDocumentSymbol: s.outline,
	}
	stream := jsonrpc2.NewBufferedStream(pipes{in, out}, jsonrpc2.VSCodeObjectCodec{})
	// The protocol has an editor send notifications that a server may not know.
	quiet := jsonrpc2.SetLogger(log.New(io.Discard, "", 0))
	<-jsonrpc2.NewConn(context.Background(), stream, jsonrpc2.HandlerWithError(s.handle), quiet).DisconnectNotify()
	if !s.shutDown {
		return errors.New("the editor left without asking for a shutdown")
	}
	return nil
}

// pipes leaves closing to whoever opened them.
type pipes struct {
	io.Reader
	io.Writer
}

func (pipes) Close() error { return nil }

// server handles one message at a time, so it needs no locks.
type server struct {
	options   Options
	handler   protocol.Handler
	open      map[string]*document // by path
	published map[string]bool      // the URIs that have diagnostics showing
	shutDown  bool
}

func (s *server) handle(ctx context.Context, conn *jsonrpc2.Conn, request *jsonrpc2.Request) (any, error) {
	if request.Method == protocol.MethodExit {
		return nil, conn.Close()
	}
	call := &glsp.Context{Method: request.Method, Notify: func(method string, params any) {
		_ = conn.Notify(ctx, method, params) // a broken pipe also ends the reading
	}}
	if request.Params != nil {
		call.Params = *request.Params
	}
	result, knownMethod, goodParams, err := s.handler.Handle(call)
	switch {
	case !knownMethod:
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: "no method " + request.Method}
	case !goodParams:
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: "bad parameters for " + request.Method}
	case err != nil:
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidRequest, Message: err.Error()}
	}
	return result, nil
}

func (s *server) initialize(*glsp.Context, *protocol.InitializeParams) (any, error) {
	capabilities := s.handler.CreateServerCapabilities()
	capabilities.TextDocumentSync = protocol.TextDocumentSyncOptions{
		OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: true,
	}
	capabilities.CompletionProvider.TriggerCharacters = []string{"@"}
	return protocol.InitializeResult{Capabilities: capabilities, ServerInfo: &protocol.InitializeResultServerInfo{Name: "rw1comp"}}, nil
}

func (s *server) shutdown(*glsp.Context) error {
	s.shutDown = true
	return nil
}

func (s *server) didOpen(call *glsp.Context, params *protocol.DidOpenTextDocumentParams) error {
	path := pathOf(params.TextDocument.URI)
	s.open[path] = &document{uri: params.TextDocument.URI, path: path, text: params.TextDocument.Text}
	s.refresh(call)
	return nil
}

func (s *server) didChange(call *glsp.Context, params *protocol.DidChangeTextDocumentParams) error {
	d := s.open[pathOf(params.TextDocument.URI)]
	for _, change := range params.ContentChanges {
		if whole, ok := change.(protocol.TextDocumentContentChangeEventWhole); ok && d != nil {
			d.text = whole.Text
		}
	}
	s.refresh(call)
	return nil
}

func (s *server) didSave(call *glsp.Context, _ *protocol.DidSaveTextDocumentParams) error {
	s.refresh(call)
	return nil
}

func (s *server) didClose(call *glsp.Context, params *protocol.DidCloseTextDocumentParams) error {
	delete(s.open, pathOf(params.TextDocument.URI))
	s.refresh(call)
	return nil
}
