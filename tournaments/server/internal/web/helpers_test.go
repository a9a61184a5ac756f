//go:build !wasm

package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/tournaments/server/internal/contest"
	"github.com/rw1g/rw1/tournaments/summary"
)

const maxUpload = 200 << 10

// fixture is a running contest whose handler is called directly.
type fixture struct {
	*Handler
	t         *testing.T
	organiser string // the token
	logged    lockedBuffer
}

type lockedBuffer struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.String()
}

func newFixture(t *testing.T, config Config) *fixture { return newFixtureIn(t.Context(), t, config) }

func newFixtureIn(ctx context.Context, t *testing.T, config Config) *fixture {
	f := &fixture{t: t}
	rules := arena.DefaultRules()
	rules.Ticks = 100
	c, err := contest.Open(contest.Config{
		Path:   filepath.Join(t.TempDir(), "contest.db"),
		League: tournaments.League{Conditions: arena.Setup{Rules: rules, Seed: 1}, Rounds: 2},
		Intake: &admit.Reader{Loader: new(load.Loader)}, JoinCode: "owl", MaxEntrants: 400, MaxUpload: maxUpload,
		Log: slog.New(slog.NewJSONHandler(&f.logged, &slog.HandlerOptions{Level: slog.LevelDebug})),
	})
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(ctx)
	var runner sync.WaitGroup
	runner.Go(func() { c.Run(ctx) })
	t.Cleanup(func() {
		cancel()
		runner.Wait()
		require.NoError(t, c.Close())
	})
	config.Title = cmp.Or(config.Title, "Cup")
	f.Handler, err = New(c, config)
	require.NoError(t, err)
	f.organiser = c.FirstOrganiserToken()
	return f
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it sends one request at a time, and very many, which is slow under the race detector")
	}
}

// do sends a request such as "GET /entry", with headers as names and values.
func (f *fixture) do(route, body string, headers ...string) *httptest.ResponseRecorder {
	method, target, _ := strings.Cut(route, " ")
	r := httptest.NewRequest(method, target, strings.NewReader(body))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded") // as curl does for any body
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	return f.serve(r)
}

func (f *fixture) serve(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	f.ServeHTTP(w, r)
	return w
}

func bearer(token string) []string { return []string{"Authorization", "Bearer " + token} }

func (f *fixture) cookie(of role, token string) []string {
	return []string{"Cookie", f.cookieName(of) + "=" + token}
}

func decoded[Value any](t *testing.T, w *httptest.ResponseRecorder) (value Value) {
	t.Helper()
	require.Equal(t, jsonType, w.Header().Get("Content-Type"))
	require.NoError(t, json.Unmarshal(w.Body.Bytes(), &value))
	return value
}

func (f *fixture) tryJoin(name, code string, headers ...string) *httptest.ResponseRecorder {
	body, _ := json.Marshal(joinRequest{name, code})
	return f.do("POST /api/v1/entrants", string(body), headers...)
}

// enter joins, submits any sources, and returns the token.
func (f *fixture) enter(name string, sources ...string) string {
	f.t.Helper()
	token := decoded[joinResponse](f.t, f.tryJoin(name, "owl")).Token
	require.NotEmpty(f.t, token)
	for _, source := range sources {
		require.Equal(f.t, http.StatusOK, f.put(token, source).Code)
	}
	return token
}

func (f *fixture) put(token, body string) *httptest.ResponseRecorder {
	return f.do("PUT /api/v1/team", body, bearer(token)...)
}

// settle waits for the standings at a path to be complete, and returns them.
func (f *fixture) settle(path string) (standings summary.League) {
	f.t.Helper()
	require.Eventually(f.t, func() bool {
		return json.Unmarshal(f.do("GET "+path, "").Body.Bytes(), &standings) == nil && standings.Complete
	}, time.Minute, 5*time.Millisecond)
	return standings
}

// robot returns one that beats all of a lower strength. A word is in its source and its bytecode.
func robot(strength int, word string) string {
	return fmt.Sprintf("ROBOT \"R\"\nAUTHOR \"A\"\nSTART:\nSAY \"%s\"\nWAIT:\nA = A + 1\nIF A < %d : WAIT\nSPEND:\nRADAR 6\nGOTO SPEND\nEND\n", word, strength)
}

// form returns a multipart body and its header, from names and values. A name with a dot is a file's.
func form(parts ...string) (body string, header []string) {
	var data bytes.Buffer
	writer := multipart.NewWriter(&data)
	for i := 0; i < len(parts); i += 2 {
		var part io.Writer
		if strings.Contains(parts[i], ".") {
			part, _ = writer.CreateFormFile("files", parts[i])
		} else {
			part, _ = writer.CreateFormField(parts[i])
		}
		_, _ = io.WriteString(part, parts[i+1])
	}
	writer.Close()
	return data.String(), []string{"Content-Type", writer.FormDataContentType()}
}

func (f *fixture) post(token string, parts ...string) *httptest.ResponseRecorder {
	body, header := form(parts...)
	return f.do("POST /entry", body, append(header, f.cookie(entrantRole, token)...)...)
}
