// Package web is a contest's pages and its HTTP API.
//
// Pages are forms and links, and all but the playground need no script. Every link and
// redirect is relative, so a proxy can put them under any path. Who may use a route is said
// once, in [Handler.routes].
//
// A token arrives as a bearer token, as a cookie, or in the query of the one route that
// turns a secret link into a cookie. That route gives no page with a form or an outside
// link, and the log has each request's route but never its address, so no token gets
// into a referrer or a log.
package web

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

// Config is how a contest is shown.
type Config struct {
	Title      string
	OpenCode   bool
	Player     []byte // the page that plays a battle; may be nil
	Playground []byte // may be nil

	PublicURL   *url.URL // with a final slash; nil to go by each request's host
	BehindProxy bool
}

// Handler serves one contest.
type Handler struct {
	config  Config
	contest *contest.Contest

	mux     *http.ServeMux
	origins *http.CrossOriginProtection
	limits  limits
	log     requestLog
	sites   sites

	playground cache
}

// New returns the handler of a contest.
func New(c *contest.Contest, config Config) (*Handler, error) {
	h := &Handler{
		config: config, contest: c, mux: http.NewServeMux(), origins: http.NewCrossOriginProtection(),
		limits: newLimits(), log: newRequestLog(c.Config().Log), sites: newSites(config),
	}
	for pattern, handle := range h.routes() {
		h.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { h.answerError(w, r, handle(w, r)) })
	}
	if public := config.PublicURL; public != nil {
		// A proxy may not pass the Host header on, which an old browser's origin is compared with.
		if err := h.origins.AddTrustedOrigin(public.Scheme + "://" + public.Host); err != nil {
			return nil, fmt.Errorf("the public address: %w", err)
		}
	}
	return h, nil
}

// handlerFunc has written nothing if it returns an error.
type handlerFunc func(http.ResponseWriter, *http.Request) error

// anyPath is the pattern of what no route takes.
const anyPath = "/"

func (h *Handler) routes() map[string]handlerFunc {
	return map[string]handlerFunc{
		anyPath: h.noRoute,

		"GET /{$}":                         h.homePage,
		"GET /healthz":                     h.health,
		"GET /style.css":                   h.styleSheet,
		"POST /join":                       h.join,
		"GET /enter":                       h.signIn,
		"POST /leave":                      h.signOut,
		"GET /table":                       addSlash,
		"GET /table/{path...}":             h.provisionalSite,
		"GET /official":                    addSlash,
		"GET /official/{$}":                h.officialsPage,
		"GET /official/{number}":           addSlash,
		"GET /official/{number}/{path...}": h.officialSite,

		"POST /api/v1/entrants":         h.apiJoin,
		"PUT /api/v1/team":              h.forEntrant(h.apiSubmit),
		"GET /api/v1/standings":         h.apiStandings,
		"GET /api/v1/official/{number}": h.apiOfficial,

		"GET /playground":              h.playgroundPage,
		"POST " + playgroundSubmitPath: h.forEntrant(h.apiSubmit),

		"GET /entry":                            h.forEntrant(h.entryPage),
		"POST /entry":                           h.forEntrant(h.submit),
		"GET /entry/versions/{number}":          h.forEntrant(h.versionPage),
		"GET /entry/versions/{number}/download": h.forEntrant(h.downloadVersion),
		"POST /entry/versions/{number}/restore": h.forEntrant(h.restoreVersion),

		"GET /organiser":                        h.forOrganiser(h.organiserPage),
		"GET /organiser/backup":                 h.forOrganiser(h.backup),
		"POST /organiser/entry":                 h.forOrganiser(h.setting(h.setEntry)),
		"POST /organiser/deadline":              h.forOrganiser(h.setting(h.setDeadline)),
		"POST /organiser/schedule":              h.forOrganiser(h.setting(h.setSchedule)),
		"POST /organiser/benchmarks":            h.forOrganiser(h.setting(h.addBenchmarks)),
		"POST /organiser/official":              h.forOrganiser(h.freeze),
		"POST /organiser/entrants":              h.forOrganiser(h.addEntrant),
		"GET /organiser/entrants/{id}":          h.forOrganiser(h.onEntrant(h.managePage)),
		"GET /organiser/entrants/{id}/download": h.forOrganiser(h.onEntrant(h.downloadCurrent)),
		"POST /organiser/entrants/{id}/name":    h.forOrganiser(h.onEntrant(h.rename)),
		"POST /organiser/entrants/{id}/link":    h.forOrganiser(h.onEntrant(h.reissue)),
		"POST /organiser/entrants/{id}/remove":  h.forOrganiser(h.onEntrant(h.remove)),
	}
}

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", pagePolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")
	// With no-referrer, a browser would hide a form's origin from the check below.
	header.Set("Referrer-Policy", "same-origin")

	logged := h.log.begin(w)
	defer logged.end(r, h.clientAddress(r))
	if err := h.screen(r); err != nil {
		h.answerError(logged, r, err)
		return
	}
	h.mux.ServeHTTP(logged, r)
}

// screen refuses what no route may have.
func (h *Handler) screen(r *http.Request) error {
	if err := tooMany("requests", h.limits.requests.Take(h.visitor(r))); err != nil {
		return err
	}
	if h.origins.Check(r) != nil {
		return &failure{status: http.StatusForbidden, message: "This request came from another site's page, and is refused."}
	}
	return nil
}

// noRoute stands in for the answers of the mux, which are neither pages nor JSON.
func (h *Handler) noRoute(w http.ResponseWriter, r *http.Request) error {
	var allowed []string
	for _, method := range [...]string{http.MethodGet, http.MethodPost, http.MethodPut} {
		if _, pattern := h.mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != anyPath {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		return errNotFound
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	return &failure{status: http.StatusMethodNotAllowed, message: "This address takes only " + strings.Join(allowed, " and ") + "."}
}
