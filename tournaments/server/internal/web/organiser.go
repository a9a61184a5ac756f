package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

type organiserPage struct {
	page
	Address     string
	MaxEntrants int
}

// entrantLine is a row of the organiser's list.
type entrantLine struct {
	*contest.Entrant
	Latest   *contest.Version // the one that plays, if any
	Result   contest.Result
	Slowness string // empty unless the team is slow
}

func (p page) entrantLine(e *contest.Entrant) entrantLine {
	return entrantLine{e, e.Version(e.Current), p.Table.ResultOf(e), p.contest.Slowness(e)}
}

// Entrants returns everyone, in the order in which they joined.
func (p organiserPage) Entrants() (lines []entrantLine) {
	for _, e := range p.State.Entrants {
		lines = append(lines, p.entrantLine(e))
	}
	return lines
}

// SlowEntrants returns those whose teams are slow.
func (p organiserPage) SlowEntrants() []*contest.Entrant {
	return slices.DeleteFunc(slices.Clone(p.State.Entrants), func(e *contest.Entrant) bool { return p.contest.Slowness(e) == "" })
}

// interval is a length of time as the schedule's form has it.
type interval struct {
	Count int
	Unit  string
	Units []timeUnit
}

// Interval returns that of the schedule, or one day if there is none.
func (p organiserPage) Interval() interval {
	every := cmp.Or(p.State.Schedule.Every, timeUnits[0].Length)
	unit := timeUnits[len(timeUnits)-1]
	if i := slices.IndexFunc(timeUnits, func(unit timeUnit) bool { return every%unit.Length == 0 }); i >= 0 {
		unit = timeUnits[i]
	}
	return interval{int(every / unit.Length), unit.Name, timeUnits}
}

func (h *Handler) organiserPage(w http.ResponseWriter, r *http.Request) error {
	return h.showOrganiser(w, r, nil)
}

func (h *Handler) showOrganiser(w http.ResponseWriter, r *http.Request, err error) error {
	return render(w, "organiser.html", organiserPage{h.answerPage(w, r, "Organiser", err), h.publicURL(r).String(), h.contest.Config().MaxEntrants})
}

// setting returns the handler of a form that changes something on the organiser's page.
func (h *Handler) setting(apply func(form url.Values) error) handlerFunc {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := apply(r.PostForm); err != nil {
			return h.showOrganiser(w, r, err)
		}
		return redirect(w, r, "organiser")
	}
}

func (h *Handler) setEntry(form url.Values) error {
	open, err := strconv.ParseBool(form.Get("open"))
	if err != nil {
		return badRequest("Say whether entry is to be open: true or false.")
	}
	return h.contest.SetOpen(open)
}

func (h *Handler) setDeadline(form url.Values) error {
	if form.Has("clear") {
		return h.contest.SetDeadline(time.Time{})
	}
	deadline, err := parseDate(form.Get("deadline"))
	if err != nil {
		return err
	}
	return h.contest.SetDeadline(deadline)
}

func (h *Handler) setSchedule(form url.Values) error {
	if form.Has("clear") {
		return h.contest.SetSchedule(contest.Schedule{})
	}
	const mostUnits = 1000
	count, err := strconv.Atoi(form.Get("every"))
	unit := slices.IndexFunc(timeUnits, func(unit timeUnit) bool { return unit.Name == form.Get("unit") })
	if err != nil || count < 1 || count > mostUnits || unit < 0 {
		return badRequest("Give the interval as 1 to %d minutes, hours or days.", mostUnits)
	}
	every := time.Duration(count) * timeUnits[unit].Length
	first := time.Now().Add(every)
	if form.Get("first") != "" {
		first, err = parseDate(form.Get("first"))
		if err != nil {
			return err
		}
	}
	return h.contest.SetSchedule(contest.Schedule{First: first, Every: every})
}

func (h *Handler) addBenchmarks(form url.Values) error { return h.contest.AddBenchmarks(form["team"]) }

func (h *Handler) freeze(w http.ResponseWriter, r *http.Request) error {
	table, err := h.contest.Freeze(r.Context())
	if err != nil {
		return h.showOrganiser(w, r, err)
	}
	return redirect(w, r, fmt.Sprintf("official/%d/", table.Number))
}
