package web

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/rw1g/rw1/tournaments/report"
	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

// tableNote is what a site says of its table, beside what any league's site does.
type tableNote struct {
	Title, Root string
	Benchmarks  string // their names

	// An official table has these.
	Number  int
	Frozen  time.Time
	IsFinal bool
}

func (h *Handler) provisional(table *contest.Table) *site {
	var benchmarks []string
	for _, e := range h.contest.State().Entrants {
		if e.IsBenchmark() {
			benchmarks = append(benchmarks, e.Name)
		}
	}
	return h.siteOf(provisionalSlot, table.Results, tableNote{Title: "Provisional table", Root: "../", Benchmarks: strings.Join(benchmarks, ", ")})
}

func (h *Handler) official(r *http.Request) (contest.Official, *site, error) {
	table, results, err := h.contest.OfficialResults(pathNumber(r, "number"))
	if err != nil {
		return table, nil, err
	}
	slot := otherOfficialSlot
	if all := h.contest.Officials(); table.Number == all[len(all)-1].Number {
		slot = latestOfficialSlot
	}
	note := tableNote{Title: table.Name, Root: "../../", Number: table.Number, Frozen: table.Frozen, IsFinal: table.Number == h.contest.Final()}
	return table, h.siteOf(slot, results, note), nil
}

// Without a script, a page can follow a table only by reloading. These are seconds.
const (
	refreshOwnResult    = "1"
	refreshWhilePlaying = "3"
	refreshWhileIdle    = "10"
)

// refresh has a page reload itself, unless its reader has asked it to hold still.
func refresh(w http.ResponseWriter, r *http.Request, seconds string) (reloads bool) {
	if r.URL.Query().Has("still") {
		return false
	}
	w.Header().Set("Refresh", seconds)
	return true
}

func (h *Handler) provisionalSite(w http.ResponseWriter, r *http.Request) error {
	state, table := h.contest.State(), h.contest.Provisional()
	name := cmp.Or(r.PathValue("path"), indexPath)
	if name == indexPath && table.IsComplete(state) {
		refresh(w, r, refreshWhileIdle)
	} else if name == indexPath {
		refresh(w, r, refreshWhilePlaying)
	}
	switch {
	case len(table.Standings) > 0:
		return h.serveSite(w, r, h.provisional(table), name)
	case name == indexPath:
		return render(w, "empty.html", h.newPage(r, "Provisional table"))
	}
	return errNotFound
}

func (h *Handler) officialSite(w http.ResponseWriter, r *http.Request) error {
	table, s, err := h.official(r)
	if err != nil {
		return err
	}
	name := cmp.Or(r.PathValue("path"), indexPath)
	if name == indexPath && !table.Complete() {
		refresh(w, r, refreshWhilePlaying)
	}
	return h.serveSite(w, r, s, name)
}

func (h *Handler) officialsPage(w http.ResponseWriter, r *http.Request) error {
	return render(w, "officials.html", h.newPage(r, "Official tables"))
}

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
