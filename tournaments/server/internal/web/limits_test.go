//go:build !wasm

package web

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests run on a clock that stands still unless they sleep.

func TestAClassJoinsFromOneAddressButNobodyCanGuessTheCode(t *testing.T) {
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
		assert.Contains(t, f.logged.String(), `"lines_left_out":`)
		time.Sleep(time.Second)
		assert.Equal(t, http.StatusOK, f.put(ann, robot(1, "a")).Code)
	})
}

func TestAStrangersFloodLeavesEntrantsAlone(t *testing.T) {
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

func TestAStalledUploadHoldsUpOnlyItsOwnEntrant(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, Config{})
		ann, bob := f.enter("Ann"), f.enter("Bob")
		body, sender := io.Pipe()
		stalled := httptest.NewRequest(http.MethodPut, "/api/v1/team", body)
		stalled.Header.Set("Authorization", "Bearer "+ann)
		statuses := make(chan int, 2)
		go func() { statuses <- f.serve(stalled).Code }()
		synctest.Wait()
		go func() { statuses <- f.put(ann, robot(2, "a")).Code }()
		synctest.Wait()
		assert.Empty(t, statuses)
		assert.Equal(t, http.StatusOK, f.put(bob, robot(1, "b")).Code)

		sender.CloseWithError(io.ErrUnexpectedEOF)
		assert.ElementsMatch(t, []int{400, 200}, []int{<-statuses, <-statuses})
		assert.Len(t, f.contest.State().Holder(ann).Versions, 1, "half an upload is no version")
	})
}
