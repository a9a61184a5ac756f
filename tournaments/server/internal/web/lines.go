package web

import (
	"slices"

	"github.com/rw1g/rw1/tournaments/report"
	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

// officialLine is a row of the list of official tables.
type officialLine struct {
	contest.Official
	IsFinal bool
}

// Officials returns the official tables, latest first.
func (p page) Officials() (lines []officialLine) {
	final := p.contest.Final()
	for _, table := range slices.Backward(p.contest.Officials()) {
		lines = append(lines, officialLine{table, table.Number == final})
	}
	return lines
}

// standingLine is a row of an excerpt from the provisional table.
type standingLine struct {
	Rank            int
	Name, Path      string
	Points, Battles int64
	Score           float64
	IsOwn           bool
}

const excerptLength = 10

// Leaders returns the top of the provisional table.
func (p page) Leaders() []standingLine { return p.excerpt(0) }

// Neighbours returns the part of the provisional table that has the entrant's team.
func (p page) Neighbours() []standingLine {
	return p.excerpt(max(0, min(p.Table.Place(p.Entrant)-excerptLength/2, len(p.Table.Standings)-excerptLength)))
}

func (p page) excerpt(first int) (lines []standingLine) {
	own := -1
	if p.Entrant != nil {
		own = p.Table.Place(p.Entrant)
	}
	for i := first; i < min(first+excerptLength, len(p.Table.Standings)); i++ {
		s := p.Table.Standings[i]
		lines = append(lines, standingLine{
			s.Rank, s.Team.Name, p.Root + "table/" + report.TeamPath(s.Team.Name), s.Points(), s.Battles(), s.Score().Value, i == own,
		})
	}
	return lines
}
