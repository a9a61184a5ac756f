package output

import (
	"fmt"
	"io"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/tournaments/summary"
)

// WriteReceipts prints a paragraph for each entrant, which can be sent back as it
// is, and then what is only for the organiser.
func (f Format) WriteReceipts(out io.Writer, receipts []admit.Receipt) error {
	if f.JSON {
		return cli.WriteJSON(out, summary.OfReceipts(receipts))
	}
	admitted := 0
	for _, receipt := range receipts {
		writeReceipt(out, receipt)
		if receipt.Admitted() {
			admitted++
		}
	}
	fmt.Fprintf(out, "%s: %d admitted, %d refused.\n", cli.Count(len(receipts), "entrant"), admitted, len(receipts)-admitted)
	for _, group := range admit.SameBytecode(receipts) {
		fmt.Fprintf(out, "The same bytecode: %s\n", cli.Printable(strings.Join(group, ", ")))
	}
	return nil
}

func writeReceipt(out io.Writer, r admit.Receipt) {
	if r.Admitted() {
		fmt.Fprintf(out, "%s: admitted\n", cli.Printable(r.Name))
		writeSection(out, teamHeading(r), describeRobots(r.Robots))
	} else {
		fmt.Fprintf(out, "%s: refused\n", cli.Printable(r.Name))
	}
	var ignored []string
	for _, file := range r.Ignored {
		ignored = append(ignored, cli.Printable(file.Name+": "+file.Reason))
	}
	writeSection(out, "Problems", r.Problems)
	writeSection(out, "Warnings", r.Warnings)
	writeSection(out, "Ignored", ignored)
	fmt.Fprintln(out)
}

func teamHeading(r admit.Receipt) string {
	sizes := fmt.Sprintf("(%s, %s)", cli.Count(r.Usage.Commands, "command"), cli.Count(r.Usage.Cells, "cell"))
	if r.List == "" {
		return "The team is one robot " + sizes
	}
	return fmt.Sprintf("The team is the list %s %s", cli.Printable(r.List), sizes)
}

func describeRobots(robots []admit.Robot) []string {
	var lines []string
	for _, robot := range robots {
		line := fmt.Sprintf(`%s: "%s"`, robot.File, robot.Name)
		if robot.Author != "" {
			line += " by " + robot.Author
		}
		lines = append(lines, cli.Printable(line))
	}
	return lines
}

// writeSection indents every line, so that no entrant's text can pass for a verdict.
func writeSection(out io.Writer, heading string, items []string) {
	if len(items) == 0 {
		return
	}
	fmt.Fprintf(out, "  %s:\n", heading)
	for line := range strings.SplitSeq(strings.Join(items, "\n"), "\n") {
		fmt.Fprintf(out, "    %s\n", cli.Printable(line))
	}
}
