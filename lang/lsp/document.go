package lsp

import (
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/source"
)

// hostLevels is how many folders up from an include to look for its robot.
const hostLevels = 3

// document is a file that is open in the editor.
type document struct {
	uri, path, language, text string

	robot *robot       // that the file is part of
	file  *source.File // within robot
	host  string       // for an include, the path of that robot
	alone bool         // an include of no robot, whose errors would mean nothing
}

// includeLanguage is the language of a document that is an include whatever its name.
const includeLanguage = "rw1-include"

func (s *server) isRobot(path string) bool {
	d := s.open[path]
	return !strings.EqualFold(filepath.Ext(path), ".rwi") && (d == nil || d.language != includeLanguage)
}

func (s *server) didOpen(params protocol.DidOpenTextDocumentParams) {
	path := pathOf(params.TextDocument.URI)
	s.open[path] = &document{uri: params.TextDocument.URI, path: path, language: params.TextDocument.LanguageID, text: params.TextDocument.Text}
	s.refresh()
}

func (s *server) didChange(params protocol.DidChangeTextDocumentParams) {
	d := s.open[pathOf(params.TextDocument.URI)]
	for _, change := range params.ContentChanges {
		if whole, ok := change.(protocol.TextDocumentContentChangeEventWhole); ok && d != nil {
			d.text = whole.Text
		}
	}
	s.refresh()
}

func (s *server) didClose(params protocol.DidCloseTextDocumentParams) {
	delete(s.open, pathOf(params.TextDocument.URI))
	s.refresh()
}

// unsaved returns the texts of the open documents by path.
func (s *server) unsaved() map[string]string {
	texts := map[string]string{}
	for path, d := range s.open {
		texts[path] = d.text
	}
	return texts
}

// refresh compiles every open file again, since one can include another.
func (s *server) refresh() {
	unsaved, compiled := s.unsaved(), map[string]*robot{}
	robotAt := func(path string) *robot {
		if compiled[path] == nil {
			compiled[path] = compileRobot(path, unsaved, s.options)
		}
		return compiled[path]
	}
	for _, d := range s.open {
		s.analyse(d, robotAt)
	}
	s.publishDiagnostics()
}

// analyse compiles a robot, or for an include the first robot that includes it.
func (s *server) analyse(d *document, robotAt func(path string) *robot) {
	// A search of the disk that has failed is not worth repeating at each keystroke.
	hosts := s.hostsOf(d.path, d.host, !d.alone)
	if s.isRobot(d.path) {
		hosts = slices.Values([]string{d.path})
	}
	for host := range hosts {
		if file := robotAt(host).fileAt(d.path); file != nil {
			d.robot, d.file, d.host, d.alone = robotAt(host), file, host, false
			return
		}
	}
	d.robot, d.file = compileAlone(d.path, s.unsaved(), s.options)
	d.host, d.alone = "", true
}

// hostsOf yields the robots that may include a file, the likeliest first. It can
// yield one twice.
func (s *server) hostsOf(path, lastHost string, searchDisk bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, host := range append([]string{lastHost}, slices.Sorted(maps.Keys(s.open))...) {
			if host != "" && s.isRobot(host) && !yield(host) {
				return
			}
		}
		if !searchDisk || !isOnDisk(path) {
			return
		}
		for level, folder := 0, filepath.Dir(path); level < hostLevels; level, folder = level+1, filepath.Dir(folder) {
			entries, _ := os.ReadDir(folder) // a folder that cannot be read has no robots
			for _, entry := range entries {
				if entry.Type().IsRegular() && strings.EqualFold(filepath.Ext(entry.Name()), ".rw1") && !yield(filepath.Join(folder, entry.Name())) {
					return
				}
			}
		}
	}
}
