// Package lsp is a language server for robots: it gives an editor errors as the
// author types, hover, completion, signatures, definitions, references, renaming,
// semantic tokens and an outline.
//
// The server has no parser of its own. After each change it runs the compiler on
// the open files, and it answers requests from the symbols, macros and includes
// that the compiler recorded, which exist even for a robot with errors.
package lsp

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"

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
	s := &server{options: options, editor: messageWriter{out: out}, open: map[string]*document{}}
	stopPolling := s.pollDisk()
	defer stopPolling()
	for reader := newMessageReader(in); !s.exited; {
		body, err := reader.next()
		if err != nil && !errors.Is(err, errBadHeader) {
			break
		}
		s.receive(body, err)
	}
	if s.stage != shutDown {
		return errors.New("the editor left without asking for a shutdown")
	}
	return nil
}

type server struct {
	options Options

	// lock is held for the whole of each message, and of each look at the disk.
	lock      sync.Mutex
	editor    messageWriter
	client    string // the editor's name
	abilities clientAbilities
	stage     stage
	exited    bool
	open      map[string]*document // by path
	published map[string]bool      // the URIs that have diagnostics showing
}

type handler func(s *server, params json.RawMessage) (result json.RawMessage, err error)

var requests = map[string]handler{
	protocol.MethodInitialize:                     request((*server).initialize),
	protocol.MethodShutdown:                       (*server).shutdown,
	protocol.MethodTextDocumentHover:              atCursor((*server).hover),
	protocol.MethodTextDocumentCompletion:         atCursor((*server).completion),
	protocol.MethodTextDocumentDefinition:         atCursor((*server).definition),
	protocol.MethodTextDocumentReferences:         request((*server).references),
	protocol.MethodTextDocumentSignatureHelp:      atCursor((*server).signatureHelp),
	protocol.MethodTextDocumentPrepareRename:      request((*server).prepareRename),
	protocol.MethodTextDocumentRename:             request((*server).rename),
	protocol.MethodTextDocumentSemanticTokensFull: onDocument((*server).semanticTokens),
	protocol.MethodTextDocumentDocumentSymbol:     onDocument(func(_ *server, d *document) []protocol.DocumentSymbol { return d.outline() }),
}

var notifications = map[string]handler{
	protocol.MethodInitialized:                    withoutParams((*server).registerWatcher),
	protocol.MethodTextDocumentDidOpen:            notification((*server).didOpen),
	protocol.MethodTextDocumentDidChange:          notification((*server).didChange),
	protocol.MethodTextDocumentDidClose:           notification((*server).didClose),
	protocol.MethodTextDocumentDidSave:            withoutParams((*server).diskChanged),
	protocol.MethodWorkspaceDidChangeWatchedFiles: withoutParams((*server).diskChanged),
}

func (s *server) receive(body []byte, headerErr error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	m, malformed := parseMessage(body)
	switch {
	case headerErr != nil:
		s.editor.write(message{ID: null, Error: errBadHeader})
	case malformed != nil:
		s.editor.write(message{ID: m.ID, Error: malformed})
	case m.Method == protocol.MethodExit:
		s.exited = true
	case m.Method == "":
		// The answer to a request of the server's changes nothing.
	case m.ID != nil:
		s.answer(m)
	case s.stage == running && notifications[m.Method] != nil:
		_, _ = s.run(notifications[m.Method], m.Params) // a notification has no response
	}
}

func (s *server) answer(m message) {
	response := message{ID: m.ID, Error: s.stage.refusal(m.Method)}
	if response.Error == nil && requests[m.Method] == nil {
		response.Error = &responseError{codeMethodNotFound, "no method " + m.Method}
	}
	if response.Error == nil {
		s.checkDisk()
		response.Result, response.Error = s.run(requests[m.Method], m.Params)
	}
	s.editor.write(response)
}

// run turns a panic into an error, so that one file cannot take the server away
// from all the others.
func (s *server) run(handle handler, params json.RawMessage) (result json.RawMessage, failure *responseError) {
	defer func() {
		if cause := recover(); cause != nil {
			failure = &responseError{codeInternalError, fmt.Sprint("internal error: ", cause)}
			s.editor.notify(protocol.ServerWindowLogMessage, encode(protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: failure.Message}))
		}
	}()
	result, err := handle(s, params)
	if err == nil {
		return result, nil
	}
	if coded, ok := errors.AsType[*responseError](err); ok {
		return nil, coded
	}
	return nil, &responseError{codeRequestFailed, err.Error()}
}

func request[Params, Result any](handle func(*server, Params) (Result, error)) handler {
	return func(s *server, raw json.RawMessage) (json.RawMessage, error) {
		var params Params
		if err := json.Unmarshal(raw, &params); err != nil {
			return nil, &responseError{codeInvalidParams, "bad parameters: " + err.Error()}
		}
		result, err := handle(s, params)
		return encode(result), err
	}
}

// atCursor and onDocument answer null about a document that is not open.
func atCursor[Result any](handle func(*server, cursor) Result) handler {
	return request(func(s *server, params protocol.TextDocumentPositionParams) (none Result, _ error) {
		if c, open := s.cursorAt(params); open {
			return handle(s, c), nil
		}
		return none, nil
	})
}

func onDocument[Result any](handle func(*server, *document) Result) handler {
	return request(func(s *server, params protocol.DocumentSymbolParams) (none Result, _ error) {
		if d := s.open[pathOf(params.TextDocument.URI)]; d != nil {
			return handle(s, d), nil
		}
		return none, nil
	})
}

func notification[Params any](handle func(*server, Params)) handler {
	return request(func(s *server, params Params) (struct{}, error) {
		handle(s, params)
		return struct{}{}, nil
	})
}

func withoutParams(handle func(*server)) handler {
	return func(s *server, _ json.RawMessage) (json.RawMessage, error) {
		handle(s)
		return null, nil
	}
}
