package explain_test

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/study"
	"github.com/rw1g/rw1/tournaments/study/explain"
	"github.com/rw1g/rw1/vm"
)

func team(t *testing.T, name, commands string) tournaments.Team {
	t.Helper()
	program, _, err := lang.Compile(name+".rw1", []byte("ROBOT \"R\"\nFRONT GUN\nSTART:\n"+commands+"\nEND\n"), lang.Options{})
	require.NoError(t, err)
	return tournaments.Team{Name: name, Robots: []*vm.Program{program}}
}

// faceToFace returns a study of two robots that face each other, on a fixed map and then a generated one.
func faceToFace(t *testing.T, ours, theirs tournaments.Team, mapNames ...string) study.Study {
	t.Helper()
	field, err := arena.ParseMap("", ".....\n#obr.\nstart 0 0 east\nstart 4 0 west")
	require.NoError(t, err)
	gauntlet := tournaments.Gauntlet{Opponents: []tournaments.Team{theirs}, Conditions: arena.Setup{Rules: arena.DefaultRules(), Field: field}}
	gauntlet.Conditions.Rules.Ticks = 20
	if len(mapNames) > 0 {
		gauntlet.Maps = []tournaments.Map{{Name: mapNames[0], Field: field}, {Name: mapNames[1]}}
	}
	return study.Study{Team: ours, Gauntlet: gauntlet, Rounds: 1}
}

func pageOf(ctx context.Context, t *testing.T, s study.Study) string {
	t.Helper()
	report, _ := s.Play(ctx)
	require.NotNil(t, report)
	for i := range report.TypicalLosses {
		report.TypicalLosses[i].Command = "rw1view " + s.Team.Name
	}
	page, err := explain.Page(s, report)
	require.NoError(t, err)
	assert.NotRegexp(t, `NaN|Inf\b|ZgotmplZ|%!`, string(page))
	return string(page)
}

func TestOneSidedStudies(t *testing.T) {
	gunner, idler := team(t, "gunner", "ACT FRONT"), team(t, "idler", "a = 1")
	for _, c := range []struct {
		ours, theirs tournaments.Team
		says         []string
	}{
		{gunner, idler, []string{"There is no loss", "The team lost no robot.", "the team, in wins"}},
		{idler, gunner, []string{"There is no win", "The team fired no shot.", "robot 1 is hit at tick 4 and dies at tick 8"}},
		{idler, idler, []string{"Every battle was a draw", "the team, in draws"}},
	} {
		page := pageOf(t.Context(), t, faceToFace(t, c.ours, c.theirs))
		for _, words := range c.says {
			assert.Contains(t, page, words, "%s against %s", c.ours.Name, c.theirs.Name)
		}
	}
}

func TestAStudyThatWasStoppedAtOnce(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	idler := team(t, "idler", "a = 1")
	assert.Contains(t, pageOf(ctx, t, faceToFace(t, idler, idler)), "No battle was played.")
}

func TestStrangersTextStaysText(t *testing.T) {
	const hostile = "\"><img src=x onerror=alert(1)><script>\u202e\x1b[2J"
	ours := team(t, hostile, "% "+hostile+"\nRET % "+hostile)
	page := pageOf(t.Context(), t, faceToFace(t, ours, team(t, "their"+hostile, "ACT FRONT"), hostile, "other"+hostile))
	assert.Contains(t, page, "&lt;img src=x onerror=alert(1)&gt;&lt;script&gt;\ufffd\ufffd[2J")
	assert.NotRegexp(t, "<img|<script|\u202e|\x1b", page)
}

func TestThePageLinksOnlyToItself(t *testing.T) {
	page := pageOf(t.Context(), t, faceToFace(t, team(t, "idler", "a = 1"), team(t, "gunner", "ACT FRONT")))
	assert.NotRegexp(t, `<script|src=|url\(|@import`, page)
	links := regexp.MustCompile(`<a href="([^"]*)"`).FindAllStringSubmatch(page, -1)
	require.Greater(t, len(links), 3)
	for _, link := range links {
		assert.Equal(t, 1, strings.Count(page, fmt.Sprintf(" id=%q", strings.TrimPrefix(link[1], "#"))), link[1])
	}
}

func TestHeatMaps(t *testing.T) {
	page := pageOf(t.Context(), t, faceToFace(t, team(t, "idler", "a = 1"), team(t, "gunner", "ACT FRONT"), "fixed", "generated"))
	fixed, generated, found := strings.Cut(page, "<h3><bdi>generated</bdi></h3>")
	require.True(t, found)
	assert.Equal(t, 2, strings.Count(fixed, `<path class="shade l8" d="M0 0h1v1h-1zM4 0h1v1h-1z"/>`), "it stood and died on both starts")
	assert.Contains(t, fixed, `<path class="wall" d="M0 1h`)
	assert.Contains(t, fixed, `<path class="reactor" d="M3 1m`)
	assert.Contains(t, generated, "The terrain differs with each seed")
	assert.NotContains(t, generated, `class="stone"`)
}

func TestListings(t *testing.T) {
	ours := team(t, "ours", "% a comment\nWAIT: a = 1\nGOTO WAIT\nLEFT")
	page := pageOf(t.Context(), t, faceToFace(t, ours, ours))
	assert.Regexp(t, `<th>4</th><td[^>]*>% a comment</td></tr>`, page)
	assert.Regexp(t, `<th>5</th><td[^>]*>WAIT: a = 1</td><td class="calm l8">100.0%</td>`, page)
	assert.Regexp(t, `<th>7</th><td[^>]*>LEFT</td><td>never</td>`, page)

	ours.Robots[0] = ours.Robots[0].Strip()
	page = pageOf(t.Context(), t, faceToFace(t, ours, ours))
	assert.NotContains(t, page, "a comment</td>")
	assert.Regexp(t, `<th>7</th><td[^>]*>left</td><td>never</td>`, page)
}

func TestALongSourceIsAbridged(t *testing.T) {
	ours := team(t, "ours", strings.Repeat("\n", 100_000)+"WAIT: a = 1\nGOTO WAIT\nLEFT")
	page := pageOf(t.Context(), t, faceToFace(t, ours, ours))
	assert.Contains(t, page, "only the lines that ran are shown")
	assert.Regexp(t, `<tr id="f0-100004"><th>100004</th><td[^>]*>WAIT: a = 1</td><td class="calm l8">100.0%</td>`, page)
	assert.NotContains(t, page, "LEFT")
	assert.Less(t, len(page), 100_000)
}
