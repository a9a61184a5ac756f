package explain

import (
	"fmt"

	"github.com/rw1g/rw1/tournaments/internal/present"
	"github.com/rw1g/rw1/tournaments/study"
)

// differences puts the lines in a table of their own, since they would seldom outrank
// the measures of the whole team.
func (e explainer) differences() []Section {
	overall := Section{Title: "Wins against losses", Lead: e.differencesLead(), Labelled: true}
	overall.Head = []string{"Measure", "In wins", "In losses", "Correlation"}
	byLine := Section{Head: overall.Head[1:]}
	for _, d := range e.Differences {
		cells := []string{d.Label, mean(d, d.InWins), mean(d, d.InLosses), fmt.Sprintf("%+.2f", d.Correlation)}
		if d.Place == nil {
			overall.Rows = append(overall.Rows, Row{Cells: cells})
			continue
		}
		byLine.Lead = "The share of the " + d.Label + ":"
		byLine.Rows = append(byLine.Rows, Row{Cells: cells[1:], Place: d.Place})
	}
	overall.Rows, byLine.Rows = firstOf(overall.Rows, 2*e.few), firstOf(byLine.Rows, e.few)
	if len(byLine.Rows) == 0 {
		return []Section{overall}
	}
	return []Section{overall, byLine}
}

func (e explainer) differencesLead() string {
	switch {
	case e.Wins == 0 && e.Losses == 0:
		return "Every battle was a draw, so there is nothing to compare."
	case e.Wins == 0:
		return "There is no win to compare the losses with. Try a weaker opponent."
	case e.Losses == 0:
		return "There is no loss to compare the wins with. Try a stronger opponent."
	case !e.Comparable:
		return "There are too few rounds, or too few wins and losses against one opponent. Try more rounds."
	case len(e.Differences) == 0:
		return "No measure differs by more than chance explains."
	}
	return "These go with winning or losing, beyond chance. They need not be its cause."
}

func mean(d study.Difference, value float64) string {
	if d.IsShare {
		return present.Percent(value)
	}
	return fmt.Sprintf("%.1f", value)
}

func (e explainer) losses() []Section {
	if len(e.TypicalLosses) == 0 {
		return nil
	}
	section := Section{Title: "Typical losses", Lead: "The commonest turning points, each with its shortest battle:"}
	for _, l := range e.TypicalLosses {
		section.Examples = append(section.Examples, Example{Text: e.describeLoss(l), Command: l.Command})
	}
	return []Section{section}
}

func (e explainer) describeLoss(l study.Loss) string {
	battle := "Against " + l.Opponent
	if l.Map != "" {
		battle += " on the map " + l.Map
	}
	fate := fmt.Sprint("dies at tick ", l.DiedAt)
	if l.TurningPoint < l.DiedAt {
		fate = fmt.Sprintf("is hit at tick %d and %s", l.TurningPoint, fate)
	}
	return fmt.Sprintf("%s of the losses turn on a robot that is at %s and dies by %s. %s, robot %d %s, and the battle ends at tick %d.",
		share(l.Alike, e.Losses), position(l.Place), describeCause(l.Cause), battle, l.Robot, fate, l.Ticks)
}
