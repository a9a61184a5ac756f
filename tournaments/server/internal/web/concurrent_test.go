//go:build !wasm

package web

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/rw1g/rw1/tournaments/report"
)

func TestEveryoneAtOnce(t *testing.T) {
	const entrants, versions = 6, 4
	p := newPeople(t, Config{OpenCode: true})
	script := strings.TrimSuffix(report.TeamPath("Ann"), ".html") + ".js"
	var everyone sync.WaitGroup
	for i := range entrants {
		token := p.enter(fmt.Sprint("pupil ", i))
		everyone.Go(func() {
			for version := 1; version <= versions; version++ {
				assert.Equal(t, http.StatusOK, p.put(token, robot(5*i+version, "a")).Code)
				for _, path := range []string{"/entry", fmt.Sprint("/entry/versions/", version), "/table/", "/table/" + script, "/official/1/" + script} {
					assert.Equal(t, http.StatusOK, p.do("GET "+path, "", bearer(token)...).Code, path)
				}
			}
		})
	}
	for route, status := range map[string]int{"POST /organiser/official": 303, "GET /organiser/backup": 200, "POST /organiser/entrants/2/link": 200} {
		everyone.Go(func() { assert.Equal(t, status, p.do(route, "", bearer(p.organiser)...).Code, route) })
	}
	everyone.Wait()

	standings := p.settle("/api/v1/standings").Standings
	assert.Len(t, standings, entrants+2)
	assert.Equal(t, "pupil 5", standings[0].Team)
	p.settle("/api/v1/official/2")
}
