package lsp

import (
	"io"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/compile"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/lang/sourcefs"
)

// hostLevels is how many folders up from an include to look for its robot.
const hostLevels = 3

// document is a file that is open in the editor.
type document struct {
	uri, path, text string

	robot *compile.Result // that the file is part of
	file  *source.File    // within robot
	host  string          // for an include, the path of that robot
	alone bool            // an include of no robot, whose errors would mean nothing
}

func isRobot(path string) bool { return !strings.EqualFold(filepath.Ext(path), ".rwi") }

// refresh compiles every open file again, since one can include another.
func (s *server) refresh(call *glsp.Context) {
	found := map[string][]protocol.Diagnostic{}
	compiled := map[string]*compile.Result{}
	reported := map[*compile.Result]bool{}
	for _, path := range slices.Sorted(maps.Keys(s.open)) {
		d := s.open[path]
		s.analyse(d, compiled)
		if found[d.uri] == nil {
			found[d.uri] = []protocol.Diagnostic{}
		}
		if !d.alone && !reported[d.robot] {
			reported[d.robot] = true
			s.collect(found, d.robot.Report)
		}
	}
	for uri := range s.published {
		if found[uri] == nil {
			found[uri] = []protocol.Diagnostic{}
		}
	}
	s.published = map[string]bool{}
	for _, uri := range slices.Sorted(maps.Keys(found)) {
		if len(found[uri]) > 0 {
			s.published[uri] = true
		}
		call.Notify(protocol.ServerTextDocumentPublishDiagnostics, protocol.PublishDiagnosticsParams{URI: uri, Diagnostics: found[uri]})
	}
}

func (s *server) collect(found map[string][]protocol.Diagnostic, report *source.Report) {
	problems := report.Errors()
	if !report.Strict {
		problems = append(problems, report.Warnings()...)
	}
	for _, problem := range problems {
		severity := protocol.DiagnosticSeverityError
		if problem.Warning {
			severity = protocol.DiagnosticSeverityWarning
		}
		at := s.locationOf(problem.Span)
		d := protocol.Diagnostic{Range: at.Range, Severity: &severity, Source: new("rw1"), Message: strings.TrimSpace(problem.Message + "\n" + problem.Hint)}
		// Two robots can share an include, and its mistakes.
		repeated := slices.ContainsFunc(found[at.URI], func(other protocol.Diagnostic) bool { return other.Range == d.Range && other.Message == d.Message })
		if !repeated && !problem.File.BuiltIn {
			found[at.URI] = append(found[at.URI], d)
		}
	}
}

// analyse compiles a robot, or for an include the first robot that includes it.
func (s *server) analyse(d *document, compiled map[string]*compile.Result) {
	for host := range s.hostsOf(d) {
		if compiled[host] == nil {
			compiled[host] = s.compile(host)
		}
		if i := slices.IndexFunc(compiled[host].Files, func(file *source.File) bool { return file.Path == d.path }); i >= 0 {
			d.robot, d.file, d.host, d.alone = compiled[host], compiled[host].Files[i], host, false
			return
		}
	}
	d.robot = s.compile(d.path)
	d.file, d.host, d.alone = d.robot.Files[0], "", true
}

// hostsOf yields the robots that a document may be part of, the likeliest first.
func (s *server) hostsOf(d *document) iter.Seq[string] {
	return func(yield func(string) bool) {
		hosts := []string{d.path}
		if !isRobot(d.path) {
			hosts = append([]string{d.host}, slices.Sorted(maps.Keys(s.open))...)
		}
		for _, host := range hosts {
			if host != "" && isRobot(host) && !yield(host) {
				return
			}
		}
		// A search that has failed is not worth repeating at each keystroke.
		for level, folder := 0, filepath.Dir(d.path); level < hostLevels && !d.alone; level, folder = level+1, filepath.Dir(folder) {
			entries, _ := os.ReadDir(folder) // a folder that cannot be read has no robots
			for _, entry := range entries {
				if entry.Type().IsRegular() && strings.EqualFold(filepath.Ext(entry.Name()), ".rw1") && !yield(filepath.Join(folder, entry.Name())) {
					return
				}
			}
		}
	}
}

func (s *server) compile(path string) *compile.Result {
	folder := filepath.Dir(path)
	options := compile.Options{
		Defines: s.options.Defines, Strict: s.options.Strict, Folder: unsaved{sourcefs.Confine(folder), folder, s.open},
	}
	return compile.Robot(path, s.read(path), options)
}

// read returns nothing for a file that cannot be read, which then includes nothing.
func (s *server) read(path string) []byte {
	if d := s.open[path]; d != nil {
		return []byte(d.text)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, source.MaxFileSize+1))
	return data
}

// unsaved is a folder in which open files read as they are in the editor.
type unsaved struct {
	disk   fs.FS
	folder string
	open   map[string]*document
}

func (u unsaved) Stat(name string) (fs.FileInfo, error) { return fs.Stat(u.disk, name) }

func (u unsaved) Open(name string) (fs.File, error) {
	file, err := u.disk.Open(name)
	if d := u.open[filepath.Join(u.folder, filepath.FromSlash(name))]; err == nil && d != nil {
		return editedFile{file, strings.NewReader(d.text)}, nil
	}
	return file, err
}

type editedFile struct {
	fs.File
	text *strings.Reader
}

func (f editedFile) Read(buffer []byte) (int, error) { return f.text.Read(buffer) }
