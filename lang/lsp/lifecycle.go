package lsp

import (
	"encoding/json"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

// stage is how far the server has come between its start and its exit.
type stage uint8

const (
	uninitialized stage = iota
	running
	shutDown
)

// refusal returns the error for a request that comes at the wrong stage, or nil.
func (s stage) refusal(method string) *responseError {
	switch {
	case s == uninitialized && method != protocol.MethodInitialize:
		return &responseError{codeServerNotInitialized, "the first request must be initialize"}
	case s == running && method == protocol.MethodInitialize:
		return &responseError{codeInvalidRequest, "the server is already initialized"}
	case s == shutDown:
		return &responseError{codeInvalidRequest, "the server has shut down"}
	}
	return nil
}

// clientAbilities holds only the capabilities that the server heeds, so that one
// which a later version of the protocol reshapes cannot make initialize fail.
type clientAbilities struct {
	Workspace struct {
		DidChangeWatchedFiles struct{ DynamicRegistration bool }
		SemanticTokens        struct{ RefreshSupport bool }
	}
	TextDocument struct {
		SemanticTokens struct{ AugmentsSyntaxTokens *bool }
		Rename         struct{ PrepareSupport bool }
		SignatureHelp  struct {
			SignatureInformation struct {
				ParameterInformation struct{ LabelOffsetSupport bool }
			}
		}
	}
}

type initializeParams struct {
	ClientInfo   struct{ Name string }
	Capabilities clientAbilities
}

func (s *server) initialize(params initializeParams) (protocol.InitializeResult, error) {
	s.client, s.abilities, s.stage = params.ClientInfo.Name, params.Capabilities, running
	capabilities := protocol.ServerCapabilities{
		TextDocumentSync:       protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: true},
		HoverProvider:          true,
		CompletionProvider:     &protocol.CompletionOptions{TriggerCharacters: []string{"@"}},
		DefinitionProvider:     true,
		ReferencesProvider:     true,
		DocumentSymbolProvider: true,
		SignatureHelpProvider:  &protocol.SignatureHelpOptions{TriggerCharacters: []string{"(", ","}, RetriggerCharacters: []string{")"}},
		RenameProvider:         true,
		SemanticTokensProvider: protocol.SemanticTokensOptions{Legend: legend, Full: true},
	}
	// The protocol forbids these options for an editor that cannot use them.
	if s.abilities.TextDocument.Rename.PrepareSupport {
		capabilities.RenameProvider = protocol.RenameOptions{PrepareProvider: new(true)}
	}
	return protocol.InitializeResult{Capabilities: capabilities, ServerInfo: &protocol.InitializeResultServerInfo{Name: "rw1comp"}}, nil
}

func (s *server) shutdown(json.RawMessage) (json.RawMessage, error) {
	s.stage = shutDown
	return null, nil
}
