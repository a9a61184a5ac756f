// Package report renders a league's results as a static site, which works from a
// web server and from file:// alike.
//
// Describe a [Site], and either [Site.Write] it to a folder, or take its
// [Site.Pages] and render any one of them to a writer, such as an HTTP response.
// Both ways give the same bytes. Every link in a site is relative.
package report

import (
	"context"
	"errors"

	"github.com/rw1g/rw1/tournaments"
)

// Site is the pages of a league: standings, a cross table, one for each team, and
// one that plays any battle.
type Site struct {
	Results *tournaments.Results // required
	Store   *tournaments.Store   // that has the battles of Results; required

	// Player is the web page that shows the battle posted to it. Without one, the
	// site only lists the battles.
	Player []byte

	// WithSource publishes the robots' source text. Their bytecode always is.
	WithSource bool
}

func (s Site) validate() error {
	switch {
	case s.Results == nil || len(s.Results.Standings) == 0:
		return errors.New("a site needs the results of a league")
	case s.Store == nil:
		return errors.New("a site needs the store that has its league's battles")
	}
	return nil
}

// Write puts index.html and the folder rw1tour-files into a folder, which it
// creates if need be. It replaces an earlier site there, and nothing else. If it
// fails, the earlier site is still there.
func (s Site) Write(folder string) error {
	pages, err := s.Pages()
	if err != nil {
		return err
	}
	return writeFolder(folder, func(to staging) error {
		return pages.renderAll(func(path string, render renderFunc) error { return to.create(context.Background(), path, render) })
	})
}
