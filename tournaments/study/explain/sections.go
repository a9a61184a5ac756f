// Package explain puts the report of a study into words and tables, for a terminal or as a
// web page. Its text holds the names and source of strangers' robots as they are, so
// whoever shows a [Section] must make it safe.
package explain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/present"
	"github.com/rw1g/rw1/tournaments/study"
)

// Section is one finding: a sentence, and the table or examples that bear it out.
type Section struct {
	Title    string // empty if it goes on with the subject of the one before
	Lead     string
	Head     []string
	Labelled bool // the first column is text; all the others are numbers
	Rows     []Row
	Examples []Example
}

// Row is a row of a table. If it is about a line of source, that follows the cells.
type Row struct {
	Cells []string
	Place *study.Place
}

// Example is a battle in words, and the command that shows it.
type Example struct{ Text, Command string }

// Sections returns the findings of a report, with tables short enough for about two screens of a terminal.
func Sections(report *study.Report) []Section {
	return explainer{Report: report, few: 4, mostOpponents: 16}.sections()
}

type explainer struct {
	*study.Report
	few           int // rows in a table of lines
	mostOpponents int
}

func (e explainer) sections() []Section {
	if e.Battles == 0 {
		return []Section{{Lead: "No battle was played."}}
	}
	return slices.Concat(e.scores(), e.deaths(), e.shots(), e.costs(), e.differences(), e.losses())
}

func (e explainer) scores() []Section {
	columns := []string{"W-D-L", "Score", "95% interval"}
	overall := Section{Title: "Score", Head: append([]string{"Against"}, columns...), Labelled: true}
	overall.Lead = fmt.Sprintf("%s scores %s (95%% interval %s) in %s battles.",
		e.Team, present.Percent(e.Value), span(e.Score), present.Grouped(e.Battles))
	if !e.Complete {
		overall.Lead += " The study was stopped early."
	}
	hardestFirst := slices.SortedStableFunc(slices.Values(e.Opponents), func(a, b study.Opponent) int { return cmp.Compare(a.Value, b.Value) })
	if len(hardestFirst) > e.mostOpponents {
		overall.Lead += fmt.Sprintf(" These are the %d hardest of its %d opponents.", e.mostOpponents, len(hardestFirst))
	}
	for _, opponent := range firstOf(hardestFirst, e.mostOpponents) {
		overall.Rows = append(overall.Rows, scoreRow(opponent.Name, opponent.Score))
	}
	if len(e.Maps) == 1 {
		return []Section{overall}
	}
	byMap := Section{Head: append([]string{"On the map"}, columns...), Labelled: true}
	for _, m := range e.Maps {
		byMap.Rows = append(byMap.Rows, scoreRow(m.Name, m.Score))
	}
	return []Section{overall, byMap}
}

func scoreRow(name string, s study.Score) Row {
	record := fmt.Sprintf("%d-%d-%d", s.Wins, s.Draws, s.Losses)
	if s.Wins+s.Draws+s.Losses == 0 {
		return Row{Cells: []string{name, record, "-", "-"}}
	}
	return Row{Cells: []string{name, record, present.Percent(s.Value), span(s)}}
}

func (e explainer) deaths() []Section {
	total := e.Total.Deaths
	if total == 0 {
		return []Section{{Title: "Deaths", Lead: "The team lost no robot."}}
	}
	byCause := Section{Title: "Deaths", Head: []string{"Cause", "Deaths", "Share", "In losses"}, Labelled: true}
	byCause.Lead = "The team lost " + present.Count(total, "robot") + "."
	if e.DeathsInHandler > 0 {
		byCause.Lead = fmt.Sprintf("The team lost %s, %s of them in the ON HIT handler.", present.Count(total, "robot"), share(e.DeathsInHandler, total))
	}
	for _, c := range e.Causes {
		cells := []string{describeCause(c.Cause), present.Grouped(c.Count), share(c.Count, total), present.Grouped(c.InLosses)}
		byCause.Rows = append(byCause.Rows, Row{Cells: cells})
	}
	sections := []Section{byCause}
	if bySide, hit := e.sides(); hit {
		sections = append(sections, bySide)
	}
	return append(sections,
		e.deathsByLine("The lines that were running when robots died:", func(f *study.Figures) int64 { return f.Deaths }),
		e.deathsByLine("The lines that were running when the fatal run of hits began:", func(f *study.Figures) int64 { return f.FatalRuns }))
}

// sides reports false if no missile hit the team.
func (e explainer) sides() (Section, bool) {
	var all study.Side
	for _, side := range e.Sides {
		all.HitsTaken += side.HitsTaken
		all.FatalRuns += side.FatalRuns
		all.Deaths += side.Deaths
	}
	section := Section{Head: []string{"Missiles, by the side that they hit"}, Labelled: true}
	every, first, fatal := []string{"all hits"}, []string{"the first hit of a fatal run"}, []string{"the fatal hit"}
	for _, side := range e.Sides {
		section.Head = append(section.Head, side.Name)
		every = append(every, share(side.HitsTaken, all.HitsTaken))
		first = append(first, share(side.FatalRuns, all.FatalRuns))
		fatal = append(fatal, share(side.Deaths, all.Deaths))
	}
	section.Rows = []Row{{Cells: every}, {Cells: first}, {Cells: fatal}}
	return section, all.HitsTaken > 0
}

// deathsByLine sets the share of the ticks beside that of the deaths, to tell a dangerous line from a busy one.
func (e explainer) deathsByLine(lead string, deaths func(*study.Figures) int64) Section {
	return Section{Lead: lead, Head: []string{"Deaths", "Share", "Of ticks"}, Rows: e.topLines(deaths, func(l *study.Line) []string {
		n := deaths(&l.Figures)
		return []string{present.Grouped(n), share(n, e.Total.Deaths), share(l.Ticks, e.Total.Ticks)}
	})}
}

func (e explainer) shots() []Section {
	total := &e.Total
	if total.Shots == 0 {
		return []Section{{Title: "Shots", Lead: "The team fired no shot."}}
	}
	head := []string{"Shots", "Hit rate", "Friendly fire", "Most others met"}
	cells := func(l *study.Line) []string {
		return []string{present.Grouped(l.Shots), share(l.Hits, l.Shots), share(l.FriendlyFire, l.Shots), describeMisses(&l.Figures, 1)}
	}
	lead := fmt.Sprintf("The team fired %s, with a hit rate of %s and %s of friendly fire.",
		present.Count(total.Shots, "shot"), share(total.Hits, total.Shots), share(total.FriendlyFire, total.Shots))
	if misses := describeMisses(total, 3); misses != "" {
		lead += " Other shots met: " + misses + "."
	}
	rows := e.topLines(func(f *study.Figures) int64 { return f.Shots }, cells)
	// The line with the most friendly fire is worth a row even if it fires seldom.
	for _, worst := range firstOf(e.topLines(func(f *study.Figures) int64 { return f.FriendlyFire }, cells), 1) {
		if !slices.ContainsFunc(rows, func(row Row) bool { return row.Place == worst.Place }) {
			rows = append(rows, worst)
		}
	}
	return []Section{{Title: "Shots", Lead: lead, Head: head, Rows: rows}}
}

func (e explainer) costs() []Section {
	total := &e.Total
	ticks := Section{Title: "Ticks, energy and faults", Head: []string{"Ticks", "Share"}}
	ticks.Lead = fmt.Sprintf("The robots took %s, %s of them in draws, and had %s.",
		present.Count(total.Ticks, "turn"), share(e.TicksInDraws, total.Ticks), present.Count(total.Faults, "fault"))
	ticks.Rows = e.topLines(func(f *study.Figures) int64 { return f.Ticks }, func(l *study.Line) []string {
		return []string{present.Grouped(l.Ticks), share(l.Ticks, total.Ticks)}
	})

	energy := Section{Head: []string{"Spent", "Lost", "Gained"}}
	energy.Lead = fmt.Sprintf("They spent %s energy on RADAR and SEND, lost %s to hits, and gained %s.",
		present.Grouped(total.EnergySpent), present.Grouped(total.EnergyLost), present.Grouped(total.EnergyGained))
	energy.Rows = e.topLines(func(f *study.Figures) int64 { return f.EnergySpent + f.EnergyLost + f.EnergyGained }, func(l *study.Line) []string {
		return []string{present.Grouped(l.EnergySpent), present.Grouped(l.EnergyLost), present.Grouped(l.EnergyGained)}
	})
	if total.Faults == 0 {
		return []Section{ticks, energy}
	}

	faults := Section{Head: []string{"First fault", "Faults"}, Labelled: true}
	faults.Rows = e.topLines(func(f *study.Figures) int64 { return f.Faults }, func(l *study.Line) []string {
		return []string{l.Fault, present.Grouped(l.Faults)}
	})
	return []Section{ticks, energy, faults}
}

// topLines returns rows for the few lines with the most of a figure, and none for a line without any.
func (e explainer) topLines(figure func(*study.Figures) int64, cells func(*study.Line) []string) []Row {
	var lines []*study.Line
	for i := range e.Lines {
		if figure(&e.Lines[i].Figures) > 0 {
			lines = append(lines, &e.Lines[i])
		}
	}
	slices.SortStableFunc(lines, func(a, b *study.Line) int { return cmp.Compare(figure(&b.Figures), figure(&a.Figures)) })
	var rows []Row
	for _, line := range firstOf(lines, e.few) {
		rows = append(rows, Row{Cells: cells(line), Place: &line.Place})
	}
	return rows
}

func firstOf[Element any](s []Element, n int) []Element { return s[:min(n, len(s))] }
