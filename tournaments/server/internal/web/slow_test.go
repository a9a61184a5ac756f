//go:build !wasm

package web

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/tournaments/internal/slow"
)

func TestOnlyTheOrganiserAndItsEntrantAreToldOfASlowTeam(t *testing.T) {
	const name, cost, logged = "<Snail>", "a battle takes 40 ms, against the usual 0.2 ms", `"msg":"a team is slow"`
	var mended atomic.Bool
	f := newFixtureIn(slow.WithFakeTimes(t.Context(), func(a, b string) time.Duration {
		if (a == name || b == name) && !mended.Load() {
			return 40 * time.Millisecond
		}
		return 200 * time.Microsecond
	}), t, Config{})
	ann, snail := f.enter("Ann", robot(1, "a")), f.enter(name, robot(2, "b"))
	f.enter("Cy", robot(3, "c"))
	f.settle("/api/v1/standings")
	get := func(path, token string) string {
		w := f.do("GET "+path, "", bearer(token)...)
		require.Equal(t, http.StatusOK, w.Code, path)
		return w.Body.String()
	}
	post := func(path, form string) {
		require.Equal(t, http.StatusSeeOther, f.do("POST "+path, form, bearer(f.organiser)...).Code, path)
	}

	assert.Contains(t, get("/organiser", f.organiser), `every table: <a href="./organiser/entrants/2"><bdi>&lt;Snail&gt;</bdi></a>.`)
	assert.Contains(t, get("/organiser", f.organiser), `&lt;Snail&gt;</bdi></a><small class="slow"><b>Slow:</b> `+cost)
	assert.Equal(t, 1, strings.Count(get("/organiser", f.organiser), cost))
	for path, token := range map[string]string{"/organiser/entrants/2": f.organiser, "/entry": snail, "/entry/versions/1": snail} {
		assert.Contains(t, get(path, token), cost, path)
	}

	post("/organiser/official", "")
	f.settle("/api/v1/official/1")
	for _, path := range []string{"/", "/entry", "/table/", "/official/1/", "/api/v1/standings", "/api/v1/official/1"} {
		assert.NotContains(t, get(path, ann), "slow", path)
	}
	assert.Equal(t, 1, strings.Count(f.logged.String(), logged), "both tables have found it")
	assert.Contains(t, f.logged.String(), fmt.Sprintf(`%s,"table":"Provisional","cost":%q,"name":%q,"entrant":2,"version":1`, logged, cost, name))

	post("/organiser/entrants/2/name", "name=Slug")
	assert.Contains(t, get("/entry", snail), cost)

	mended.Store(true)
	require.Equal(t, http.StatusOK, f.put(snail, robot(4, "d")).Code)
	f.settle("/api/v1/standings")
	for path, token := range map[string]string{"/organiser": f.organiser, "/entry": snail, "/entry/versions/1": snail} {
		assert.NotContains(t, get(path, token), "slow", path)
	}
}
