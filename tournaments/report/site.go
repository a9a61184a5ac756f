// Package report renders a league's results as a static site, which works from a
// web server and from file:// alike.
//
// Describe a [Site], and either [Site.Write] it to a folder, or take its
// [Site.Pages] and render any one of them to a writer, such as an HTTP response.
// Both ways give the same bytes, except that a folder also keeps a page for each
// team that has left it. Every link in a site is relative.
//
// # Working on the site
//
// The templates and scripts are in the folder assets, and the style sheet is in
// tournaments/internal/present. The TypeScript is compiled as a site is made, so
// building needs only Go; "make lint" checks its types.
//
// "go test ./cmd/rw1tour -run Site" tests the site in Chromium, from files and behind
// nginx, and saves screenshots into the folder that RW1_SCREENSHOTS names, if that is
// set. One of those tests checks that grid.ts, which fills in the tables of a large
// league, makes the same elements as the templates, so change the two together.
// BenchmarkLargestSite times the site of 1000 teams.
package report

import (
	"context"
	"errors"
	"html/template"

	"github.com/rw1g/rw1/tournaments"
)

// Site is the pages of a league: standings, a cross table, a history, one for each
// team and map, and one that plays any battle.
type Site struct {
	Results *tournaments.Results // required

	// Store has the battles of Results. Without one, the site has only tables.
	Store *tournaments.Store

	// Player is the web page that shows the battle posted to it. Without one, the
	// site only lists the battles.
	Player []byte

	// WithSource publishes the robots' source text.
	WithSource bool

	// ResultsOnly leaves out the robots' bytecode, which a site with a Store
	// otherwise publishes, and with it the Player. It conflicts with WithSource.
	ResultsOnly bool

	// Title heads the site. The default is the league's name.
	Title string

	// Earlier are the tables of the league's history, oldest first. A team that is
	// only in them gets a page that says it has left.
	Earlier []Table

	// Host, unless nil, is the server that renders the site's Pages among its own.
	Host *Host
}

// Host is a server that renders a site on request, and may do so again with new results
// at any moment. It must not let the site's files be cached, unless they are
// [Pages.Immutable]. Such a site has no inline script, and no inline style unless it has
// Earlier tables, so it can have a strict content security policy. Its Pages are made
// without reading any battle, and their tables need no script however large they are.
type Host struct {
	Name  string
	Root  string // the address of the server's first page, from the site's index
	Links []Link // for the top of every page

	// Note goes above the standings.
	Note template.HTML
}

// Link leads to a page of a [Host].
type Link struct {
	Text string
	Path string // from the host's Root
}

// TeamPath returns the path of a team's page in any site that has the team, unless
// a name there was chosen to give the same path. Neither team's page is then at it.
func TeamPath(team string) string { return inFolder(newTeam(teamID(team), team).File) }

func (s Site) validate() error {
	switch {
	case s.Results == nil || len(s.Results.Standings) == 0:
		return errors.New("a site needs the results of a league")
	case s.ResultsOnly && s.WithSource:
		return errors.New("a site of results only cannot have the robots' source")
	}
	return nil
}

// Write puts index.html and the folder rw1tour-files into a folder, which it
// creates if need be. It replaces an earlier site there, and nothing else. If it
// fails, as it does while another is writing there, the earlier site stays, unless
// the error says that only clearing up failed.
func (s Site) Write(folder string) error {
	_, err := s.Publish(context.Background(), folder)
	return err
}

// Publish is [Site.Write], but stops when ctx ends. It returns the names, sorted,
// of the teams that were in the earlier site's standings and are not in this one's.
// Their pages now say that they have left.
func (s Site) Publish(ctx context.Context, folder string) (dropped []string, _ error) {
	if err := s.validate(); err != nil {
		return nil, err
	}
	err := writeFolder(folder, func(to staging) error {
		published, err := readTeamPages(to.published(folderName))
		if err != nil {
			return err
		}
		l := newLeague(s)
		dropped = l.addDeparted(published)
		pages, err := newPages(l, func(pattern string, render renderFunc) (string, error) {
			return to.createHashed(ctx, pattern, render)
		})
		if err != nil {
			return err
		}
		for path, render := range pages.plain {
			if err := to.create(ctx, path, render); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil && !isLeftover(err) {
		return nil, err
	}
	return dropped, err
}
