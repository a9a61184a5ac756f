//go:build !wasm

package web

import (
	"cmp"
	"encoding/base64"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// annsSecret is in the source and the bytecode of Ann's versions, and of nobody else's.
const annsSecret = "zebracrossing"

type access int

const (
	anyone access = iota
	entrants
	organiser
)

// routeCase is a request that succeeds for those who have access. Ann is entrant 1, and has
// the versions 1 and 2, as Bob does.
type routeCase struct {
	access     access
	path, body string // the path may be left out if it is the pattern's
	status     int
}

var routeCases = map[string]routeCase{
	anyPath:                                 {anyone, "/nothing", "", 404},
	"GET /{$}":                              {anyone, "/", "", 200},
	"GET /healthz":                          {anyone, "", "", 200},
	"GET /style.css":                        {anyone, "", "", 200},
	"POST /join":                            {anyone, "", "name=Cy&code=owl", 303},
	"GET /enter":                            {anyone, "/enter?token=AAAA", "", 401},
	"POST /leave":                           {anyone, "", "", 303},
	"GET /table":                            {anyone, "", "", 303},
	"GET /table/{path...}":                  {anyone, "/table/", "", 200},
	"GET /official":                         {anyone, "", "", 303},
	"GET /official/{$}":                     {anyone, "/official/", "", 200},
	"GET /official/{number}":                {anyone, "/official/1", "", 303},
	"GET /official/{number}/{path...}":      {anyone, "/official/1/index.html", "", 200},
	"POST /api/v1/entrants":                 {anyone, "", `{"name": "Cy", "code": "owl"}`, 200},
	"GET /api/v1/standings":                 {anyone, "", "", 200},
	"GET /api/v1/official/{number}":         {anyone, "/api/v1/official/1", "", 200},
	"PUT /api/v1/team":                      {entrants, "", robot(30, "new"), 200},
	"GET /playground":                       {anyone, "", "", 404},
	"POST /playground/team":                 {entrants, "", "multipart", 200},
	"GET /entry":                            {entrants, "", "", 200},
	"POST /entry":                           {entrants, "", "multipart", 303},
	"GET /entry/versions/{number}":          {entrants, "/entry/versions/1", "", 200},
	"GET /entry/versions/{number}/download": {entrants, "/entry/versions/1/download", "", 200},
	"POST /entry/versions/{number}/restore": {entrants, "/entry/versions/1/restore", "", 303},
	"GET /organiser":                        {organiser, "", "", 200},
	"GET /organiser/backup":                 {organiser, "", "", 200},
	"POST /organiser/entry":                 {organiser, "", "open=false", 303},
	"POST /organiser/deadline":              {organiser, "", "deadline=2999-01-01T10:00", 303},
	"POST /organiser/schedule":              {organiser, "", "every=2&unit=day", 303},
	"POST /organiser/benchmarks":            {organiser, "", "team=wolves", 303},
	"POST /organiser/official":              {organiser, "", "", 303},
	"POST /organiser/entrants":              {organiser, "", "name=Di", 200},
	"GET /organiser/entrants/{id}":          {organiser, "/organiser/entrants/1", "", 200},
	"GET /organiser/entrants/{id}/download": {organiser, "/organiser/entrants/1/download", "", 200},
	"POST /organiser/entrants/{id}/name":    {organiser, "/organiser/entrants/1/name", "name=Anna", 303},
	"POST /organiser/entrants/{id}/link":    {organiser, "/organiser/entrants/1/link", "", 200},
	"POST /organiser/entrants/{id}/remove":  {organiser, "/organiser/entrants/1/remove", "sure=on", 303},
}

// people is a contest with a token of every kind.
type people struct {
	*fixture
	ann, bob, removed, reissued string
}

func newPeople(t *testing.T, config Config) people {
	f := newFixture(t, config)
	p := people{f, f.enter("Ann", robot(1, annsSecret), robot(2, annsSecret)), f.enter("Bob", robot(3, "b"), robot(4, "b")), f.enter("Rem"), f.enter("Rei")}
	require.NoError(t, f.contest.Remove(3))
	_, err := f.contest.Reissue(4)
	require.NoError(t, err)
	_, err = f.contest.Freeze(t.Context())
	require.NoError(t, err)
	f.settle("/api/v1/standings")
	f.settle("/api/v1/official/1")
	return p
}

func (c routeCase) request(pattern string) (route, body string, headers []string) {
	method, path, _ := strings.Cut(strings.Replace(pattern, anyPath, " /", 1), " ")
	route, body = cmp.Or(method, "GET")+" "+cmp.Or(c.path, strings.TrimSpace(path)), c.body
	if body == "multipart" {
		body, headers = form("source", robot(30, "new"))
	}
	return route, body, headers
}

var base64Run = regexp.MustCompile(`[A-Za-z0-9+/]{40,}=*`)

func hasAnnsCode(body string) bool {
	for _, run := range base64Run.FindAllString(body, -1) {
		data, _ := base64.StdEncoding.DecodeString(run)
		body += string(data)
	}
	return strings.Contains(body, annsSecret)
}

func TestEveryRouteAsEachRole(t *testing.T) {
	skipIfShort(t)
	shared := newPeople(t, Config{})
	require.ElementsMatch(t, slices.Collect(maps.Keys(shared.routes())), slices.Collect(maps.Keys(routeCases)))
	type asRole struct {
		access      access
		credentials func(people) []string
	}
	roles := map[string]asRole{
		"stranger":              {anyone, func(people) []string { return nil }},
		"guesser":               {anyone, func(people) []string { return bearer(strings.Repeat("A", 26)) }},
		"empty bearer":          {anyone, func(people) []string { return bearer("") }},
		"removed":               {anyone, func(p people) []string { return bearer(p.removed) }},
		"old link":              {anyone, func(p people) []string { return p.cookie(entrantRole, p.reissued) }},
		"entrant posing":        {anyone, func(p people) []string { return p.cookie(organiserRole, p.bob) }},
		"entrant with a bearer": {entrants, func(p people) []string { return bearer(p.bob) }},
		"entrant with a cookie": {entrants, func(p people) []string { return p.cookie(entrantRole, p.bob) }},
		"organiser with bearer": {organiser, func(p people) []string { return bearer(p.organiser) }},
		"organiser with cookie": {organiser, func(p people) []string { return p.cookie(organiserRole, p.organiser) }},
	}
	for pattern, c := range routeCases {
		route, body, headers := c.request(pattern)
		for name, role := range roles {
			want := c.status
			switch {
			case c.access != anyone && c.access != role.access, name == "entrant with a cookie" && pattern == "PUT /api/v1/team":
				want = http.StatusUnauthorized
			case pattern == "POST /join" && role.access == entrants:
				want = http.StatusConflict
			}
			p, writes := shared, want < 400 && !strings.HasPrefix(route, "GET")
			if writes {
				p = newPeople(t, Config{})
			}
			before, officials := p.contest.State(), len(p.contest.Officials())
			request := slices.Concat(headers, role.credentials(p))
			if writes {
				assert.Equal(t, http.StatusForbidden, p.do(route, body, append(request, "Sec-Fetch-Site", "same-site")...).Code, route)
				assert.Equal(t, http.StatusForbidden, p.do(route, body, append(request, "Origin", "http://other.example")...).Code, route)
				assert.Same(t, before, p.contest.State())
			}

			w := p.do(route, body, request...)
			what := route + " as " + name
			assert.Equal(t, want, w.Code, what)
			changed := before != p.contest.State() || officials != len(p.contest.Officials())
			assert.Equal(t, writes && pattern != "POST /leave", changed, what)
			assert.Contains(t, w.Header().Get("Content-Security-Policy"), "default-src 'none'", what)
			assert.NotContains(t, w.Header().Get("Content-Security-Policy"), "unsafe", what)
			assert.NotRegexp(t, "^(/|http)", w.Header().Get("Location"), what)
			if (strings.Contains(route, " /api/") || strings.HasSuffix(route, playgroundSubmitPath)) && want >= 400 {
				assert.NotEmpty(t, decoded[errorJSON](t, w).Message, what)
			}
			givesCode := role.access == organiser && want == 200 && (strings.HasSuffix(route, "backup") || strings.HasSuffix(route, "download"))
			assert.Equal(t, givesCode, hasAnnsCode(w.Body.String()), what)
			if role.access != organiser {
				assert.Same(t, before.Entrant(1), p.contest.State().Entrant(1), what)
				assert.NotContains(t, w.Body.String(), ">owl<", what)
			}
			for _, token := range []string{p.ann, p.organiser} {
				assert.NotContains(t, w.Body.String(), token, what)
			}
			assert.NotRegexp(t, "[A-Z2-7]{26}", p.logged.String(), what)
		}
	}
}

func TestOnlyOpenCodeIsInTheFilesOfATable(t *testing.T) {
	for _, open := range []bool{false, true} {
		p := newPeople(t, Config{OpenCode: open, Player: []byte("<script>play()</script>")})
		pages, err := p.provisional(p.contest.Provisional()).pages()
		require.NoError(t, err)
		for _, table := range []string{"/table/", "/official/1/"} {
			var withCode, players []string
			for _, path := range pages.Paths() {
				w := p.do("GET "+table+path, "", bearer(p.bob)...)
				require.Equal(t, http.StatusOK, w.Code, path)
				if hasAnnsCode(w.Body.String()) {
					withCode = append(withCode, path[strings.LastIndex(path, "."):])
				}
				if policy := w.Header().Get("Content-Security-Policy"); strings.Contains(policy, "wasm") {
					players = append(players, policy)
				}
			}
			if open {
				assert.Equal(t, []string{".html", ".js"}, withCode)
				require.Len(t, players, 1)
				assert.Contains(t, players[0], "script-src 'wasm-unsafe-eval' 'sha256-n+zc/Y1kPX/nlNEMch5ToMvMOvkxRuO4TZGxerHss+U=';")
			} else {
				assert.Empty(t, append(withCode, players...))
			}
		}
		entry := p.do("GET /entry", "", bearer(p.bob)...).Body.String()
		assert.Equal(t, open, strings.Contains(entry, "<b>open code</b>"))
		assert.Equal(t, !open, strings.Contains(entry, "<b>closed code</b>"))
	}
}
