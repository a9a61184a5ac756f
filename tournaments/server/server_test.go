//go:build !wasm

package server_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/server"
)

// The tokens of the contest in version3.db.
const (
	organiserToken = "DGVRU7YFW4CG4QMMV6B77GIX63"
	entrantToken   = "3DKXYZGSMVVVQ3QSUVXQBFLWY3"
)

func sampleConfig() server.Config {
	rules := arena.DefaultRules()
	rules.Ticks, rules.Deathmatch = 100, true
	return server.Config{League: tournaments.League{Conditions: arena.Setup{Rules: rules}, Rounds: 2, FreshSeed: true}}
}

func open(t *testing.T, path string, config server.Config) *server.Server {
	s, err := server.Open(path, config)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func TestVersion3StillOpens(t *testing.T) {
	sample, err := os.ReadFile("../testdata/version3.db")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "contest.db")
	require.NoError(t, os.WriteFile(path, sample, 0o666))
	s := open(t, path, sampleConfig())
	assert.Equal(t, []string{"owl", ""}, []string{s.JoinCode(), s.OrganiserLink()})

	for _, c := range []struct {
		path, token string
		want        []string
	}{
		{"/api/v1/standings", "", []string{`"seed":3299628155`, `"battles":4,"complete":true`, `"rank":1,"team":"Аня","points":12`}},
		{"/api/v1/official/1", "", []string{`"seed":4182628709`, `"battles":4,"complete":true`, `"rank":1,"team":"slow","points":12`}},
		{"/entry", entrantToken, []string{"Аня", "Version 2, playing", "<td>2 of 2</td><td>0.0%</td>"}},
		{"/entry/versions/1/download", entrantToken, []string{"ROBOT \"Spender\"\nAUTHOR \"Ann\"\nSTART:\nRADAR 6\nEND\n"}},
		{"/entry/versions/2", entrantToken, []string{"team.txt", "sitter.rw1", "Spender"}},
		{"/organiser", organiserToken, []string{"has closed entry", "Jan 2999", "every 7 days", "Bob", ">benchmark<"}},
	} {
		r, w := httptest.NewRequest(http.MethodGet, c.path, nil), httptest.NewRecorder()
		r.Header.Set("Authorization", "Bearer "+c.token)
		s.ServeHTTP(w, r)
		for _, want := range c.want {
			assert.Contains(t, w.Body.String(), want, c.path)
		}
	}
}

func TestAContestWithinAnotherServer(t *testing.T) {
	mux := http.NewServeMux()
	outer := httptest.NewServer(mux)
	defer outer.Close()
	config := sampleConfig()
	config.URL = outer.URL + "/clubs/robots"
	s := open(t, filepath.Join(t.TempDir(), "contest.db"), config)
	mux.Handle("/clubs/robots/", http.StripPrefix("/clubs/robots", s))

	client := outer.Client()
	client.Jar, _ = cookiejar.New(nil)
	response, err := client.Get(s.OrganiserLink())
	require.NoError(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Equal(t, "/clubs/robots/organiser", response.Request.URL.Path)
	assert.Contains(t, string(page), s.JoinCode())
	assert.Regexp(t, "^[a-z2-9]{4}-[a-z2-9]{4}$", s.JoinCode())
}
