//go:build !wasm

package web

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
	"github.com/rw1g/rw1/tournaments/summary"
)

func TestJoiningByTheAPI(t *testing.T) {
	f := newFixture(t, Config{})
	joined := decoded[joinResponse](t, f.tryJoin(" Ann ", "owl"))
	assert.Equal(t, joinResponse{"Ann", joined.Token, "http://example.com/enter?token=" + joined.Token}, joined)
	for body, status := range map[string]int{
		`{"name": "ANN", "code": "owl"}`: 409, `{"name": "ANN", "code": "lark"}`: 403, `{"name": "Bob"}`: 403, `{"code": "owl"}`: 400,
		`{"name": 1, "code": "owl"}`: 400, `name=Bob&code=owl`: 400, ``: 400, `{"name": "` + strings.Repeat("a", maxForm) + `"}`: 413,
	} {
		w := f.do("POST /api/v1/entrants", body)
		assert.Equal(t, status, w.Code, "%.40s", body)
		assert.NotEmpty(t, decoded[errorJSON](t, w).Message)
	}
	assert.Len(t, f.contest.State().Entrants, 1)
}

func TestUnknownRoutesOfTheAPIGiveJSON(t *testing.T) {
	f := newFixture(t, Config{})
	for route, want := range map[string][]any{
		"GET /api/v2/team": {404, ""}, "GET /api/v1/official/1": {404, ""}, "GET /api/v1/official/x": {404, ""},
		"DELETE /api/v1/team": {405, "PUT"}, "POST /api/v1/standings": {405, "GET"},
	} {
		w := f.do(route, "")
		assert.Equal(t, want, []any{w.Code, w.Header().Get("Allow")}, route)
		assert.NotEmpty(t, decoded[errorJSON](t, w).Message)
	}
}

func TestSubmittingByTheAPI(t *testing.T) {
	f := newFixture(t, Config{})
	token := f.enter("Ann")
	zipped, _ := zipOf("", contest.Upload{FileName: "a.rw1", Data: []byte(robot(1, "a"))}, contest.Upload{FileName: "team.txt", Data: []byte("a\na\n")})
	compiled := func() string { return string(f.contest.State().Holder(token).Robots()[0].Encode()) }
	files := func(w *httptest.ResponseRecorder) (names []string) {
		require.Equal(t, http.StatusOK, w.Code, w.Body.String())
		for _, robot := range decoded[summary.Submission](t, w).Robots {
			names = append(names, robot.File)
		}
		return names
	}
	assert.Equal(t, []string{"robot.rw1"}, files(f.put(token, robot(1, "a"))))
	assert.Equal(t, []string{"robot.rw0"}, files(f.put(token, compiled())))
	assert.Equal(t, []string{"a.rw1", "a.rw1"}, files(f.put(token, string(zipped.Data))))
	body, header := form("mine.rw1", robot(2, "a"))
	assert.Equal(t, []string{"mine.rw1"}, files(f.do("PUT /api/v1/team", body, append(header, bearer(token)...)...)))

	for body, problem := range map[string]string{
		"": "the file is empty", string(zipped.Data[:40]): "cut short", "ROBOT \"R\"\nSTART:\nJUMP\nEND\n": "robot.rw1:3:1: error",
		"+/etc/passwd\n" + robot(1, "a"): "robot.rw1:1",
	} {
		w := f.put(token, body)
		refusal := decoded[summary.Submission](t, w)
		assert.Equal(t, []any{422, false, 4}, []any{w.Code, refusal.Admitted, refusal.Version})
		assert.Contains(t, strings.Join(refusal.Problems, "\n"), problem)
		assert.NotContains(t, w.Body.String(), "root:")
	}

	require.NoError(t, f.contest.SetOpen(false))
	assert.Equal(t, http.StatusForbidden, f.put(token, robot(3, "a")).Code)
}

func TestAnUploadIsLimitedWhetherOrNotItStatesItsLength(t *testing.T) {
	f := newFixture(t, Config{})
	token, source := f.enter("Ann"), robot(1, "a")
	for size, status := range map[int]int{maxUpload: 200, maxUpload + 1: 413, 10 * maxUpload: 413} {
		for _, length := range []int64{int64(size), -1} {
			body := strings.NewReader(source + strings.Repeat(" ", size-len(source)))
			r := httptest.NewRequest(http.MethodPut, "/api/v1/team", body)
			r.Header.Set("Authorization", "bearer "+token)
			r.ContentLength = length
			assert.Equal(t, status, f.serve(r).Code, "%d bytes as %d", size, length)
			assert.Zero(t, body.Len(), "a client that is still sending would not see the answer")
		}
	}
}

func TestStandingsOfAnyNumberOfTeams(t *testing.T) {
	f := newFixture(t, Config{})
	f.enter("Nobody")
	assert.JSONEq(t, `{"seed": 1, "seed_string": "1", "rounds": 2, "battles": 0, "complete": true, "played": 0, "robot_turns": 0,
		"skipped": [], "standings": [], "cross_table": [], "league": "Provisional"}`, f.do("GET /api/v1/standings", "").Body.String())
	assert.Contains(t, f.do("GET /table/", "").Body.String(), "No team has been entered")

	f.enter("Ann", robot(1, "a"))
	alone := f.settle("/api/v1/standings")
	assert.Equal(t, [][][3]int32{{{0, 0, 0}}}, alone.CrossTable)
	assert.Contains(t, f.do("GET /table/", "").Body.String(), "Ann")

	bob := f.enter("Bob")
	for strength, wins := range []int32{0, 4, 4, 4} {
		require.Equal(t, http.StatusOK, f.put(bob, robot(5*strength, "b")).Code)
		// Standings that are complete are never those from before a submission.
		standings := f.settle("/api/v1/standings")
		require.Len(t, standings.Standings, 2)
		assert.Equal(t, wins == 4, standings.Standings[0].Team == "Bob" && standings.CrossTable[0][1][0] == 4)
	}
}

func TestSharedFilesAreCompressedAndRevalidated(t *testing.T) {
	f := newFixture(t, Config{})
	plain := f.do("GET /api/v1/standings", "")
	packed := f.do("GET /api/v1/standings", "", "Accept-Encoding", "br, gzip")
	require.Equal(t, "gzip", packed.Header().Get("Content-Encoding"))
	reader, err := gzip.NewReader(packed.Body)
	require.NoError(t, err)
	unpacked, _ := io.ReadAll(reader)
	assert.Equal(t, plain.Body.String(), string(unpacked))

	etag := plain.Header().Get("ETag")
	assert.Equal(t, http.StatusNotModified, f.do("GET /api/v1/standings", "", "If-None-Match", etag).Code)
	f.enter("Ann", robot(1, "a"))
	assert.Equal(t, http.StatusOK, f.do("GET /api/v1/standings", "", "If-None-Match", etag).Code)
}
