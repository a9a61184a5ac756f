//go:build unix

package main

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/summary"
)

type contestRequest struct{ method, path, token, body string }

type contestReply struct {
	status int
	header http.Header
	body   string
}

// contestClient keeps no connection, so that it never repeats a request, and no unused
// connection holds up a server that is stopping.
var contestClient = &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	Timeout:       2 * time.Minute,
}

func getRequest(path, token string) contestRequest {
	return contestRequest{http.MethodGet, path, token, ""}
}

func submitRequest(token, source string) contestRequest {
	return contestRequest{http.MethodPut, "/api/v1/team", token, source}
}

func (s *serverProcess) joinRequest(name string) contestRequest {
	return contestRequest{http.MethodPost, "/api/v1/entrants", "", fmt.Sprintf(`{"name":%q,"code":%q}`, name, s.joinCode)}
}

func (s *serverProcess) organiserRequest(action string, form url.Values) contestRequest {
	return contestRequest{http.MethodPost, "/organiser/" + action, s.organiser, form.Encode()}
}

// try may be called from any goroutine.
func (s *serverProcess) try(r contestRequest) (contestReply, error) {
	request, err := http.NewRequest(r.method, s.url+r.path, strings.NewReader(r.body))
	if err != nil {
		return contestReply{}, err
	}
	if r.token != "" {
		request.Header.Set("Authorization", "Bearer "+r.token)
	}
	if r.method == http.MethodPost && !strings.HasPrefix(r.path, "/api/") {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response, err := contestClient.Do(request)
	if err != nil {
		return contestReply{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return contestReply{response.StatusCode, response.Header, string(body)}, err
}

func (s *serverProcess) send(r contestRequest) contestReply {
	s.t.Helper()
	reply, err := s.try(r)
	require.NoError(s.t, err, s.log.String())
	return reply
}

func (s *serverProcess) expect(status int, r contestRequest) contestReply {
	s.t.Helper()
	reply := s.send(r)
	require.Equal(s.t, status, reply.status, "%s %s\n%s\n%s", r.method, r.path, reply.body, &s.log)
	return reply
}

func (s *serverProcess) get(path, token string) string {
	s.t.Helper()
	return s.expect(http.StatusOK, getRequest(path, token)).body
}

func (s *serverProcess) join(name string) (token string) {
	s.t.Helper()
	return tokenIn(s.expect(http.StatusOK, s.joinRequest(name)).body)
}

func (s *serverProcess) submit(token, source string) {
	s.t.Helper()
	s.expect(http.StatusOK, submitRequest(token, source))
}

// enter joins and submits for each name, and returns the tokens by name.
func (s *serverProcess) enter(sources map[string]string) map[string]string {
	s.t.Helper()
	tokens := map[string]string{}
	for name, source := range sources {
		tokens[name] = s.join(name)
		s.submit(tokens[name], source)
	}
	return tokens
}

func (s *serverProcess) organise(action string, form url.Values) {
	s.t.Helper()
	s.expect(http.StatusSeeOther, s.organiserRequest(action, form))
}

const provisionalPath = "/api/v1/standings"

func officialPath(number any) string { return fmt.Sprint("/api/v1/official/", number) }

func (s *serverProcess) table(path string) summary.League {
	s.t.Helper()
	return decoded[summary.League](s.t, s.get(path, ""))
}

func (s *serverProcess) awaitComplete(path string) (table summary.League) {
	s.t.Helper()
	s.await("the completion of "+path, func() bool {
		table = s.table(path)
		return table.Complete
	})
	return table
}

// redirectNumber returns the last part of the address that a reply leads to.
func (r contestReply) redirectNumber() string { return path.Base(r.header.Get("Location")) }

// entrantIDIn returns "" unless the organiser's page lists the name.
func entrantIDIn(organiserPage, name string) string {
	pattern := regexp.MustCompile(`organiser/entrants/(\d+)">(?:<bdi>)?` + regexp.QuoteMeta(name) + `<`)
	if match := pattern.FindStringSubmatch(organiserPage); match != nil {
		return match[1]
	}
	return ""
}

func teamNames(table summary.League) (names []string) {
	for _, standing := range table.Standings {
		names = append(names, standing.Team)
	}
	slices.Sort(names)
	return names
}

// spenderSource is a robot that wastes its energy, and so loses, the sooner the higher its haste is, up to 999.
func spenderSource(haste int) string {
	return fmt.Sprintf("ROBOT \"R\"\nSTART:\nIF R > %d : START\nRADAR 6\nEND\n", haste)
}

func threeSpenders() map[string]string {
	return map[string]string{"ann": spenderSource(20), "bob": spenderSource(30), "cy": spenderSource(45)}
}

// entrantsFolder returns a folder for --entrants.
func entrantsFolder(t *testing.T, sources map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, source := range sources {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name+".rw1"), []byte(source), 0o666))
	}
	return folder
}

// requireSameAsRun checks a served table against 'rw1tour run' with the table's seed.
func requireSameAsRun(t *testing.T, served summary.League, sources map[string]string, options ...string) {
	t.Helper()
	run := standings(t, append([]string{"run", "--entrants", entrantsFolder(t, sources), "--seed", served.SeedString}, options...)...)
	require.Equal(t, run.Table, served.Table)
	require.Equal(t, run.Maps, served.Maps)
}

func requireVerifies(t *testing.T, db string) {
	t.Helper()
	verified := decoded[summary.Verification](t, stdoutOf(t, "rw1tour", "verify", "--db", db, "--all", "--json"))
	require.Positive(t, verified.Replayed)
}

func storedLeagues(t *testing.T, db string) []summary.StoredLeague {
	t.Helper()
	return decoded[[]summary.StoredLeague](t, stdoutOf(t, "rw1tour", "leagues", "--db", db, "--json"))
}
