package lang

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rw1g/rw1/lang/internal/source"
)

// Diagnostic is an error or a warning about a place in the source. Its strings
// are as the robot's author wrote them; only String makes them safe to print.
type Diagnostic struct {
	File    string
	Line    int // from 1, or 0 for the file as a whole
	Column  int // in characters, from 1
	Length  int // in characters
	Warning bool
	Message string
	Hint    string // what to do about it, if that is not plain
	Text    string // the source line
}

// String renders the diagnostic for a terminal: place and message, the source
// line with a caret under it, and the hint. There is no final line end.
func (d Diagnostic) String() string {
	severity := "error"
	if d.Warning {
		severity = "warning"
	}
	lines := []string{fmt.Sprintf("%s: %s: %s", d.File, severity, d.Message)}
	if d.Line > 0 {
		lines[0] = fmt.Sprintf("%s:%d:%d: %s: %s", d.File, d.Line, d.Column, severity, d.Message)
	}
	if strings.TrimSpace(d.Text) != "" {
		text, caret := d.excerpt()
		lines = append(lines, "    "+text, "    "+caret)
	}
	if d.Hint != "" {
		lines = append(lines, "    hint: "+d.Hint)
	}
	for i, line := range lines {
		lines[i] = strings.Map(printable, line)
	}
	return strings.Join(lines, "\n")
}

// excerpt returns as much of the line as fits a terminal, and the marks to go
// under it.
func (d Diagnostic) excerpt() (text, caret string) {
	const before, width, gap = 60, 100, "..."
	line := []rune(d.Text)
	column := min(max(d.Column-1, 0), len(line))
	if len(line) > width && column > before {
		line = append([]rune(gap), line[column-before:]...)
		column = len(gap) + before
	}
	if len(line) > width {
		line = append(line[:width], []rune(gap)...)
	}
	underlined := max(min(d.Length, len(line)-column), 1)
	return string(line), strings.Repeat(" ", column) + "^" + strings.Repeat("~", underlined-1)
}

// printable replaces whatever could steer a terminal, one character for one so
// that the caret stays in place.
func printable(r rune) rune {
	switch {
	case r == '\t':
		return ' '
	case unicode.IsGraphic(r):
		return r
	}
	return utf8.RuneError
}

// Diagnostics is a list of diagnostics in the order of the source.
type Diagnostics []Diagnostic

// Error renders every diagnostic, with no final line end.
func (d Diagnostics) Error() string {
	rendered := make([]string, len(d))
	for i, diagnostic := range d {
		rendered[i] = diagnostic.String()
	}
	return strings.Join(rendered, "\n")
}

func describe(problems []source.Problem) Diagnostics {
	var diagnostics Diagnostics
	for _, problem := range problems {
		d := Diagnostic{File: problem.File.Path, Warning: problem.Warning, Message: problem.Message, Hint: problem.Hint}
		if !problem.WholeFile {
			line, before := problem.File.Locate(problem.Start)
			d.Line, d.Text = line, problem.File.Line(line).Text()
			d.Column = utf8.RuneCountInString(before) + 1
			d.Length = utf8.RuneCountInString(problem.Text())
		}
		diagnostics = append(diagnostics, d)
	}
	return diagnostics
}
