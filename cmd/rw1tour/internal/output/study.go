package output

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments/study"
	"github.com/rw1g/rw1/tournaments/study/explain"
)

// These keep the summary of a study narrow.
const (
	proseWidth  = 100 // columns
	sourceWidth = 48  // characters of a line of source
)

// WriteStudy prints what a study found, as a summary or as JSON.
func (f Format) WriteStudy(out io.Writer, report *study.Report) error {
	if f.JSON {
		return cli.WriteJSON(out, report)
	}
	for i, section := range explain.Sections(report) {
		if i > 0 {
			fmt.Fprintln(out)
		}
		if section.Title != "" {
			fmt.Fprintln(out, strings.ToUpper(section.Title))
		}
		writeProse(out, section.Lead)
		writeRows(out, section)
		for _, example := range section.Examples {
			writeProse(out, example.Text)
			fmt.Fprintln(out, " ", cli.Printable(example.Command))
		}
	}
	return nil
}

// writeProse breaks text into lines between its words.
func writeProse(out io.Writer, text string) {
	line := ""
	for word := range strings.FieldsSeq(cli.Printable(text)) {
		switch {
		case line == "":
			line = word
		case cli.Width(line)+1+cli.Width(word) <= proseWidth:
			line += " " + word
		default:
			fmt.Fprintln(out, line)
			line = word
		}
	}
	if line != "" {
		fmt.Fprintln(out, line)
	}
}

func writeRows(out io.Writer, section explain.Section) {
	if len(section.Rows) == 0 {
		return
	}
	alignment, head := strings.Repeat("r", len(section.Head))+"l", section.Head
	if section.Labelled {
		alignment = "l" + alignment[1:]
	}
	if section.Rows[0].Place != nil {
		head = slices.Concat(head, []string{"Line"})
	}
	table := cli.NewTable(alignment)
	table.Add(head...)
	for _, row := range section.Rows {
		cells := row.Cells
		if at := row.Place; at != nil {
			cells = slices.Concat(cells, []string{fmt.Sprint(at.File, ":", at.Number), shortSource(at.Text)})
		}
		table.Add(cells...)
	}
	table.Write(out)
}

func shortSource(line string) string {
	text := []rune(strings.Join(strings.Fields(line), " "))
	if len(text) <= sourceWidth {
		return string(text)
	}
	return string(text[:sourceWidth-1]) + "…"
}
