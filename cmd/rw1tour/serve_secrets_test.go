//go:build unix

package main

import (
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNoSecretIsLoggedAndNoTokenIsStored(t *testing.T) {
	t.Parallel()
	db := contestPath(t)
	s := startServer(t, db, "walker")
	ann := s.join("ann")
	s.submit(ann, spenderSource(20))
	s.expect(http.StatusUnprocessableEntity, submitRequest(ann, "no robot"))
	byForm := s.expect(http.StatusSeeOther, contestRequest{http.MethodPost, "/join", "", url.Values{"name": {"bob"}, "code": {s.joinCode}}.Encode()})
	cookie, err := http.ParseSetCookie(byForm.header.Get("Set-Cookie"))
	require.NoError(t, err)
	added := s.expect(http.StatusOK, s.organiserRequest("entrants", url.Values{"name": {"cy"}}))
	reissued := s.expect(http.StatusOK, s.organiserRequest("entrants/"+entrantIDIn(s.get("/organiser", s.organiser), "ann")+"/link", nil))
	s.organise("official", nil)
	backup := s.get("/organiser/backup", s.organiser)
	newOrganiser := tokenIn(stdoutOf(t, "rw1tour", "organiser-link", "--db", db))
	tokens := []string{s.organiser, newOrganiser, ann, cookie.Value, tokenIn(added.body), tokenIn(reissued.body)}

	// A request that fails is logged, so each secret is also put where it does not belong.
	secrets := append([]string{s.joinCode}, tokens...)
	for _, secret := range secrets {
		for _, r := range []contestRequest{
			getRequest("/enter?token="+secret, ""), getRequest("/enter?token="+secret+".", ""), getRequest("/"+secret, ""),
			getRequest("/table/"+secret, ""), getRequest("/organiser?token="+secret, secret), getRequest("/entry/versions/"+secret, secret),
			submitRequest(secret, ""), {http.MethodPost, "/enter?token=" + secret, "", ""},
			{http.MethodPost, "/api/v1/entrants", "", `{"code":"` + secret}, {http.MethodPost, "/join", "", "name=ann&code=" + secret},
		} {
			s.send(r)
		}
	}
	s.stop()

	log := s.log.String()
	require.Contains(t, log, `"route":"GET /enter","status":401`)
	for line := range strings.Lines(log) {
		assert.NotEmpty(t, decoded[struct{ Msg string }](t, line).Msg, line)
	}
	for _, secret := range secrets {
		assert.NotContains(t, log, secret)
	}
	file, err := os.ReadFile(db)
	require.NoError(t, err)
	require.True(t, strings.Contains(string(file), spenderSource(20)), "the file cannot be searched as text")
	for i, token := range tokens {
		assert.False(t, strings.Contains(string(file), token), "the file has token %d", i)
		assert.False(t, strings.Contains(backup, token), "the backup has token %d", i)
	}
}
