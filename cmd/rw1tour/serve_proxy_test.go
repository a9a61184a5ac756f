//go:build linux

package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
	"github.com/rw1g/rw1/tournaments/server"
)

func checkCookie(t *testing.T, g guest, path string) {
	t.Helper()
	cookies := g.Cookies()
	require.Len(t, cookies, 1)
	assert.Equal(t, path, cookies[0].Path)
	assert.True(t, cookies[0].Secure)
	assert.True(t, cookies[0].HTTPOnly)
}

// checkLogsHaveNoToken opens some secret links in each way that nginx would log, and ends both servers.
func (p proxiedContest) checkLogsHaveNoToken(t *testing.T, g guest, links ...string) {
	t.Helper()
	p.stop()
	for _, link := range links {
		assert.Equal(t, http.StatusBadGateway, g.Load(link))
		plain := p.fetch(t, replaced(t, link, "https://"+p.tlsHost, "http://"+p.plainHost), nil)
		assert.Equal(t, replaced(t, link, p.tlsHost, "127.0.0.1"), plain.Header.Get("Location"))
		assert.Equal(t, http.StatusBadRequest, p.fetch(t, replaced(t, link, "https:", "http:"), nil).StatusCode)
		p.fetch(t, "https://"+p.tlsHost+"/favicon.ico", http.Header{"Referer": {link}})
	}
	p.nginx.Stop()

	paths, err := filepath.Glob(p.nginx.Folder + "/*.log")
	require.NoError(t, err)
	logs := stdoutOf(t, "cat", paths...) + p.log.String()
	for _, line := range []string{"/enter 303", "/enter 502", "/enter 301", "/enter 400", `"route":"POST /join"`} {
		assert.Contains(t, logs, line, "the requests are logged")
	}
	for _, link := range links {
		assert.NotContains(t, logs, tokenIn(link))
	}
}

// runBackupScript returns the path of the backup.
func (p proxiedContest) runBackupScript(t *testing.T, organiserLink string) string {
	t.Helper()
	folder := t.TempDir()
	header := replaced(t, hostingListing(t, "text rw1-backup.header"), "TOKEN", tokenIn(organiserLink))
	require.NoError(t, os.WriteFile(folder+"/rw1-backup.header", []byte(header), 0o600))
	p.run(t, "sh", "-c", replaced(t, hostingListing(t, "bash rw1-backup"), "/etc", folder, "/var/backups", folder, "https://example.org", p.url))
	backups, err := filepath.Glob(folder + "/*.db")
	require.NoError(t, err)
	require.Len(t, backups, 1)
	return backups[0]
}

func TestProxyUnderAPrefix(t *testing.T) {
	t.Parallel()
	p := startProxiedContest(t, "/contest/", "--open-code", "walker", "--ticks", "5")
	ann, second := newGuest(t, p.serverProcess), newGuest(t, p.serverProcess)
	assert.Equal(t, http.StatusOK, ann.Load(p.url))
	link := ann.join("Ann")
	assert.Equal(t, "https://"+p.tlsHost+"/contest/enter?token="+tokenIn(link), link)
	checkCookie(t, ann, "/contest")

	second.Load(link)
	checkCookie(t, second, "/contest")
	second.upload(sparringTeams+"/hunter.rw1", sparringTeams+"/hunter.txt")
	second.awaitRank()
	second.goTo("entry")
	second.follow(`[action$="leave"] button`)
	assert.Empty(t, second.Cookies())

	assert.Contains(t, p.run(t, "rw1tour", "submit", link, sparringTeams+"/dodger.txt"), "Version 2 is admitted")
	ann.goTo("entry/versions/2")
	ann.awaitRank()
	ann.watchBattle()
	ann.goTo("official")

	organiser := second
	organiserLink := strings.TrimSpace(stdoutOf(t, "rw1tour", "organiser-link", "--db", p.db))
	require.Equal(t, http.StatusOK, organiser.Load(organiserLink))
	checkCookie(t, organiser, "/contest")
	assert.Equal(t, []string{p.url + "/", p.joinCode}, texts(organiser.Tab, ".invitation dd"))
	organiser.Fill("#add input", "Bob")
	organiser.follow("#add button")
	addedLink := organiser.text(".secret")
	organiser.Fill("#rename input", "Robert")
	organiser.follow("#rename button")
	assert.Equal(t, "Robert", organiser.text("h1"))
	organiser.follow("#reissue button")
	reissuedLink := organiser.text(".secret")
	organiser.playOfficialTable()
	assert.Len(t, texts(organiser.Tab, "#standings tbody tr"), 2)
	organiser.goTo("organiser")
	organiser.follow("#entry button")
	assert.Contains(t, organiser.text("#status"), "closed")
	assert.Len(t, standings(t, "report", "--db", organiser.Download("#backup")).Standings, 2)

	p.checkLogsHaveNoToken(t, organiser, link, addedLink, reissuedLink, organiserLink, p.organiserLink())
}

func TestProxyAtTheRoot(t *testing.T) {
	t.Parallel()
	p := startProxiedContest(t, "/", "walker", "--ticks", "100")
	ann := newGuest(t, p.serverProcess)
	link := ann.join("Ann")
	checkCookie(t, ann, "/")
	ann.Load(link)
	ann.paste(pastedRobot("R"))
	ann.awaitRank()
	assert.Equal(t, http.StatusOK, p.fetch(t, p.url+"/healthz", nil).StatusCode)

	largest := filepath.Join(t.TempDir(), "largest.zip")
	require.NoError(t, os.WriteFile(largest, make([]byte, server.DefaultMaxUpload), 0o666))
	ann.goTo("entry")
	ann.Choose("#upload input", largest)
	assert.Equal(t, http.StatusUnprocessableEntity, ann.Press("#upload button"), "the contest judges it, and not nginx")

	const claimed = "192.0.2.7"
	p.fetch(t, p.url+"/missing", http.Header{"X-Forwarded-For": {claimed}})
	p.checkLogsHaveNoToken(t, ann, link, p.organiserLink())
	assert.NotContains(t, p.log.String(), claimed, "a client cannot choose its address")
}

func TestProxyServesTheNightlyBackup(t *testing.T) {
	t.Parallel()
	browsertest.Need(t, "curl")
	p := startProxiedContest(t, "/", "walker", "wolves", "--ticks", "100")
	backup := p.runBackupScript(t, p.organiserLink())
	assert.Contains(t, stdoutOf(t, "rw1tour", "organiser-link", "--db", backup), p.url, "the backup is this contest")
}
