//go:build unix

package playground

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/browsertest"
	"github.com/rw1g/rw1/cmd/internal/playground/contest"
	"github.com/rw1g/rw1/tournaments/conditions"
)

func linkOf(t *testing.T, json string) string {
	var packed bytes.Buffer
	compressor := zlib.NewWriter(&packed)
	_, err := compressor.Write([]byte(json))
	require.NoError(t, err)
	require.NoError(t, compressor.Close())
	return "#team=1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// follow opens a link in the page that is open, as a click on it would.
func (a author) follow(fragment string) {
	a.t.Helper()
	browsertest.Eval[bool](a.Tab, "Boolean(location.hash = "+quoted(fragment)+")")
}

// share returns the fragment of a new link.
func (a author) share() string {
	a.t.Helper()
	a.click("#share", "")
	a.Await(query("#link"))
	return strings.TrimPrefix(browsertest.Eval[string](a.Tab, "link.value"), a.address)
}

func TestALinkOpensBesideTheReadersWork(t *testing.T) {
	a := newAuthor(t)
	a.visit("")
	a.rewrite(robotNamed("Own"))

	a.visit(strings.TrimSpace(readSample(t, "link-1.txt")))
	a.awaitViewer("[data-playing=false][data-tick='3'][data-robot='1']")
	assert.Equal(t, "Your team loses at tick 5.", a.text("#outcome"))
	assert.Equal(t, []string{"My team 2", "My team"}, a.texts("#team option"))
	assert.Equal(t, map[string]string{"My team": robotNamed("Own")}, a.stored())

	a.rewrite("ROBOT \"Changed\"\nSTART:\nLEFT\nRADAR 6\nEND\n")
	a.awaitText("#outcome", "Your team loses at tick 10.")
	assert.Len(t, a.stored(), 2)
	assert.Equal(t, robotNamed("Own"), a.stored()["My team"])
	a.Await(`location.hash === ""`)

	a.awaitViewer("")
	a.visit(a.share())
	a.awaitViewer("[data-tick='3']")
	assert.Equal(t, "Your team loses at tick 10.", a.text("#outcome"))
	assert.Equal(t, "generated", a.texts("#map :checked")[0])
}

func TestALinkKeepsTheRulesOfItsContest(t *testing.T) {
	setup := arena.Setup{Rules: arena.DefaultRules()}
	setup.Rules.Ticks = 33
	page, err := Make(&contest.Contest{Fields: []contest.Field{{Conditions: conditions.Encode(setup)}}})
	a := newAuthor(t)
	require.NoError(t, err)
	pupil := a
	pupil.address = "file://" + writeFile(t, "contest.html", page)
	pupil.visit("")
	pupil.awaitText("#outcome", "It is a draw at tick 33.")

	a.visit(pupil.share())
	a.awaitText("#outcome", "It is a draw at tick 33.")
	a.choose("#map", "generated")
	a.awaitText("#outcome", "Your team wins at tick 91.")
	pupil.visit(a.share())
	pupil.awaitText("#outcome", "Your team wins at tick 91.")
}

func TestAHostileLinkStaysText(t *testing.T) {
	const markup = "<img src=x onerror=alert(1)>[a](b)<b id=evil>"
	hostile := func(fileName string) string {
		source := fmt.Sprintf("robot \"%s\"\n// %[1]s ![](c)\nconst evil = 1 // %[1]s\nmain() { say \"%[1]s\"\nX = evil\nfaulty }\n+%[1]s\n", markup)
		files := fmt.Sprintf(`[{"name": %s, "text": %s}]`, quoted(fileName), quoted(source))
		return linkOf(t, fmt.Sprintf(`{"place": {"tick": 999999, "robot": 99}, "team": {"name": %s, "files": %s, "__proto__": {"name": 1},
			"battle": {"opponent": {"name": %[1]s, "files": %[2]s}, "map": {"name": %[1]s, "text": %[1]s}, "seed": %[1]s, "second": true}}}`,
			quoted(markup), files))
	}
	const injected = "img:not(.cm-widgetBuffer), #evil, a:not(#contest)"
	a := newAuthor(t)
	a.visit(hostile(markup + ".rw1"))
	a.awaitText("#problems button", markup)
	for _, place := range []string{"title", "#team", "#tabs", "#opponent", "#map", shownEditor} {
		a.awaitText(place, markup)
	}
	x, y := a.pointAt(holding(".token-declaration", "evil"))
	a.Do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	a.awaitText(".cm-lsp-hover-tooltip", "evil")
	assert.Empty(t, a.texts(injected))
	a.Keep("playground-hostile")
	a.click("#edit-team", "")
	a.answer("Delete the team")
	a.awaitText("dialog h2", markup)
	assert.Empty(t, a.texts(injected))
	a.answer("Cancel")

	for fragment, want := range map[string]string{
		hostile("../a.rw1"):                   "it does not hold a team",
		hostile("a.rw1")[:80]:                 "it is damaged, or was cut short",
		"#team=2.AAAA":                        "it was made by a newer release",
		linkOf(t, strings.Repeat(" ", 5<<20)): "it holds more than the limit of 4 MiB",
	} {
		a.follow(fragment)
		a.awaitText("#notices", "The link cannot be opened: "+want)
	}
	assert.Empty(t, a.stored())
}
