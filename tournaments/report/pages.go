package report

import (
	"bufio"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/rw1g/rw1/tournaments/internal/present"
)

// A site is an index and one folder of everything else, so that it can share a
// folder with other files. The folder's name is one that nobody uses for teams.
const (
	indexName  = "index.html"
	folderName = "rw1tour-files"
)

// inFolder returns the path of a file in the site's folder.
func inFolder(name string) string { return folderName + "/" + name }

// renderFunc writes the contents of one file.
type renderFunc func(io.Writer) error

// nameFunc renders a file of the site's folder once, as [renderHashed] does, to
// learn its name. It may keep what it renders.
type nameFunc func(pattern string, render renderFunc) (name string, err error)

// Pages are the files of a [Site], ready to be rendered one at a time: its HTML
// pages, its style sheet and its scripts. They hold what the files share, but no
// rendered text.
//
// Pages are safe for concurrent use. Rendering a team's script reads the site's
// Store, which must be open and not otherwise in use.
type Pages struct {
	// By path.
	plain  map[string]renderFunc // the files that keep their addresses
	hashed map[string]renderFunc // the files that are named by their content
}

// assets are the files that every site has, as the pages name or hold them.
type assets struct {
	Style, Player string
	Scripts       []string // of the page of battles
	Grid          string   // the script of a page that has a grid
	Freshness     template.JS

	hash string // of their sources, and of the templates
}

// Pages does the work that all the site's files share, which without a Host includes
// reading every battle once. Keep what it returns for as long as the Results stay the same.
func (s Site) Pages() (*Pages, error) {
	if err := s.validate(); err != nil {
		return nil, err
	}
	return newPages(newLeague(s), func(pattern string, render renderFunc) (string, error) {
		return renderHashed(io.Discard, pattern, render)
	})
}

// newPages names the files that are named by content, and gives those names and
// the edition to the league, for its pages to link to.
func newPages(l *league, name nameFunc) (*Pages, error) {
	sources, err := loadSources()
	if err != nil {
		return nil, err
	}
	p := &Pages{plain: map[string]renderFunc{}, hashed: map[string]renderFunc{}}
	switch {
	case l.HasBattles && l.Host != nil:
		p.plain = newTeamScripts(l).onRequest()
	case l.HasBattles:
		p.hashed, err = newTeamScripts(l).nameAll(name)
	}
	add := func(pattern string, data []byte) (file string) {
		if err == nil {
			file, err = name(pattern, verbatim(data))
			p.hashed[inFolder(file)] = verbatim(data)
		}
		return file
	}
	l.Assets = assets{Style: add("style-*.css", []byte(present.Style)), Freshness: sources.freshness, hash: sources.hash}
	if l.HasBattles {
		l.Assets.Scripts = []string{add("site-*.js", sources.siteScript), add("battles-*.js", sources.battlesScript)}
	}
	if l.Scripted {
		l.Assets.Grid = add("grid-*.js", l.gridScript(sources.gridScript))
	}
	if l.HasBytecode && l.site.Player != nil {
		l.Assets.Player = add("player-*.html", l.site.Player)
	}
	if l.Host == nil {
		edition := l.edition(p.Paths())
		l.Query = "?v=" + edition
		l.EditionFile = add("edition-*.js", []byte("// Edition "+edition+" of this site is the current one.\n"))
	}
	if err != nil {
		return nil, err
	}
	for path, page := range l.pages() {
		p.plain[path] = func(w io.Writer) error {
			data := page()
			return sources.templates.ExecuteTemplate(w, data.layout, data)
		}
	}
	return p, nil
}

// Paths returns the path of every file, sorted. Paths are relative to the site's
// root and separated by slashes, and the first is "index.html". A path's extension
// gives the type of its file. Links add a query to a path, which a server ignores.
func (p *Pages) Paths() []string {
	paths := slices.Collect(maps.Keys(p.plain))
	paths = slices.AppendSeq(paths, maps.Keys(p.hashed))
	slices.Sort(paths)
	return paths
}

// Has reports whether a path is one of the [Pages.Paths].
func (p *Pages) Has(path string) bool { return p.plain[path] != nil || p.Immutable(path) }

// Immutable reports whether a path is that of a file which is named by its content, and
// so is the same in every site that has it.
func (p *Pages) Immutable(path string) bool { return p.hashed[path] != nil }

// Render writes the file at one of the [Pages.Paths]. For any other path it writes
// nothing, and returns an error that wraps [fs.ErrNotExist]. After any other
// error, part of the file may have been written.
func (p *Pages) Render(w io.Writer, path string) error {
	render, found := p.plain[path]
	if !found {
		render, found = p.hashed[path]
	}
	if !found {
		return &fs.PathError{Op: "render", Path: path, Err: fs.ErrNotExist}
	}
	return render.buffered(w)
}

// writeBuffers saves making a buffer for each file, which is larger than most files are.
var writeBuffers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 1<<16) }}

// buffered renders through a buffer, since a template writes a few bytes at a time.
func (render renderFunc) buffered(w io.Writer) error {
	buffer := writeBuffers.Get().(*bufio.Writer)
	defer writeBuffers.Put(buffer)
	buffer.Reset(w)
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
