package report

import (
	"fmt"
	"html/template"
	"math"
	"strings"

	"github.com/rw1g/rw1/tournaments"
)

const (
	maxTeamsOnIndex = 32     // whose cross table the index itself holds
	maxSheetCells   = 15_000 // that a phone still lays out promptly
	heatLevels      = 10     // the style sheet has classes h0 to h10
)

// sheet is a page with some rows of the cross table, counted from 1.
type sheet struct {
	File        string
	First, Last int
}

func sheets(teams int) (list []sheet) {
	if teams <= maxTeamsOnIndex {
		return nil
	}
	rows := maxSheetCells / teams
	for first := 1; first <= teams; first += rows {
		list = append(list, sheet{fmt.Sprintf("cross-%d.html", len(list)+1), first, min(first+rows-1, teams)})
	}
	return list
}

type crossTable struct {
	sheet
	Rows []crossRow
}

type crossRow struct {
	Team  *team
	Cells template.HTML
}

func (l *league) sheetPage(s sheet) page {
	p := l.transientPage("cross.html", "Cross table")
	if l.Scripted {
		p.Cross, p.Grid = &crossTable{sheet: s}, p.grid(s.First-1, s.Last, crossCell)
	} else {
		p.Cross = p.crossTable(s)
	}
	return p
}

func (p page) crossTable(s sheet) *crossTable {
	table := &crossTable{sheet: s}
	for i := s.First - 1; i < s.Last; i++ {
		table.Rows = append(table.Rows, crossRow{p.League.Teams[i], p.crossCells(i)})
	}
	return table
}

// crossCells writes a row without a template, as a page can have thousands of cells and
// a template takes ten times as long. No text of a stranger's goes into them.
func (p page) crossCells(row int) template.HTML {
	var html strings.Builder
	l := p.League
	for column, opponent := range l.Teams {
		switch tally := l.Between(row, column); {
		case column == row:
			html.WriteString(`<td class="self"></td>`)
		case tally.Battles() == 0:
			html.WriteString(`<td>·</td>`)
		default:
			fmt.Fprintf(&html, `<td class="%s"><a%s title="%s">%s</a></td>`,
				heatClass(tally), p.battlesHref(l.Teams[row], opponent), crossTitle(tally), crossText(tally))
		}
	}
	return template.HTML(html.String())
}

func crossText(tally tournaments.Tally) string { return fmt.Sprintf("%.0f", 100*tally.Score().Value) }

func crossTitle(tally tournaments.Tally) string {
	return fmt.Sprintf("%d won, %d drawn, %d lost", tally.Wins, tally.Draws, tally.Losses)
}

// heatClass returns the CSS class that colours a score in the heat map. Scores that
// add up to 1 get colours equally far from the middle.
func heatClass(tally tournaments.Tally) string {
	lead := float64(tally.Wins-tally.Losses) / float64(max(tally.Battles(), 1))
	return fmt.Sprint("h", heatLevels/2+int(math.Round(lead*heatLevels/2)))
}
