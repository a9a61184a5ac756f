package web

import (
	"cmp"
	"net/http"
	"strings"
	"time"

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
	table, results, err := h.contest.OfficialResults(pathNumber(r, "number"), func(teams int) error {
		return tooMany("earlier tables asked for", h.limits.tableReads.TakeN(h.visitor(r), teams))
	})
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
