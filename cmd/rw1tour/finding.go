package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
)

func points(difference float64) string { return fmt.Sprintf("%+.2f", 100*difference) }

func span(difference tournaments.Estimate) string {
	return points(difference.Low) + " to " + points(difference.High)
}

func (c *comparer) write(finding *tournaments.Finding) error {
	out := c.console.Out
	if c.json {
		return cli.WriteJSON(out, c.findingAsJSON(finding))
	}
	fmt.Fprintln(out, cli.Printable(c.headline(finding)))
	fmt.Fprintf(out, "Difference: %s points of score (95%% interval %s), after %s and %d battles.\n\n",
		points(finding.Difference.Value), span(finding.Difference), cli.Count(finding.Rounds, "round"), finding.Battles)
	c.writeOpponents(out, finding)
	c.writeSwings(out, "worst", finding.Losses)
	c.writeSwings(out, "best", finding.Gains)
	return nil
}

func (c *comparer) headline(finding *tournaments.Finding) string {
	switch {
	case finding.Verdict == tournaments.Better:
		return fmt.Sprintf("Better: %s scores more than %s.", c.new.Name, c.old.Name)
	case finding.Verdict == tournaments.Worse:
		return fmt.Sprintf("Worse: %s scores less than %s.", c.new.Name, c.old.Name)
	case finding.Identical:
		return fmt.Sprintf("No difference: %s and %s have the same bytecode.", c.new.Name, c.old.Name)
	case finding.Verdict == tournaments.NoDifference:
		return fmt.Sprintf("No difference: %s and %s are within the margin of ±%v.", c.new.Name, c.old.Name, c.margin)
	}
	return fmt.Sprintf("Undecided: it takes more rounds to tell %s from %s.", c.new.Name, c.old.Name)
}

func (c *comparer) writeOpponents(out io.Writer, finding *tournaments.Finding) {
	table := cli.NewTable("lr")
	table.Add("Against", "Old W-D-L", "Score", "New W-D-L", "Score", "Difference", "95% interval")
	for _, o := range finding.Opponents {
		oldTally, oldScore := winsDrawsLosses(o.Old), o.Old.Score().Value
		if len(c.pool) == 0 {
			oldTally, oldScore = "(itself)", 0.5
		}
		table.Add(o.Opponent, oldTally, percent(oldScore), winsDrawsLosses(o.New), percent(o.New.Score().Value),
			points(o.Difference.Value), span(o.Difference))
	}
	table.Write(out)
}

func (c *comparer) writeSwings(out io.Writer, superlative string, swings []tournaments.Swing) {
	if len(swings) == 0 {
		return
	}
	fmt.Fprintf(out, "\nSeeds where the new team did %s beside the old:\n", superlative)
	table := cli.NewTable("rlrrl")
	table.Add("Seed", "Against", "Old", "New", "The first of its two battles")
	for _, swing := range swings {
		table.Add(fmt.Sprint(swing.Seed), swing.Opponent, percent(swing.Old), percent(swing.New), c.duelCommand(swing))
	}
	table.Write(out)
}

type findingJSON struct {
	Old     string              `json:"old"`
	New     string              `json:"new"`
	Verdict tournaments.Verdict `json:"verdict"`
	differenceJSON
	Margin     float64        `json:"margin"`
	Identical  bool           `json:"identical"`
	Rounds     int            `json:"rounds"`
	Battles    int64          `json:"battles"`
	RobotTurns int64          `json:"robot_turns"`
	Opponents  []contrastJSON `json:"opponents"`
	Seeds      []swingJSON    `json:"seeds"`
}

type differenceJSON struct {
	Difference float64 `json:"difference"`
	Low        float64 `json:"difference_low"`
	High       float64 `json:"difference_high"`
}

type contrastJSON struct {
	Opponent string    `json:"opponent"`
	Old      tallyJSON `json:"old"`
	New      tallyJSON `json:"new"`
	differenceJSON
}

type swingJSON struct {
	Seed     uint64  `json:"seed"`
	Opponent string  `json:"opponent"`
	Old      float64 `json:"old"`
	New      float64 `json:"new"`
	Command  string  `json:"command"`
}

func differenceAsJSON(e tournaments.Estimate) differenceJSON {
	return differenceJSON{rounded(e.Value), rounded(e.Low), rounded(e.High)}
}

func (c *comparer) findingAsJSON(f *tournaments.Finding) findingJSON {
	object := findingJSON{
		Old: c.old.Name, New: c.new.Name, Verdict: f.Verdict, differenceJSON: differenceAsJSON(f.Difference),
		Margin: rounded(c.margin / 100), Identical: f.Identical, Rounds: f.Rounds, Battles: f.Battles, RobotTurns: f.Turns,
		Seeds: []swingJSON{},
	}
	for _, o := range f.Opponents {
		object.Opponents = append(object.Opponents,
			contrastJSON{o.Opponent, tallyAsJSON(o.Old), tallyAsJSON(o.New), differenceAsJSON(o.Difference)})
	}
	for _, swing := range slices.Concat(f.Losses, f.Gains) {
		object.Seeds = append(object.Seeds, swingJSON{swing.Seed, swing.Opponent, swing.Old, swing.New, c.duelCommand(swing)})
	}
	return object
}
