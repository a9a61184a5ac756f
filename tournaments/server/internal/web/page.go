package web

import (
	"bytes"
	"embed"
	"html/template"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/rw1g/rw1/tournaments/internal/present"
	"github.com/rw1g/rw1/tournaments/report"
	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

const (
	htmlType = "text/html; charset=utf-8"
	cssType  = "text/css; charset=utf-8"
)

var (
	//go:embed assets/*.html
	assets embed.FS
	//go:embed assets/forms.css
	formsStyle string
)

// templates are parsed on first use, so that the other commands do not pay for it.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(formatters).ParseFS(assets, "assets/*.html"))
})

// navigation returns the links at the top of every page.
func (h *Handler) navigation() []report.Link {
	links := []report.Link{{Text: "Standings", Path: "table/"}, {Text: "Official", Path: "official/"}, {Text: "Your entry", Path: "entry"}}
	if h.config.Playground != nil {
		links = append(links, playgroundLink)
	}
	return links
}

// page is what every template is given. A page with more to show embeds it.
type page struct {
	Title   string
	Contest string // its title
	Root    string // the address of the first page
	Problem string // with the request that this page answers

	Links []report.Link

	OpenCode      bool
	HasPlayground bool
	Now           time.Time
	State         *contest.State
	Table         *contest.Table

	Entrant      *contest.Entrant // nil unless one is signed in
	HasOrganiser bool             // it has such a cookie, which may not be valid

	status  int
	contest *contest.Contest
}

func (h *Handler) newPage(r *http.Request, title string) page {
	_, noCookie := r.Cookie(h.cookieName(organiserRole))
	return page{
		Title: title, Contest: h.config.Title, Root: rootFrom(r), Links: h.navigation(),
		OpenCode: h.config.OpenCode, HasPlayground: h.config.Playground != nil,
		Now: time.Now(), State: h.contest.State(), Table: h.contest.Provisional(),
		Entrant: h.entrantOf(r), HasOrganiser: noCookie == nil, status: http.StatusOK, contest: h.contest,
	}
}

// answerPage is newPage for a form that is shown again because of an error, unless that is nil.
func (h *Handler) answerPage(w http.ResponseWriter, r *http.Request, title string, err error) page {
	p := h.newPage(r, title)
	if err != nil {
		f := h.explain(w, r, err)
		p.status, p.Problem = f.status, f.message
	}
	return p
}

// IsOpen reports whether people can join and submit.
func (p page) IsOpen() bool { return p.State.IsOpen(p.Now) }

// IsComplete reports whether the provisional table is owed no battles.
func (p page) IsComplete() bool { return p.Table.IsComplete(p.State) }

// Trouble says what is wrong with the server, if anything is.
func (p page) Trouble() string { return p.contest.Trouble() }

// NextOfficial returns when the schedule next has a table, or the zero time.
func (p page) NextOfficial() time.Time {
	if next := p.State.Schedule.Next(p.Now); !p.State.PastDeadline(next) {
		return next
	}
	return time.Time{}
}

// Conditions returns what an entrant must know of the battles, in a few words each.
func (p page) Conditions() []string {
	facts := present.Conditions(p.Table.League)
	if p.contest.Config().Intake.Only199 {
		facts = append(facts, "RW1 1.99 only")
	}
	return facts
}

func (p page) httpStatus() int { return p.status }

// render writes nothing if the template fails.
func render(w http.ResponseWriter, name string, data interface{ httpStatus() int }) error {
	var html bytes.Buffer
	if err := templates().ExecuteTemplate(&html, name, data); err != nil {
		return err
	}
	w.Header().Set("Content-Type", htmlType)
	w.WriteHeader(data.httpStatus())
	_, _ = html.WriteTo(w) // it can fail only if the client has gone
	return nil
}

func (n tableNote) html() (template.HTML, error) {
	var html strings.Builder
	err := templates().ExecuteTemplate(&html, "table note", n)
	return template.HTML(html.String()), err
}

func (h *Handler) styleSheet(w http.ResponseWriter, r *http.Request) error {
	f, err := h.sites.immutable.get("style.css", func(w io.Writer) error {
		_, err := io.WriteString(w, present.Style+formsStyle)
		return err
	})
	if err == nil {
		f.serve(w, r, cssType, revalidate)
	}
	return err
}
