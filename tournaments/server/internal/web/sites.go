package web

import (
	"io"
	"net/http"
	"path"
	"sync"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/report"
)

// Each table is a league's site, as rw1tour report would write it, but rendered a file
// at a time when somebody asks. A site lasts until its table has new results.

const indexPath = "index.html"

// The slots that sites are kept in.
const (
	provisionalSlot = iota
	latestOfficialSlot
	otherOfficialSlot
	slotCount
)

type sites struct {
	mutex sync.Mutex
	slots [slotCount]*site

	immutable    cache // of the files that all sites share
	playerPolicy string

	rendering chan struct{} // has a place for each page that may be rendered at once
}

type site struct {
	results *tournaments.Results
	note    tableNote
	pages   func() (*report.Pages, error)
	files   cache
}

func newSites(config Config) sites {
	return sites{playerPolicy: playerPolicy(config.Player), rendering: make(chan struct{}, 2)}
}

// siteOf returns the site in a slot, which it replaces if that shows anything else.
func (h *Handler) siteOf(slot int, results *tournaments.Results, note tableNote) *site {
	h.sites.mutex.Lock()
	defer h.sites.mutex.Unlock()
	if s := h.sites.slots[slot]; s == nil || s.results != results || s.note != note {
		h.sites.slots[slot] = &site{results: results, note: note, pages: sync.OnceValues(func() (*report.Pages, error) {
			return h.pagesOf(results, note)
		})}
	}
	return h.sites.slots[slot]
}

func (h *Handler) pagesOf(results *tournaments.Results, note tableNote) (*report.Pages, error) {
	noteHTML, err := note.html()
	if err != nil {
		return nil, err
	}
	battles, _ := h.contest.Battles() // a hosted site reads it only to render a script
	return report.Site{
		Results: results, Store: battles, Title: note.Title,
		Player: h.config.Player, WithSource: h.config.OpenCode, ResultsOnly: !h.config.OpenCode,
		Host: &report.Host{Name: h.config.Title, Root: note.Root, Links: h.navigation(), Note: noteHTML},
	}.Pages()
}

var contentTypes = map[string]string{".html": htmlType, ".css": cssType, ".js": "text/javascript; charset=utf-8"}

func (h *Handler) serveSite(w http.ResponseWriter, r *http.Request, s *site, name string) error {
	pages, err := s.pages()
	if err != nil {
		return err
	}
	if !pages.Has(name) {
		return &failure{status: http.StatusNotFound, message: "This table has no such page. A team may have left it, or been renamed."}
	}
	files, cacheControl := &s.files, revalidate
	if pages.Immutable(name) {
		files, cacheControl = &h.sites.immutable, immutable
	}
	// The index is what everyone watches, so no flood of other pages may delay it.
	render := func(w io.Writer) error { return pages.Render(w, name) }
	if name != indexPath {
		render = h.inTurn(name, render)
		if err := tooMany("pages asked for", h.limits.renders.TakeIf(h.visitor(r), !files.has(name))); err != nil {
			return err
		}
	}
	f, err := files.get(name, render)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Security-Policy", sitePolicy)
	if isPlayer := pages.Immutable(name) && path.Ext(name) == ".html"; isPlayer {
		w.Header().Set("Content-Security-Policy", h.sites.playerPolicy)
	}
	f.serve(w, r, contentTypes[path.Ext(name)], cacheControl)
	return nil
}

// inTurn makes the rendering of a script wait for the store, and that of a page for a place.
func (h *Handler) inTurn(name string, render func(io.Writer) error) func(io.Writer) error {
	return func(w io.Writer) error {
		if path.Ext(name) == ".js" {
			_, reading := h.contest.Battles()
			reading.Lock()
			defer reading.Unlock()
		} else {
			h.sites.rendering <- struct{}{}
			defer func() { <-h.sites.rendering }()
		}
		return render(w)
	}
}
