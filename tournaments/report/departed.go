package report

import (
	"bytes"
	"errors"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/present"
)

// A team that has left the league keeps a page that says so, since links to it are
// meant to last. The site is its own record of those teams: a report reads the
// headings of the team pages that it replaces, which are alike in every release.

var (
	teamPageName = regexp.MustCompile(`^(team-[a-z0-9-]*[0-9a-f]{10})\.html$`)
	teamHeading  = regexp.MustCompile(`<h1><bdi>([^<]*)</bdi>`)
)

const departedMark = `<main id="departed">`

// publishedTeam is a team that has a page in an earlier site.
type publishedTeam struct {
	id, name string
	departed bool
}

// readTeamPages returns the teams that have pages in a site's folder.
func readTeamPages(folder string) (teams []publishedTeam, _ error) {
	contents, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, item := range contents {
		match := teamPageName.FindStringSubmatch(item.Name())
		if match == nil {
			continue
		}
		// A page that cannot be read is still replaced, and its team is known by its ID.
		top, _ := readTop(filepath.Join(folder, item.Name()), 1<<16)
		t := publishedTeam{id: match[1], name: match[1], departed: bytes.Contains(top, []byte(departedMark))}
		if heading := teamHeading.FindSubmatch(top); heading != nil {
			t.name = present.Legible(html.UnescapeString(string(heading[1])))
		}
		teams = append(teams, t)
	}
	return teams, nil
}

// addDeparted gives a page to each published team that is not in the league, and
// returns the names of those that had not left already.
func (l *league) addDeparted(published []publishedTeam) (dropped []string) {
	for _, each := range published {
		if !l.findOrDepart(each.id, each.name).isPlaying() && !each.departed {
			dropped = append(dropped, each.name)
		}
	}
	slices.Sort(dropped)
	return dropped
}

// findOrDepart returns the team with an ID, which it adds as departed if it is new.
func (l *league) findOrDepart(id, name string) *team {
	if l.byID[id] == nil {
		l.byID[id] = newTeam(id, name)
		l.departed = append(l.departed, l.byID[id])
	}
	return l.byID[id]
}

func (l *league) departedPage(t *team) page {
	p := l.innerPage("departed.html", t.Name)
	p.Team = &teamDetails{team: t, HasPast: slices.ContainsFunc(l.Earlier, func(s *standings) bool { return s.Of(t) != nil })}
	return p
}
