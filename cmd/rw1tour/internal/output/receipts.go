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
	verdicts := summary.OfReceipts(receipts)
	if f.JSON {
		return cli.WriteJSON(out, verdicts)
	}
	admitted := 0
	for _, receipt := range verdicts.Entrants {
		writeReceipt(out, receipt)
		if receipt.Admitted {
			admitted++
		}
	}
	fmt.Fprintf(out, "%s: %d admitted, %d refused.\n", cli.Count(len(receipts), "entrant"), admitted, len(receipts)-admitted)
	for _, group := range admit.SameBytecode(receipts) {
		fmt.Fprintf(out, "The same bytecode: %s\n", cli.Printable(strings.Join(group, ", ")))
	}
	return nil
}

// WriteSubmission prints the receipt that a contest server gave, and then its message.
func (f Format) WriteSubmission(out io.Writer, submission summary.Submission) error {
	if f.JSON {
		return cli.WriteJSON(out, submission)
	}
	writeReceipt(out, submission.Receipt)
	fmt.Fprintln(out, cli.Printable(submission.Message))
	return nil
}

func writeReceipt(out io.Writer, r summary.Receipt) {
	if r.Admitted {
		fmt.Fprintf(out, "%s: admitted\n", cli.Printable(r.Name))
		writeSection(out, teamHeading(r), describeRobots(r.Robots))
	} else {
		fmt.Fprintf(out, "%s: refused\n", cli.Printable(r.Name))
	}
	writeSection(out, "Problems", r.Problems)
	writeSection(out, "Warnings", r.Warnings)
	writeSection(out, "Ignored", describeIgnored(r))
	fmt.Fprintln(out)
}

func teamHeading(r summary.Receipt) string {
	sizes := fmt.Sprintf("(%s, %s)", cli.Count(r.Sizes.Commands, "command"), cli.Count(r.Sizes.Cells, "cell"))
	if r.List == "" {
		return "The team is one robot " + sizes
	}
	return fmt.Sprintf("The team is the list %s %s", cli.Printable(r.List), sizes)
}

func describeRobots(robots []summary.Robot) []string {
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

func describeIgnored(r summary.Receipt) []string {
	var lines []string
	for i, line := range r.Ignored {
		if i < len(r.IgnoredReasons) { // a server's receipt may lack some
			line += ": " + r.IgnoredReasons[i]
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
