package explain

import (
	"slices"
	"strings"

	"github.com/rw1g/rw1/tournaments/internal/present"
	"github.com/rw1g/rw1/tournaments/study"
)

// mostListedLines is the longest source that a page shows whole. A file can have a million
// lines, and a browser cannot lay out a table of them.
const mostListedLines = 10_000

// column is a figure that the listings show beside each line.
type column struct {
	name   string
	tint   string // the class that colours its cells by their size, if any
	figure func(*study.Figures) int64
	text   func(line, total *study.Figures) string // nil for the figure itself
}

var columns = []column{
	{"Ticks", "calm", func(f *study.Figures) int64 { return f.Ticks }, shareOfTicks},
	{"Fatal runs", "harm", func(f *study.Figures) int64 { return f.FatalRuns }, nil},
	{"Deaths", "harm", func(f *study.Figures) int64 { return f.Deaths }, nil},
	{"Shots", "", func(f *study.Figures) int64 { return f.Shots }, nil},
	{"Hit rate", "", func(f *study.Figures) int64 { return f.Hits }, hitRate},
	{"Friendly fire", "harm", func(f *study.Figures) int64 { return f.FriendlyFire }, nil},
	{"Energy spent", "", func(f *study.Figures) int64 { return f.EnergySpent }, nil},
	{"Energy lost", "", func(f *study.Figures) int64 { return f.EnergyLost }, nil},
	{"Energy gained", "", func(f *study.Figures) int64 { return f.EnergyGained }, nil},
	{"Faults", "harm", func(f *study.Figures) int64 { return f.Faults }, nil},
}

func shareOfTicks(line, total *study.Figures) string {
	switch {
	case line.Commands == 0:
		return "never"
	case line.Ticks == 0:
		return ""
	}
	return share(line.Ticks, total.Ticks)
}

func hitRate(line, _ *study.Figures) string {
	if line.Shots == 0 {
		return ""
	}
	return share(line.Hits, line.Shots)
}

// listing is a source file with the figures of its lines.
type listing struct {
	Name     string
	Stripped bool
	Abridged bool // to the lines that have figures
	Head     []string
	Lines    []listedLine
}

// Span returns how many columns a line without figures takes.
func (l listing) Span() int { return 1 + len(l.Head) }

type listedLine struct {
	Number int
	Text   string
	Unused bool   // it has commands, and they never ran
	Cells  []cell // none for a line without commands
}

type cell struct {
	Text  string
	Tint  string
	Level int
}

// newListings leaves out the files that have no commands, and the columns that have only zeros.
func newListings(report *study.Report) []listing {
	a := annotator{total: &report.Total}
	var head []string
	for _, c := range columns {
		if c.figure(a.total) > 0 {
			a.addColumn(c, report.Lines)
			head = append(head, c.name)
		}
	}
	linesOf := map[string][]*study.Line{}
	for i, line := range report.Lines {
		linesOf[line.File] = append(linesOf[line.File], &report.Lines[i])
	}
	var listings []listing
	room := mostListedLines
	for _, file := range report.Files {
		lines := linesOf[file.Name]
		if len(lines) == 0 {
			continue
		}
		next := listing{Name: file.Name, Stripped: file.Source == "", Head: head}
		if length := max(strings.Count(file.Source, "\n"), len(lines)); length <= room {
			room -= length
			next.Lines = a.annotate(file.Source, lines)
		} else {
			next.Abridged = true
			next.Lines = a.annotate("", slices.DeleteFunc(lines, func(l *study.Line) bool { return l.Figures == study.Figures{} }))
		}
		listings = append(listings, next)
	}
	return listings
}

type annotator struct {
	total   *study.Figures
	columns []column
	largest []int64 // figure of any line, by column
}

func (a *annotator) addColumn(c column, lines []study.Line) {
	var largest int64
	for i := range lines {
		largest = max(largest, c.figure(&lines[i].Figures))
	}
	a.columns = append(a.columns, c)
	a.largest = append(a.largest, largest)
}

// annotate returns every line of a source, and after them any lines with commands that it lacks.
func (a *annotator) annotate(source string, withCommands []*study.Line) []listedLine {
	var listed []listedLine
	for text := range strings.Lines(source) {
		listed = append(listed, listedLine{Number: len(listed) + 1, Text: present.LegibleLines(strings.TrimSuffix(text, "\n"))})
	}
	written := len(listed)
	for _, line := range withCommands {
		index := line.Number - 1
		if index < 0 || index >= written {
			index = len(listed)
			listed = append(listed, listedLine{Number: line.Number, Text: present.Legible(line.Text)})
		}
		listed[index].Unused, listed[index].Cells = line.Commands == 0, a.cells(&line.Figures)
	}
	return listed
}

// cells leaves zeros blank, so that the eye finds the rest.
func (a *annotator) cells(line *study.Figures) []cell {
	cells := make([]cell, len(a.columns))
	for i, c := range a.columns {
		if figure := c.figure(line); figure > 0 {
			cells[i] = cell{Text: present.Grouped(figure), Tint: c.tint, Level: level(figure, a.largest[i])}
		}
		if c.text != nil {
			cells[i].Text = c.text(line, a.total)
		}
	}
	return cells
}
