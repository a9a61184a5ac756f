//go:build !wasm

package web

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/server/internal/limit"
)

// These tests run on a clock that stands still unless they sleep.

func TestAClassJoinsFromOneAddressButNobodyCanGuessTheCode(t *testing.T) {
	skipIfShort(t)
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, Config{})
		for i := range 300 {
			if i%10 == 0 {
				require.Equal(t, http.StatusForbidden, f.tryJoin("a slip", "owk").Code)
			}
			f.enter(fmt.Sprint("pupil ", i))
		}
		for range 10 {
			require.Equal(t, http.StatusForbidden, f.do("POST /join", "name=guess&code=x").Code)
		}
		for _, code := range []string{"x", "owl"} {
			w := f.tryJoin("guess", code, "X-Forwarded-For", "198.51.100.7")
			assert.Equal(t, []any{429, "3"}, []any{w.Code, w.Header().Get("Retry-After")})
		}
		time.Sleep(3 * time.Second)
		f.enter("late")
	})
}

func TestClientAddresses(t *testing.T) {
	for _, c := range []struct {
		behindProxy           bool
		peer, forwarded, want string
	}{
		{false, "192.0.2.1:99", "198.51.100.7", "192.0.2.1"},
		{false, "[::ffff:192.0.2.1]:99", "", "192.0.2.1"},
		{false, "[2001:db8::1:2%eth0]:99", "", "2001:db8::/64"},
		{true, "127.0.0.1:99", "203.0.113.9, 198.51.100.7", "198.51.100.7"},
		{true, "127.0.0.1:99", "<junk>", "127.0.0.1"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		assert.Equal(t, c.want, (&Handler{config: Config{BehindProxy: c.behindProxy}}).clientAddress(r))
	}
}

func TestOneEntrantsFloodLeavesTheOthersAlone(t *testing.T) {
	skipIfShort(t)
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, Config{})
		ann, bob := f.enter("Ann"), f.enter("Bob")
		statuses := map[int]int{}
		for range 11_000 {
			statuses[f.put(ann, "broken").Code]++
		}
		assert.Equal(t, map[int]int{422: 10, 429: 10_990}, statuses)
		assert.Less(t, strings.Count(f.logged.String(), "\n"), 1100)

		assert.Equal(t, http.StatusOK, f.put(bob, robot(1, "b")).Code)
		assert.Equal(t, http.StatusOK, f.do("GET /", "").Code)
		f.enter("Cy")

		time.Sleep(time.Second)
		w := f.post(ann, "source", robot(1, "not lost"))
		assert.Equal(t, []any{429, "1"}, []any{w.Code, w.Header().Get("Retry-After")})
		assert.Contains(t, w.Body.String(), "not lost")
		assert.NotContains(t, f.post(ann, "source", robot(1, "cut short")+strings.Repeat(" ", inMemory)).Body.String(), "cut short")
		assert.Contains(t, f.logged.String(), `"lines_left_out":`)
		time.Sleep(time.Second)
		assert.Equal(t, http.StatusOK, f.put(ann, robot(1, "a")).Code)
	})
}

func TestAStrangersFloodLeavesEntrantsAlone(t *testing.T) {
	skipIfShort(t)
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, Config{})
		ann := f.enter("Ann")
		for range 10_000 {
			f.do("GET /healthz", "")
		}
		assert.Equal(t, http.StatusTooManyRequests, f.do("GET /", "").Code)
		assert.Equal(t, http.StatusOK, f.do("GET /", "", f.cookie(entrantRole, ann)...).Code)
		assert.Equal(t, http.StatusOK, f.do("GET /organiser", "", f.cookie(organiserRole, f.organiser)...).Code)
	})
}

func TestStalledUploadsHoldUpNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		f := newFixture(t, Config{})
		t.Setenv("TMPDIR", folder)
		large := robot(1, "a") + strings.Repeat(" ", 2*inMemory)
		statuses := make(chan int)
		var senders []*io.PipeWriter
		var token string
		for i := range 20 {
			token = f.enter(fmt.Sprint("pupil ", i))
			body, sender := io.Pipe()
			stalled := httptest.NewRequest(http.MethodPut, "/api/v1/team", body)
			stalled.Header.Set("Authorization", "Bearer "+token)
			go func() { statuses <- f.serve(stalled).Code }()
			_, _ = io.WriteString(sender, large[:i*len(large)/20])
			senders = append(senders, sender)
		}
		assert.Equal(t, http.StatusOK, f.put(token, large).Code, "not even the entrant's own second try")

		for _, sender := range senders {
			sender.CloseWithError(io.ErrUnexpectedEOF)
			assert.Equal(t, http.StatusBadRequest, <-statuses)
		}
		assert.Equal(t, 1, f.contest.State().CountTeams(), "half an upload is no version")
		assert.Equal(t, large, f.do("GET /entry/versions/1/download", "", bearer(token)...).Body.String())
		left, _ := os.ReadDir(folder)
		assert.Empty(t, left)

		t.Setenv("TMPDIR", filepath.Join(folder, "missing"))
		assert.Equal(t, http.StatusInsufficientStorage, f.put(token, large).Code)
	})
}

func TestEarlierTablesCannotBeReadWithoutEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, Config{})
		f.enter("Ann", robot(1, "a"))
		f.enter("Bob", robot(5, "b"))
		for range 3 {
			_, err := f.contest.Freeze(t.Context())
			require.NoError(t, err)
			synctest.Wait()
		}
		f.limits.tableReads = limit.New(20*2, time.Hour)
		statuses := map[int]int{}
		for i := range 90 {
			statuses[f.do(fmt.Sprint("GET /api/v1/official/", 1+i%3), "").Code]++
		}
		// After 20 reads, the latest table and the one last read are still served.
		assert.Equal(t, map[int]int{200: 70, 429: 20}, statuses)
	})
}
