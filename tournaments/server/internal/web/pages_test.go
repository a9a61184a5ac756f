//go:build !wasm

package web

import (
	"archive/zip"
	"bytes"
	"html"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASecretLinkBecomesACookie(t *testing.T) {
	public, _ := url.Parse("https://example.org/contest/")
	f := newFixture(t, Config{PublicURL: public})
	ann, bob := f.enter("Ann"), f.enter("Bob")
	for token, target := range map[string]string{ann: "./entry", f.organiser: "./organiser"} {
		w := f.do("GET /enter?token="+token, "")
		assert.Equal(t, []string{target, "no-referrer", "no-store"},
			[]string{w.Header().Get("Location"), w.Header().Get("Referrer-Policy"), w.Header().Get("Cache-Control")})
		assert.Regexp(t, "^rw1-[a-z]+-[A-Z2-7]{8}="+token+"; Max-Age=7776000; HttpOnly; Secure; SameSite=Lax$", w.Header().Get("Set-Cookie"))
	}
	assert.Contains(t, f.do("GET /entry", "", f.cookie(entrantRole, ann)...).Body.String(), "https://example.org/contest/enter?token="+ann)

	rivals := f.do("GET /enter?token="+bob, "", f.cookie(entrantRole, ann)...)
	assert.Equal(t, http.StatusConflict, rivals.Code)
	assert.Empty(t, rivals.Header().Get("Set-Cookie"))

	proxied := f.do("POST /leave", "", "Origin", "https://example.org")
	assert.Contains(t, proxied.Header().Get("Set-Cookie"), "Max-Age=0")
}

func TestTheFormsOfAnEntry(t *testing.T) {
	f := newFixture(t, Config{})
	ann := f.enter("Ann/..\"")
	get := func(path string) string { return f.do("GET "+path, "", bearer(ann)...).Body.String() }
	source := robot(1, "pasted")

	w := f.post(ann, "source", strings.ReplaceAll(source, "\n", "\r\n"), "size", "3")
	assert.Equal(t, "./entry/versions/1", w.Header().Get("Location"))
	assert.Len(t, f.contest.State().Holder(ann).Robots(), 3)
	assert.Contains(t, html.UnescapeString(get("/entry")), ">\n"+source+"</textarea>")
	assert.Contains(t, get("/entry"), `<option value="3" selected>`)

	w = f.post(ann, "source", "ROBOT \"</textarea><i>\"\nSTART:\nJUMP <b>\nEND\n", "size", "2")
	assert.Equal(t, http.StatusUnprocessableEntity, w.Code)
	assert.Contains(t, w.Body.String(), "robot.rw1:3:6: error")
	assert.Contains(t, w.Body.String(), "&lt;/textarea&gt;&lt;i&gt;")
	assert.NotContains(t, w.Body.String(), "JUMP <b>")

	require.Equal(t, http.StatusSeeOther, f.post(ann, "a.rw1", "+b.rwi\n", "b.rwi", source, "notes.md", "").Code)
	assert.Contains(t, get("/entry/versions/2"), "notes.md")
	assert.NotContains(t, get("/entry"), "b.rwi", "a robot with includes cannot be pasted again")
	download := f.do("GET /entry/versions/2/download", "", bearer(ann)...)
	assert.Equal(t, "attachment; filename=Ann-..--2.zip", download.Header().Get("Content-Disposition"))
	archive, err := zip.NewReader(bytes.NewReader(download.Body.Bytes()), int64(download.Body.Len()))
	require.NoError(t, err)
	assert.Len(t, archive.File, 3)

	assert.Equal(t, "../../../entry/versions/1", f.do("POST /entry/versions/1/restore", "", bearer(ann)...).Header().Get("Location"))
	assert.Len(t, f.contest.State().Holder(ann).Robots(), 3)
	for _, path := range []string{"3", "0/download", "x", "99999999999999999999"} {
		assert.Equal(t, http.StatusNotFound, f.do("GET /entry/versions/"+path, "", bearer(ann)...).Code)
	}
}

func TestOddFormsAreRefusedAndChangeNothing(t *testing.T) {
	f := newFixture(t, Config{})
	ann, source := f.enter("Ann"), robot(1, "a")
	for _, c := range []struct {
		status int
		parts  []string
	}{
		{400, nil},
		{400, []string{"source", " \n"}},
		{400, []string{"source", source, "a.rw1", source}},
		{400, []string{"source", source, "size", "6"}},
		{400, []string{strings.Repeat("a", 300) + ".rw1", source}},
		{422, []string{"a.rw1", source, "a.rw1", robot(2, "b")}},
		{422, []string{".", "x"}},
		{422, []string{"..", "x"}},
		{413, []string{"a.rw1", source, "b.png", strings.Repeat("x", maxUpload)}},
	} {
		assert.Equal(t, c.status, f.post(ann, c.parts...).Code, "%.40q", c.parts)
	}
	body, header := form("a.rw1", source)
	assert.Equal(t, http.StatusBadRequest, f.do("POST /entry", body[:len(body)-80], append(header, bearer(ann)...)...).Code)
	assert.False(t, f.contest.State().Holder(ann).HasTeam())

	before := f.contest.State()
	for path, body := range map[string]string{
		"entry": "", "deadline": "deadline=soon", "schedule": "every=0&unit=day", "benchmarks": "", "entrants": "name=", "entrants/1/remove": "",
	} {
		assert.Equal(t, http.StatusBadRequest, f.do("POST /organiser/"+path, body, bearer(f.organiser)...).Code, path)
	}
	assert.Same(t, before, f.contest.State())
}

func TestTheScheduleIsShownAsItWasSet(t *testing.T) {
	f := newFixture(t, Config{})
	require.Equal(t, http.StatusSeeOther, f.do("POST /organiser/schedule", "every=36&unit=hour", bearer(f.organiser)...).Code)
	page := f.do("GET /organiser", "", bearer(f.organiser)...).Body.String()
	for _, want := range []string{`name="every" value="36"`, `<option value="hour" selected>`, "every 1 day 12 hours"} {
		assert.Contains(t, page, want)
	}
}

func TestLengthsOfTime(t *testing.T) {
	for d, want := range map[time.Duration]string{
		59 * time.Second: "under a minute", time.Minute: "1 minute", 125 * time.Minute: "2 hours 5 minutes", 24*time.Hour + 5*time.Minute: "1 day",
	} {
		assert.Equal(t, want, duration(d))
	}
}
