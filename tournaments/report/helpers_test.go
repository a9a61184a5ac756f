//go:build !wasm

package report_test

import (
	"bytes"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/report"
	"github.com/rw1g/rw1/vm"
)

// These robots never shoot, so how each battle ends is known: a sitter survives,
// and a spender uses up its energy, sooner if it is a fast one.
const (
	sitter      = "ROBOT \"Sitter\"\nAUTHOR \"Ann\"\n% a private note\nSTART:\nLEFT\nEND\n"
	slowSpender = "ROBOT \"Slow\"\nAUTHOR \"Bob\"\nSTART:\nLEFT\nLEFT\nLEFT\nRADAR 6\nEND\n"
	fastSpender = "ROBOT \"Fast\"\nSTART:\nRADAR 6\nEND\n"
)

func compile(t testing.TB, file, source string) *vm.Program {
	t.Helper()
	program, _, err := lang.Compile(file, []byte(source), lang.Options{})
	require.NoError(t, err)
	return program
}

func team(name string, robots ...*vm.Program) tournaments.Team {
	return tournaments.Team{Name: name, Robots: robots}
}

func leagueOf(rounds int, teams ...tournaments.Team) tournaments.League {
	rules := arena.DefaultRules()
	rules.Ticks = 100
	return tournaments.League{Teams: teams, Rounds: rounds, Conditions: arena.Setup{Rules: rules, Seed: 7}}
}

// smallLeague has standings in another order than its names: mixed and sitter
// draw and beat the others, and slow beats fast.
func smallLeague(t *testing.T) tournaments.League {
	sits, fast := compile(t, "/home/organiser/sitter.rw1", sitter), compile(t, "fast.rw1", fastSpender)
	return leagueOf(3, team("sitter", sits), team("fast", fast), team("slow", compile(t, "slow.rw1", slowSpender)),
		team("mixed", sits, fast, sits))
}

func newStore(t testing.TB) *tournaments.Store {
	t.Helper()
	store, err := tournaments.OpenStore(filepath.Join(t.TempDir(), "league.db"))
	require.NoError(t, err)
	t.Cleanup(func() { store.Close() })
	return store
}

func siteOf(t testing.TB, league tournaments.League) report.Site {
	t.Helper()
	return siteOfShard(t, league, tournaments.Shard{})
}

func siteOfShard(t testing.TB, league tournaments.League, shard tournaments.Shard) report.Site {
	t.Helper()
	store := newStore(t)
	results, err := league.Play(t.Context(), tournaments.Options{Store: store, Shard: shard})
	require.NoError(t, err)
	return report.Site{Results: results, Store: store}
}

// largeSite has teams named from t000, which all draw.
func largeSite(t *testing.T, teams int) report.Site {
	t.Helper()
	league, sits := leagueOf(1), compile(t, "sitter.rw1", sitter)
	for i := range teams {
		league.Teams = append(league.Teams, team(fmt.Sprintf("t%03d", i), sits))
	}
	return siteOfOneLineup(t, league)
}

// siteOfOneLineup plays only the first two teams, whose battles count for every pair.
func siteOfOneLineup(t *testing.T, league tournaments.League) report.Site {
	t.Helper()
	two := league
	two.Teams = league.Teams[:2]
	store := siteOf(t, two).Store
	results, err := store.Results(league)
	require.NoError(t, err)
	return report.Site{Results: results, Store: store}
}

func pagesOf(t *testing.T, site report.Site) *report.Pages {
	t.Helper()
	pages, err := site.Pages()
	require.NoError(t, err)
	return pages
}

func render(t *testing.T, pages *report.Pages, path string) string {
	t.Helper()
	var text bytes.Buffer
	require.NoError(t, pages.Render(&text, path))
	return text.String()
}

// teamFile returns the path of a team's page or script, by the start of its ID.
func teamFile(t *testing.T, pages *report.Pages, name, extension string) string {
	t.Helper()
	return fileLike(t, pages, "team-"+name+"-*"+extension)
}

func teamID(t *testing.T, pages *report.Pages, name string) string {
	t.Helper()
	return strings.TrimSuffix(filepath.Base(teamFile(t, pages, name, ".html")), ".html")
}

// fileLike returns the path of the one file in the site's folder that matches a pattern.
func fileLike(t *testing.T, pages *report.Pages, pattern string) string {
	t.Helper()
	paths := slices.DeleteFunc(pages.Paths(), func(file string) bool {
		matches, _ := path.Match("rw1tour-files/"+pattern, file)
		return !matches
	})
	require.Len(t, paths, 1, pattern)
	return paths[0]
}

// query returns what the links between a site's pages add to their paths.
func query(t *testing.T, pages *report.Pages) string {
	t.Helper()
	return find(`href="index.html(\?v=\w+)"`, render(t, pages, "index.html"))[0]
}

// find returns what the one group of a pattern matches, at each match.
func find(pattern, text string) []string {
	var groups []string
	for _, match := range regexp.MustCompile("(?s)"+pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	return groups
}

var tag = regexp.MustCompile(`<[^>]*>`)

// plain returns the words that some HTML shows, separated by spaces.
func plain(markup string) string {
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(markup, " "))), " ")
}

// rows returns the text of each row in the body of the first table after a marker.
func rows(t *testing.T, page, marker string) []string {
	t.Helper()
	_, rest, found := strings.Cut(page, marker)
	require.True(t, found, "the page has no %s", marker)
	_, body, _ := strings.Cut(rest, "<tbody>")
	body, _, _ = strings.Cut(body, "</tbody>")
	var texts []string
	for row := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(body), "</tr>"), "</tr>") {
		texts = append(texts, plain(row))
	}
	return texts
}

// contents returns the files under a folder by their paths. A folder is listed
// with a final slash and no text.
func contents(t testing.TB, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	root := os.DirFS(folder)
	require.NoError(t, fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		if entry.IsDir() {
			files[path+"/"] = ""
			return nil
		}
		data, err := fs.ReadFile(root, path)
		files[path] = string(data)
		return err
	}))
	return files
}
