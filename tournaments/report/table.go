package report

import (
	"fmt"
	"time"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/present"
)

// Table is the standings of a league, without the robots and the results of each
// pair that make [tournaments.Results] large.
type Table struct {
	name    string
	started time.Time
	facts   []string
	entries []entry
}

type entry struct {
	team string
	result
}

// result is how a team did in one table.
type result struct {
	Rank int
	tournaments.Tally
	Rating float64
}

func resultOf(s tournaments.Standing) result { return result{s.Rank, s.Tally, s.Rating} }

// TableOf returns the table of some results. It does not keep them in memory.
func TableOf(results *tournaments.Results) Table {
	t := Table{name: results.League.Name, started: results.League.Started, facts: present.Facts(results.League)}
	for _, standing := range results.Standings {
		t.entries = append(t.entries, entry{standing.Team.Name, resultOf(standing)})
	}
	return t
}

// standings is a table whose teams are those of the site: the league's own, that of
// one of its maps, or an earlier one.
type standings struct {
	Name  string // of its map or league; may be empty
	Date  string // may be empty
	File  string
	Facts []string
	Lines []line

	byTeam map[*team]*line
}

type line struct {
	Team *team
	result
}

// standingsOf adds as departed any team of the table that the league lacks.
func (l *league) standingsOf(table Table) *standings {
	s := &standings{Name: present.Legible(table.name), Facts: table.facts, Lines: make([]line, len(table.entries)), byTeam: map[*team]*line{}}
	if !table.started.IsZero() {
		s.Date = table.started.UTC().Format("2 Jan 2006")
	}
	for i, e := range table.entries {
		s.Lines[i] = line{l.findOrDepart(l.ids.of(e.team), present.Legible(e.team)), e.result}
		s.byTeam[s.Lines[i].Team] = &s.Lines[i]
	}
	return s
}

// Of returns a team's line, or nil if it did not play.
func (s *standings) Of(t *team) *line { return s.byTeam[t] }

// addMaps gives the league the standings on each of its maps, if it has several.
func (l *league) addMaps() {
	if len(l.Maps) < 2 {
		return
	}
	for i, results := range l.Maps {
		s := l.standingsOf(TableOf(results))
		s.Name = present.Legible(l.League.Maps[i].Name)
		s.File = "map-" + hashOf([]byte(l.League.Maps[i].Name)) + ".html"
		l.OnMaps = append(l.OnMaps, s)
	}
}

// addHistory gives the league its earlier tables, if it has any. Their pages are
// named by what they show and not by their numbers, which shift as old tables go.
func (l *league) addHistory() {
	for _, table := range l.site.Earlier {
		s := l.standingsOf(table)
		s.File = "table-" + hashOf(fmt.Append(nil, table.name, table.started.UnixMicro(), table.facts, table.entries)) + ".html"
		l.Earlier = append(l.Earlier, s)
	}
}

func (l *league) mapPage(s *standings) page {
	p := l.transientPage("map.html", "Standings on "+s.Name)
	p.Standings = s
	return p
}

func (l *league) earlierPage(index int) page {
	p := l.transientPage("earlier.html", fmt.Sprint("Table ", index+1))
	p.Standings = l.Earlier[index]
	return p
}

const historyName = "history.html"

func (l *league) historyPage() page {
	p := l.transientPage("history.html", "History")
	p.Plot = l.plotLeaders(maxTeamsInPlot)
	return p
}
