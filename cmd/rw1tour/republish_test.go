//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
)

// visitor comes back, with a cache, to a site that nginx serves.
type visitor struct {
	*browsertest.Tab
	t             *testing.T
	folder, index string
}

func newVisitor(t *testing.T) *visitor {
	folder := t.TempDir()
	return &visitor{browsertest.Start(t), t, folder, browsertest.Serve(t, folder+"/site")}
}

// publish reports on a league of spenders, given by their haste. Its site has no
// player, which takes seconds to start.
func (v *visitor) publish(hastes map[string]int, options ...string) {
	teams := v.t.TempDir()
	for name, haste := range hastes {
		writeSpender(v.t, filepath.Join(teams, name+".rw1"), haste)
	}
	stdoutOf(v.t, "rw1tour", append([]string{"run", teams, "--db", v.folder + "/league.db"}, options...)...)
	stdoutOf(v.t, "rw1tour", "report", "--db", v.folder+"/league.db", "--html", v.folder+"/site", "--results-only", "--no-earlier")
}

// openPair goes from the index to the battles of a team against another, and returns their address.
func (v *visitor) openPair(team, opponent string) string {
	follow(v.t, v.Tab, `.cross a[href*="#team-`+team+`-"][href*="/team-`+opponent+`-"]`, "[aria-current]")
	return browsertest.Eval[string](v.Tab, "location.href")
}

// reloadWhenOffered waits for the notice of a missing file, and presses its button.
func (v *visitor) reloadWhenOffered() {
	v.t.Helper()
	v.Await(`!document.querySelector("#stale").hidden`)
	_, err := chromedp.RunResponse(v.Context, chromedp.Click(chromedp.CSS("#stale button")))
	require.NoError(v.t, err)
}

// hide takes away the one file of the site that matches a pattern, and returns what puts it back.
func (v *visitor) hide(pattern string) (restore func()) {
	paths, err := filepath.Glob(v.folder + "/site/rw1tour-files/" + pattern)
	require.NoError(v.t, err)
	require.Len(v.t, paths, 1)
	require.NoError(v.t, os.Rename(paths[0], v.folder+"/hidden"))
	return func() { require.NoError(v.t, os.Rename(v.folder+"/hidden", paths[0])) }
}

func TestSiteBehindNginx(t *testing.T) {
	v := newVisitor(t)
	v.publish(map[string]int{"ann": 10, "bob": 990, "cy": 500, "dee": 200})
	v.Visit(v.index)
	withCy := v.openPair("ann", "cy")
	v.Visit(v.index)
	edited := v.openPair("ann", "bob")
	assert.Equal(t, []string{"Won", "Won"}, texts(v.Tab, ".programme .key"))
	assert.True(t, browsertest.Eval[bool](v.Tab, `document.querySelector("#stale").hidden`))

	v.publish(map[string]int{"ann": 10, "bob": 0, "dee": 200})

	// The cached index says that it is old, and the fresh one leads to fresh battles.
	v.Visit(v.index)
	assert.Equal(t, []string{"ann", "dee", "cy", "bob"}, texts(v.Tab, "#standings a > span > bdi"))
	v.reloadWhenOffered()
	assert.Equal(t, []string{"bob", "ann", "dee"}, texts(v.Tab, "#standings a > span > bdi"))
	current := v.openPair("ann", "bob")
	assert.Equal(t, []string{"Lost", "Lost"}, texts(v.Tab, ".programme .key"))

	v.Visit(edited)
	v.reloadWhenOffered()
	awaitNotice(v.Tab, "This battle is no longer on the site: bob changed after its address was made.")
	assert.Empty(t, texts(v.Tab, "[aria-current]"))

	v.Visit(withCy)
	v.reloadWhenOffered()
	awaitNotice(v.Tab, "cy has left this league")

	v.Visit(regexp.MustCompile(`/\w+-\w+-\w+/1/1$`).ReplaceAllString(current, "/1/2")) // the first release's form
	awaitNotice(v.Tab, "This address is of an older form")
	assert.Contains(t, texts(v.Tab, "[aria-current]")[0], "seed 1, listed second")

	// An address lasts while others come and go, but not when the conditions change.
	v.publish(map[string]int{"ann": 10, "bob": 0, "eve": 300}, "--maps", "open,generated")
	v.Visit(current)
	v.reloadWhenOffered()
	v.Await(`document.querySelector("[aria-current]")?.textContent.includes("generated, seed 1, listed first")`)
	assert.Equal(t, []string{""}, texts(v.Tab, "#problem"))
	v.publish(map[string]int{"ann": 10, "bob": 0}, "--map", "open")
	v.Visit(current)
	v.reloadWhenOffered()
	awaitNotice(v.Tab, "the league’s rules or maps changed")
}

func TestSiteTellsOfFilesThatFailToLoad(t *testing.T) {
	v := newVisitor(t)
	publishIn(t, v.folder, sparringTeams)
	restore := v.hide("team-hunter-*.js")
	v.Visit(v.index)
	follow(t, v.Tab, ".cross td a", "#battles")
	awaitNotice(v.Tab, "The battles of hunter could not be loaded.")

	restore()
	v.hide("player-*.html")
	v.reloadWhenOffered()
	awaitNotice(v.Tab, "The player could not be loaded.")
	assert.Len(t, texts(v.Tab, ".programme li"), 2)
	assert.Empty(t, texts(v.Tab, "iframe"))
	assert.True(t, isInView(v.Tab, "#stale button"))
}
