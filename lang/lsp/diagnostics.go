package lsp

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/source"
)

func (s *server) publishDiagnostics() {
	// An empty list clears what was showing.
	found := map[string][]protocol.Diagnostic{}
	for uri := range s.published {
		found[uri] = []protocol.Diagnostic{}
	}
	for _, d := range s.open {
		found[d.uri] = []protocol.Diagnostic{}
	}
	reported := map[*robot]bool{}
	for _, path := range slices.Sorted(maps.Keys(s.open)) {
		if d := s.open[path]; !d.alone && !reported[d.robot] {
			reported[d.robot] = true
			s.collect(found, d.robot)
		}
	}
	s.published = map[string]bool{}
	for _, uri := range slices.Sorted(maps.Keys(found)) {
		if len(found[uri]) > 0 {
			s.published[uri] = true
		}
		s.editor.notify(protocol.ServerTextDocumentPublishDiagnostics, encode(protocol.PublishDiagnosticsParams{URI: uri, Diagnostics: found[uri]}))
	}
}

func (s *server) collect(found map[string][]protocol.Diagnostic, r *robot) {
	problems := r.Report.Errors()
	if !r.Report.Strict {
		problems = append(problems, r.Report.Warnings()...)
	}
	for _, problem := range problems {
		severity := protocol.DiagnosticSeverityError
		if problem.Warning {
			severity = protocol.DiagnosticSeverityWarning
		}
		at := s.locationOf(r, problem.Span)
		text := r.withEditorLines(strings.TrimSpace(problem.Message+"\n"+problem.Hint), problem.File)
		d := protocol.Diagnostic{Range: at.Range, Severity: &severity, Source: new("rw1"), Message: text}
		// Two robots can share an include, and its mistakes.
		repeated := slices.ContainsFunc(found[at.URI], func(other protocol.Diagnostic) bool { return other.Range == d.Range && other.Message == d.Message })
		if !repeated && !problem.File.BuiltIn {
			found[at.URI] = append(found[at.URI], d)
		}
	}
}

// lineMention matches what [source.Span.SeenFrom] writes, and the rest of its line.
var lineMention = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bline ([1-9]\d{0,6})( of .*)?`) })

// withEditorLines renumbers the lines that a message about a file mentions.
func (r *robot) withEditorLines(text string, about *source.File) string {
	return lineMention().ReplaceAllStringFunc(text, func(mention string) string {
		parts, file := lineMention().FindStringSubmatch(mention), about
		if i := slices.IndexFunc(r.Files, func(f *source.File) bool { return strings.HasPrefix(parts[2], " of "+f.Name) }); i >= 0 {
			file = r.Files[i]
		}
		number, _ := strconv.Atoi(parts[1]) // it is seven digits at most
		line := file.Line(number)
		if line.Text() == "" {
			return mention // it is about a file that could not be decoded
		}
		return "line " + strconv.Itoa(int(r.rangeOf(line).Start.Line)+1) + parts[2]
	})
}
