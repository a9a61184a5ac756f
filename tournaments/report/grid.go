package report

import (
	"encoding/json"
	"fmt"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/present"
)

// maxUnscriptedTeams is the most teams whose tables of pairs are written as HTML. That takes
// about 1 KB for a pair, so 20 MB for this many teams, and 500 MB for the most that a league can have.
const maxUnscriptedTeams = 200

// grid is some rows of the cross table as data, from which assets/scripts/grid.ts fills in
// a sheet or a team's results by opponent. It is that file's Grid. A site with a [Host]
// has none: it takes no room on a disk, and its ranks may change between the requests
// for a page and for its script.
type grid struct {
	First   int         `json:"first"` // the first row's index in the standings
	Rows    [][]int     `json:"rows"`  // indexes into Tallies, by opponent
	Tallies []*gridCell `json:"tallies"`

	Query   string `json:"query"`
	Battles string `json:"battles,omitempty"` // the address of that page
}

// gridCell is a tally in words, so that the script has no arithmetic of its own. It is nil
// for a tally of no battles.
type gridCell struct {
	Heat string `json:"heat"`

	// For the cross table.
	Text  string `json:"text,omitempty"`
	Title string `json:"title,omitempty"`

	// For a team's page.
	Counts []string `json:"counts,omitempty"`
	Score  string   `json:"score,omitempty"`
	Span   string   `json:"span,omitempty"`
}

func crossCell(tally tournaments.Tally) *gridCell {
	return &gridCell{Heat: heatClass(tally), Text: crossText(tally), Title: crossTitle(tally)}
}

func opponentCell(tally tournaments.Tally) *gridCell {
	score := tally.Score()
	counts := []string{present.Grouped(tally.Wins), present.Grouped(tally.Draws), present.Grouped(tally.Losses)}
	return &gridCell{Heat: heatClass(tally), Counts: counts, Score: present.Percent(score.Value), Span: present.Span(score)}
}

// grid returns the rows from first up to end. It describes each different tally once,
// and a league of one round has only six.
func (p page) grid(first, end int, describe func(tournaments.Tally) *gridCell) *grid {
	l := p.League
	g := &grid{First: first, Tallies: []*gridCell{nil}, Query: l.Query}
	if l.HasBattles {
		g.Battles = p.Link(battlesName)
	}
	indexes := map[tournaments.Tally]int{{}: 0}
	for team := first; team < end; team++ {
		row := make([]int, len(l.Teams))
		for opponent := range row {
			tally := l.Between(team, opponent)
			index, found := indexes[tally]
			if !found {
				index = len(g.Tallies)
				indexes[tally] = index
				g.Tallies = append(g.Tallies, describe(tally))
			}
			row[opponent] = index
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

// gridTeam is the Team of assets/scripts/grid.ts.
type gridTeam struct {
	ID    string `json:"id"`
	Rank  int    `json:"rank"`
	Name  string `json:"name"`
	Short string `json:"short"`
}

// gridScript returns the compiled grid.ts, followed by a call with the teams, which all grids share.
func (l *league) gridScript(compiled []byte) []byte {
	var teams []gridTeam
	for _, t := range l.Teams {
		teams = append(teams, gridTeam{t.ID, t.Rank, t.Name, t.Short})
	}
	list, _ := json.Marshal(teams) // strings and numbers always encode
	return fmt.Appendf(nil, "%sgrid.fill(%s);\n", compiled, list)
}
