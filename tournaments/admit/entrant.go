package admit

import (
	"cmp"
	"fmt"
	"io/fs"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments/admit/internal/guess"
	"github.com/rw1g/rw1/tournaments/admit/internal/handin"
)

// maxWorkers bounds memory, since each worker holds a whole hand-in.
const maxWorkers = 4

// Entrant is all that one person sent to a contest, not yet read.
type Entrant struct {
	Name string

	// Options, unless nil, compile this entrant's team in place of the Loader's.
	Options *lang.Options

	read  func(handin.Limits) (*handin.Files, error)
	clash error // with others of its name
}

// Upload returns an entrant whose files are in memory, by their names: one zip,
// several files or a single source.
func Upload(name string, files map[string][]byte) Entrant {
	return Entrant{Name: name, read: func(limits handin.Limits) (*handin.Files, error) { return handin.Upload(files, limits) }}
}

// IsLitter reports whether a path is one that systems and tools leave behind, such as
// .git or __MACOSX. An entrant's litter is neither read nor counted.
func IsLitter(name string) bool { return guess.IsLitter(name) }

// Entrants returns an entrant for each child of a folder, but for litter and the
// names that passOver, unless nil, reports. A folder keeps its whole name, and a
// file loses its extension. Children that give one name are all refused, so that
// no name depends on who else enters.
//
// For a folder on disk, use [github.com/rw1g/rw1/lang/sourcefs.Confine]. No link
// can then lead out of an entrant's folder.
func Entrants(folder fs.FS, passOver func(name string) bool) ([]Entrant, error) {
	items, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	var entrants []Entrant
	children := map[string][]string{} // by the name that they give
	for _, item := range items {
		child := item.Name()
		if guess.IsLitter(child) || passOver != nil && passOver(child) {
			continue
		}
		name := guess.Bare(child)
		if info, err := fs.Stat(folder, child); err == nil && info.IsDir() {
			name = guess.Text(child)
		}
		read := func(limits handin.Limits) (*handin.Files, error) { return handin.Read(folder, child, limits) }
		entrants = append(entrants, Entrant{Name: name, read: read})
		children[name] = append(children[name], guess.Text(child))
	}
	for i, entrant := range entrants {
		if rivals := children[entrant.Name]; len(rivals) > 1 {
			entrants[i].clash = fmt.Errorf("%s give the same name, %s; keep one, or rename the others", enumerate(rivals), entrant.Name)
		}
	}
	return entrants, nil
}

// Enter returns the entry of each entrant, in their order. It is safe for concurrent
// use, and takes only the Options and Jobs of the Loader.
func (r *Reader) Enter(entrants ...Entrant) []*Entry {
	return enterAll(r, entrants, func(entry *Entry) *Entry { return entry })
}

func (r *Reader) enter(entrant Entrant, batch *lang.Batch) *Entry {
	quotas := r.Quotas.forEntrant()
	entry := &Entry{}
	if files, err := entrant.readWithin(quotas); err != nil {
		entry.addProblem(err)
	} else {
		own := r.apart(entrant.Options, quotas.allowance(), nil, batch)
		own.Quotas = quotas
		entry = findTeam(own, files)
	}
	entry.addProblem(entrant.clash)
	entry.Team.Name, entry.Options = entrant.Name, entrant.Options
	if !entry.valid() {
		entry.Team.Robots = nil
	}
	return entry
}

// enterAll enters several entrants at a time, and returns what keep makes of each entry.
func enterAll[Result *Entry | Receipt](r *Reader, entrants []Entrant, keep func(*Entry) Result) []Result {
	results, batch := make([]Result, len(entrants)), new(lang.Batch)
	var workers errgroup.Group
	workers.SetLimit(min(cmp.Or(r.Loader.Jobs, runtime.GOMAXPROCS(0)), maxWorkers))
	for i, entrant := range entrants {
		workers.Go(func() error {
			results[i] = keep(r.enter(entrant, batch))
			return nil
		})
	}
	_ = workers.Wait() // no worker fails
	return results
}

// enumerate joins names as a sentence does, and gives only the first of very many.
func enumerate(names []string) string {
	const most = 10
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
