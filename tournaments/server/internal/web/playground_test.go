//go:build !wasm

package web

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/rw1g/rw1/tournaments/summary"
)

func TestThePlaygroundIsOfferedOnlyIfThereIsOne(t *testing.T) {
	const page = "<script>edit()</script>"
	with, without := newFixture(t, Config{Playground: []byte(page)}), newFixture(t, Config{})
	for _, path := range []string{"/", "/entry", "/table/"} {
		assert.Contains(t, with.do("GET "+path, "").Body.String(), `playground">Playground</a>`, path)
		assert.NotContains(t, without.do("GET "+path, "").Body.String(), "playground", path)
	}

	w := with.do("GET /playground", "")
	assert.Equal(t, page, w.Body.String())
	assert.Contains(t, w.Header().Get("Content-Security-Policy"), "frame-ancestors 'none'")
	assert.Equal(t, http.StatusNotModified, with.do("GET /playground", "", "If-None-Match", w.Header().Get("ETag")).Code)
}

func TestThePlaygroundIsToldWhyATeamIsRefused(t *testing.T) {
	f := newFixture(t, Config{})
	body, header := form("mine.rw1", "ROBOT \"R\"\nSTEPP\nEND\n")

	w := f.do("POST /playground/team", body, header...)
	assert.Equal(t, http.StatusUnauthorized, w.Code)
	assert.Contains(t, decoded[errorJSON](t, w).Message, "Join the contest")

	w = f.do("POST /playground/team", body, append(header, f.cookie(entrantRole, f.enter("Ann"))...)...)
	assert.Equal(t, http.StatusUnprocessableEntity, w.Code)
	assert.Contains(t, decoded[summary.Submission](t, w).Problems[0], "mine.rw1:2")
}
