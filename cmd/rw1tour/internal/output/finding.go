package output

import (
	"fmt"
	"io"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/summary"
)

func span(difference tournaments.Estimate) string {
	return cli.Points(difference.Low) + " to " + cli.Points(difference.High)
}

// Difference returns a difference in score with its confidence interval, in points.
func Difference(difference tournaments.Estimate) string {
	return fmt.Sprintf("%s points (%s)", cli.Points(difference.Value), span(difference))
}

// WriteFinding prints what a comparison found, as text or JSON. command returns
// the command line that plays a round's first battle again.
func (f Format) WriteFinding(out io.Writer, c tournaments.Comparison, finding *tournaments.Finding, command func(tournaments.Swing) string) error {
	if f.JSON {
		return cli.WriteJSON(out, summary.OfComparison(c, finding, command))
	}
	fmt.Fprintln(out, cli.Printable(headline(c, finding)))
	fmt.Fprintf(out, "Difference: %s points of score (95%% interval %s), after %s and %d battles.\n\n",
		cli.Points(finding.Difference.Value), span(finding.Difference), cli.Count(finding.Rounds, "round"), finding.Battles)
	headToHead := len(c.Opponents) == 0
	writeContrasts(out, "Against", finding.Opponents, func(i int) string { return finding.Opponents[i].Opponent }, headToHead)
	if len(finding.Maps) > 0 {
		fmt.Fprintln(out)
		writeContrasts(out, "On the map", finding.Maps, func(i int) string { return c.Maps[i].Name }, headToHead)
	}
	writeSwings(out, "worst", finding.Losses, command)
	writeSwings(out, "best", finding.Gains, command)
	return nil
}

func headline(c tournaments.Comparison, finding *tournaments.Finding) string {
	switch {
	case finding.Verdict == tournaments.Better:
		return fmt.Sprintf("Better: %s scores more than %s.", c.New.Name, c.Old.Name)
	case finding.Verdict == tournaments.Worse:
		return fmt.Sprintf("Worse: %s scores less than %s.", c.New.Name, c.Old.Name)
	case finding.Identical:
		return fmt.Sprintf("No difference: %s and %s have the same bytecode.", c.New.Name, c.Old.Name)
	case finding.Verdict == tournaments.NoDifference:
		return fmt.Sprintf("No difference: %s and %s are within the margin of ±%.6g.", c.New.Name, c.Old.Name, 100*c.Margin)
	}
	return fmt.Sprintf("Undecided: it takes more rounds to tell %s from %s.", c.New.Name, c.Old.Name)
}

func writeContrasts(out io.Writer, heading string, contrasts []tournaments.Contrast, label func(int) string, headToHead bool) {
	table := cli.NewTable("lr")
	table.Add(heading, "Old W-D-L", "Score", "New W-D-L", "Score", "Difference", "95% interval")
	for i, o := range contrasts {
		oldTally, oldScore := winsDrawsLosses(o.Old), o.Old.Score().Value
		if headToHead {
			oldTally, oldScore = "(itself)", 0.5
		}
		table.Add(label(i), oldTally, cli.Percent(oldScore), winsDrawsLosses(o.New), cli.Percent(o.New.Score().Value),
			cli.Points(o.Difference.Value), span(o.Difference))
	}
	table.Write(out)
}

func writeSwings(out io.Writer, superlative string, swings []tournaments.Swing, command func(tournaments.Swing) string) {
	if len(swings) == 0 {
		return
	}
	fmt.Fprintf(out, "\nSeeds where the new team did %s beside the old:\n", superlative)
	table := cli.NewTable("rlrrl")
	table.Add("Seed", "Against", "Old", "New", "The first of its two battles")
	for _, swing := range swings {
		table.Add(fmt.Sprint(swing.Seed), swing.Opponent, cli.Percent(swing.Old), cli.Percent(swing.New), command(swing))
	}
	table.Write(out)
}
