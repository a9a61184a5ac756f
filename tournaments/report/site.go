// Package report writes a league's results as a static site, which works from a
// web server and from file:// alike.
package report

import (
	"cmp"
	"embed"
	"html/template"
	"io"

	"github.com/rw1g/rw1/tournaments"
)

// A site is an index and one folder of everything else, so that it can share a
// folder with other files. The folder's name is one that nobody uses for teams.
const (
	indexName  = "index.html"
	folderName = "rw1tour-files"
)

//go:embed assets
var assets embed.FS

// Site is the pages of a league: standings, a cross table, one for each team, and
// one that plays any battle.
type Site struct {
	Results *tournaments.Results
	Store   *tournaments.Store // that has the battles of Results

	// Player is the web page that shows the battle posted to it. Without one, the
	// site only lists the battles.
	Player []byte

	// WithSource publishes the robots' source text. Their bytecode always is.
	WithSource bool
}

// Write puts index.html and the folder rw1tour-files into a folder, which it
// creates if need be. It replaces an earlier site there, and nothing else. If it
// fails, the earlier site is still there.
func (s Site) Write(folder string) error {
	return publish(folder, s.render)
}

func (s Site) render(d draft) error {
	pages, err := template.New("").Funcs(formatters).ParseFS(assets, "assets/*.html")
	if err != nil {
		return err
	}
	write := func(name, layout string, page page) error {
		return d.create(name, func(out io.Writer) error { return pages.ExecuteTemplate(out, layout, page) })
	}

	league := newLeague(s.Results)
	err = cmp.Or(d.copyAsset("style.css"), write(indexName, "index.html", league.indexPage()),
		d.copyAsset("battles.js"), write(folderName+"/"+battlesName, "battles.html", league.battlesPage(s.Player != nil)))
	if err == nil && s.Player != nil {
		err = d.add(playerName, s.Player)
	}
	for i := 0; err == nil && i < len(league.Sheets); i++ {
		err = write(folderName+"/"+league.Sheets[i].File, "cross.html", league.sheetPage(i))
	}
	for i := 0; err == nil && i < len(league.Teams); i++ {
		err = write(folderName+"/"+league.Teams[i].File, "team.html", league.teamPage(i, s.WithSource))
	}
	if err != nil {
		return err
	}
	return s.writeScripts(d, league)
}

func (d draft) copyAsset(name string) error {
	data, err := assets.ReadFile("assets/" + name)
	if err != nil {
		return err
	}
	return d.add(name, data)
}

// add puts a file in the site's folder.
func (d draft) add(name string, data []byte) error {
	return d.create(folderName+"/"+name, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}
