package report

import (
	"bufio"
	"embed"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"slices"
)

// A site is an index and one folder of everything else, so that it can share a
// folder with other files. The folder's name is one that nobody uses for teams.
const (
	indexName  = "index.html"
	folderName = "rw1tour-files"
)

// inFolder returns the path of a file in the site's folder.
func inFolder(name string) string { return folderName + "/" + name }

//go:embed assets
var assets embed.FS

// renderFunc writes the contents of one file.
type renderFunc func(io.Writer) error

// createFunc makes the file at a path of the site, with what render writes.
type createFunc func(path string, render renderFunc) error

// Pages are the files of a [Site], ready to be rendered one at a time: its HTML
// pages, its style sheet and its scripts. They hold what the files share, but no
// rendered text.
//
// Pages are safe for concurrent use. Rendering a team's script reads the site's
// Store, which must be open and not otherwise in use.
type Pages struct {
	files   map[string]renderFunc // by path; all but the teams' scripts
	scripts *teamScripts
}

// Pages does the work that all the site's files share. Keep what it returns for
// as long as the Results stay the same.
func (s Site) Pages() (*Pages, error) {
	if err := s.validate(); err != nil {
		return nil, err
	}
	templates, err := template.New("").Funcs(formatters).ParseFS(assets, "assets/*.html")
	if err != nil {
		return nil, err
	}
	html := func(layout string, data func() page) renderFunc {
		return func(w io.Writer) error { return templates.ExecuteTemplate(w, layout, data()) }
	}

	l := newLeague(s.Results)
	files := map[string]renderFunc{
		indexName:              html("index.html", l.indexPage),
		inFolder(battlesName):  html("battles.html", func() page { return l.battlesPage(s.Player != nil) }),
		inFolder("battles.js"): asset("battles.js"),
		inFolder("style.css"):  asset("style.css"),
	}
	if s.Player != nil {
		files[inFolder(playerName)] = verbatim(s.Player)
	}
	for i, sheet := range l.Sheets {
		files[inFolder(sheet.File)] = html("cross.html", func() page { return l.sheetPage(i) })
	}
	for i, team := range l.Teams {
		files[inFolder(team.File)] = html("team.html", func() page { return l.teamPage(i, s.WithSource) })
	}
	return &Pages{files: files, scripts: newTeamScripts(l, s.Store, s.WithSource)}, nil
}

// Paths returns the path of every file, sorted. Paths are relative to the site's
// root and separated by slashes, and the first is "index.html". A path's extension
// gives the type of its file.
func (p *Pages) Paths() []string {
	paths := slices.Collect(maps.Keys(p.files))
	paths = slices.AppendSeq(paths, maps.Keys(p.scripts.byPath))
	slices.Sort(paths)
	return paths
}

// Render writes the file at one of the [Pages.Paths]. For any other path it writes
// nothing, and returns an error that wraps [fs.ErrNotExist]. After any other
// error, part of the file may have been written.
func (p *Pages) Render(w io.Writer, path string) error {
	render, found := p.files[path]
	if !found {
		render, found = p.scripts.find(path)
	}
	if !found {
		return &fs.PathError{Op: "render", Path: path, Err: fs.ErrNotExist}
	}
	return render.buffered(w)
}

// renderAll creates every file. The scripts come first, so that a damaged store
// is found before any page is rendered.
func (p *Pages) renderAll(create createFunc) error {
	if err := p.scripts.renderAll(create); err != nil {
		return err
	}
	for _, path := range slices.Sorted(maps.Keys(p.files)) {
		if err := create(path, p.files[path]); err != nil {
			return err
		}
	}
	return nil
}

// buffered renders through a buffer, since a template writes a few bytes at a time.
func (render renderFunc) buffered(w io.Writer) error {
	buffer := bufio.NewWriterSize(w, 1<<16)
	if err := render(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

func verbatim(data []byte) renderFunc {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

func asset(name string) renderFunc {
	return func(w io.Writer) error {
		data, err := assets.ReadFile("assets/" + name)
		if err != nil {
			return err
		}
		_, err = w.Write(data)
		return err
	}
}
