//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
	"github.com/rw1g/rw1/tournaments/summary"
)

// publish plays a league and returns its results and the index of its site.
func publish(t *testing.T, args ...string) (summary.League, string) {
	folder := t.TempDir()
	return publishIn(t, folder, args...), folder + "/site/index.html"
}

// publishIn plays a league into a folder's league.db, and reports on it in the folder's site.
func publishIn(t *testing.T, folder string, args ...string) summary.League {
	results := standings(t, append([]string{"run", "--db", folder + "/league.db"}, args...)...)
	stdoutOf(t, "rw1tour", "report", "--db", folder+"/league.db", "--html", folder+"/site", "--with-source")
	return results
}

// writeSpender writes a robot that wastes its energy, and so loses, the sooner the higher its haste is, up to 999.
func writeSpender(t *testing.T, path string, haste int) {
	source := fmt.Sprintf("ROBOT \"R\"\nCOLOR %06X\nSTART:\nIF R > %d : START\nRADAR 6\nEND\n", haste*0x3779B1%0xFFFFFF, haste)
	require.NoError(t, os.WriteFile(path, []byte(source), 0o666))
}

func texts(tab *browsertest.Tab, selector string) []string {
	return browsertest.Eval[[]string](tab, fmt.Sprintf("[...document.querySelectorAll(%q)].map(e => e.textContent)", selector))
}

// isInView reports whether an element is on the screen from top to bottom, with nothing over it.
func isInView(tab *browsertest.Tab, selector string) bool {
	return browsertest.Eval[bool](tab, fmt.Sprintf(`(e => {
		const box = e.getBoundingClientRect(), x = (box.left + box.right) / 2;
		return [box.top + 2, box.bottom - 2].every(y => e.contains(document.elementFromPoint(x, y)));
	})(document.querySelector(%q))`, selector))
}

// awaitNotice waits until the page of battles says something.
func awaitNotice(tab *browsertest.Tab, text string) {
	tab.Await(fmt.Sprintf(`document.querySelector("#problem").textContent.includes(%q)`, text))
}

func follow(t *testing.T, tab *browsertest.Tab, selector, awaited string) {
	t.Helper()
	tab.Do(chromedp.Click(chromedp.CSS(selector)), chromedp.WaitReady(chromedp.CSS(awaited)), chromedp.WaitReady(chromedp.CSS("footer")))
}

// brokenWords gives the names of one short word that take more than one line, and the legend if it does.
const brokenWords = `[...document.querySelectorAll(".name bdi, .scale")].filter(e => e.matches(".scale")
	? e.firstChild.offsetTop !== e.lastChild.offsetTop
	: /^\w{1,9}$/.test(e.textContent) && e.getClientRects().length > 1).map(e => e.textContent).slice(0, 5)`

// scrollingTables gives the IDs of the tables that do not fit. Those that may scroll have no ID.
const scrollingTables = `[...document.querySelectorAll("table[id]")].filter(e => e.offsetWidth > e.parentNode.clientWidth + 1).map(e => e.id)`

// checkLooks goes through the page in light and dark, on a desk and on a phone.
func checkLooks(t *testing.T, tab *browsertest.Tab, name string) {
	t.Helper()
	backgrounds := map[string]bool{}
	for _, look := range []struct {
		scheme        string
		width, height int64
	}{{"dark", 320, 1300}, {"light", 360, 1300}, {"dark", 1200, 1300}, {"light", 1200, 1300}} {
		tab.Prefer(look.scheme)
		tab.Do(chromedp.EmulateViewport(look.width, look.height))
		assert.LessOrEqual(t, browsertest.Eval[int64](tab, "document.documentElement.scrollWidth"), look.width, "%s scrolls sideways", name)
		assert.Empty(t, browsertest.Eval[[]string](tab, brokenWords), "%s breaks short words at %d px", name, look.width)
		assert.Empty(t, browsertest.Eval[[]string](tab, scrollingTables), "%s has tables wider than %d px", name, look.width)
		backgrounds[browsertest.Eval[string](tab, "getComputedStyle(document.body).backgroundColor")] = true
		tab.Keep(fmt.Sprintf("%s-%s-%d", name, look.scheme, look.width))
	}
	assert.Len(t, backgrounds, 2)
}

func TestSiteInChromium(t *testing.T) {
	tab := browsertest.Start(t)
	const markup = `<img src=x onerror=document.title=1337>&amp;'`
	hostile := filepath.Join(t.TempDir(), markup+".rw1")
	source := fmt.Sprintf("%% </pre><script>document.title=1337</script>\nROBOT \"%s\"\nAUTHOR \"Шура%[1]s\"\nSTART:\nRADAR 6\nEND\n", markup)
	require.NoError(t, os.WriteFile(hostile, []byte(source), 0o666))
	folder := t.TempDir()
	stdoutOf(t, "rw1tour", "run", "--db", folder+"/league.db", "--league", markup, sparringTeams, "wolves", "champion.rw1")
	results := publishIn(t, folder, "--league", markup, sparringTeams, "wolves", "hornets", "walker", hostile, "--rounds", "10", "--maps", "generated,open")
	index := folder + "/site/index.html"

	tab.Open(index)
	assert.Equal(t, []string{markup}, texts(tab, "h1"))
	var names, points []string
	for _, s := range results.Standings {
		names, points = append(names, s.Team), append(points, fmt.Sprint(s.Points))
	}
	assert.Equal(t, names, texts(tab, "#standings a > span > bdi"))
	assert.Equal(t, points, texts(tab, "#standings b"))
	checkLooks(t, tab, "index")
	follow(t, tab, `nav a[href*="history"]`, "#tables")
	checkLooks(t, tab, "history")
	follow(t, tab, "#tables a", "#standings")
	checkLooks(t, tab, "earlier")
	tab.Open(index)

	follow(t, tab, ".cross tbody tr:nth-child(2) td:nth-of-type(4) a", ".programme li")
	cell := results.CrossTable[1][3]
	outcomes := func() string {
		return fmt.Sprint(len(texts(tab, ".programme .h10")), len(texts(tab, ".programme .h5")), len(texts(tab, ".programme .h0")))
	}
	assert.Equal(t, fmt.Sprint(cell[0], cell[1], cell[2]), outcomes())
	tab.Do(chromedp.SetValue(chromedp.CSS("#filter select"), "1"))
	assert.Len(t, texts(tab, ".programme small"), 20)
	assert.Equal(t, "open, seed 1, listed first", strings.Replace(texts(tab, ".programme small")[0], "second", "first", 1))
	tab.Open(index)
	follow(t, tab, ".cross tbody tr:nth-child(4) td:nth-of-type(2) a", ".programme li")
	assert.Equal(t, fmt.Sprint(cell[2], cell[1], cell[0]), outcomes())

	follow(t, tab, "#opponent", "#opponents")
	assert.Equal(t, names[1], texts(tab, "h1 > bdi")[0])
	assert.Equal(t, []string{"4", names[3], fmt.Sprint(cell[0]), fmt.Sprint(cell[1]), fmt.Sprint(cell[2])}, texts(tab, "#opponents tbody tr:nth-child(3) > *")[:5])
	checkLooks(t, tab, "team")
	browsertest.Eval[int](tab, "(window.faces = [...document.querySelectorAll('.robots image')].map(e => Object.assign(new Image(), {src: e.href.baseVal}))).length")
	tab.Await("faces.every(face => face.complete)")
	assert.Equal(t, []int{8, 8, 8, 8, 8}, browsertest.Eval[[]int](tab, "faces.map(face => face.naturalWidth)"))

	follow(t, tab, "#opponents tbody tr:last-child a", ".robots li:only-child")
	assert.Equal(t, []string{markup, "Шура" + markup}, texts(tab, "h1 bdi"))
	assert.Equal(t, []string{"Last energy on RADAR"}, texts(tab, "#fates tr:nth-child(6):not(.faint) th"))
	assert.Contains(t, texts(tab, "pre")[0], "</pre><script>")
	assert.Equal(t, markup+" · "+markup, browsertest.Eval[string](tab, "document.title"))
	checkLooks(t, tab, "hostile")
}

func TestSiteOf300Teams(t *testing.T) {
	tab := browsertest.Start(t)
	teams := t.TempDir()
	for i := range 300 {
		writeSpender(t, fmt.Sprintf("%s/the-robotics-club-of-school-%d.rw1", teams, i), 400+2*i)
	}
	results, index := publish(t, teams)
	assert.EqualValues(t, 300*299, results.Battles)

	tab.Open(index)
	assert.Len(t, texts(tab, "#standings tbody tr"), 300)
	checkLooks(t, tab, "index300")
	follow(t, tab, ".sheets a:last-child", ".cross")
	assert.Equal(t, results.Standings[299].Team, browsertest.Eval[string](tab, `document.querySelector(".cross tbody tr:last-child a").title`))
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(texts(tab, ".cross thead a[href] bdi")))), 300, "every head is a link, and differs")
	assert.Len(t, texts(tab, ".cross tbody tr:last-child td a"), 299)
	checkLooks(t, tab, "cross300")

	tab.Do(chromedp.EmulateViewport(360, 720))
	assert.False(t, browsertest.Eval[bool](tab, `[...document.querySelectorAll(".cross th a")].some(e => e.scrollWidth > e.clientWidth + 1 ||
		e.scrollHeight > e.clientHeight + 1)`), "no head is cut")
	tab.Do(chromedp.Focus(chromedp.CSS(".cross tbody tr:last-child td:nth-of-type(30) a")))
	for range 8 {
		tab.Do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(chromedp.ModifierShift)))
		require.True(t, isInView(tab, ":focus"), "the focused cell is not under the fixed column")
	}

	follow(t, tab, ".cross tbody tr:last-child th a", "#opponents tbody tr")
	assert.Len(t, texts(tab, "#opponents tbody tr"), 299)
	checkLooks(t, tab, "team300")
	follow(t, tab, "#opponents tbody .key", ".programme li")
	assert.Equal(t, []string{results.Standings[299].Team, results.Standings[0].Team}, texts(tab, "h1 bdi"))
	assert.Len(t, texts(tab, ".programme li"), 2)
	assert.Len(t, texts(tab, ".programme .h0"), int(results.CrossTable[299][0][2]))
}
