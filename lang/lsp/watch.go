package lsp

import (
	"sync"
	"time"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

// The server learns of changes on disk in two ways. An editor that can watch files
// tells it at once. But many cannot, the others watch only their workspace, and an
// include may have any extension. So the server also compares the size and time of
// the few files that the open robots read, before each request and at this interval.
const pollInterval = time.Second

func (s *server) registerWatcher() {
	if !s.abilities.Workspace.DidChangeWatchedFiles.DynamicRegistration {
		return
	}
	s.editor.request(protocol.ServerClientRegisterCapability, encode(protocol.RegistrationParams{Registrations: []protocol.Registration{{
		ID: "robots", Method: protocol.MethodWorkspaceDidChangeWatchedFiles,
		RegisterOptions: protocol.DidChangeWatchedFilesRegistrationOptions{
			Watchers: []protocol.FileSystemWatcher{{GlobPattern: "**/*.[rR][wW][1iI]"}},
		},
	}}}))
}

// pollDisk returns a function that stops the polling and waits for it to end.
func (s *server) pollDisk() (stop func()) {
	ticker, stopped := time.NewTicker(pollInterval), make(chan struct{})
	var polling sync.WaitGroup
	polling.Go(func() {
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
				s.lock.Lock()
				s.checkDisk()
				s.lock.Unlock()
			}
		}
	})
	return func() {
		ticker.Stop()
		close(stopped)
		polling.Wait()
	}
}

func (s *server) checkDisk() {
	for _, d := range s.open {
		// A document has no robot only if the compiler panicked on it.
		if s.stage == running && d.robot != nil && d.robot.folder.changed() {
			_, _ = s.run(withoutParams((*server).diskChanged), nil) // run logs a failure
			return
		}
	}
}

func (s *server) diskChanged() {
	for _, d := range s.open {
		d.alone = false // a robot may have come to include it
	}
	s.refresh()
	// An editor asks again by itself only about a document that it has changed.
	if s.abilities.Workspace.SemanticTokens.RefreshSupport {
		s.editor.request(protocol.MethodWorkspaceSemanticTokensRefresh, nil)
	}
}
