package entries

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit"
)

// Name names each team after its file. Those that clash gain their folder's
// name, then their extension, then further folders, whatever order they came in.
func (f Finder) Name(entries []*admit.Entry) { f.name(entries, nil) }

// nameTeams names what the arguments gave, and says which teams a clash has renamed.
// A note takes part, so that no name depends on whether a text is taken for a list.
func (f Finder) nameTeams(found []*admit.Entry, entrants []admit.Entrant) {
	entries := slices.DeleteFunc(slices.Clone(found), isFolder)
	f.name(entries, entrants)
	var renamed []string
	for _, entry := range entries {
		if !entry.IsNote && strings.Contains(entry.Team.Name, "/") {
			renamed = append(renamed, entry.Team.Name)
		}
	}
	if len(renamed) > 0 {
		slices.Sort(renamed)
		f.notice("because their names clash with others, these teams are renamed, and so get other pages and battle IDs: %s; "+
			"with --entrants DIR, a name never depends on who else enters", strings.Join(renamed, ", "))
	}
}

// name leaves the entrants their names.
func (f Finder) name(entries []*admit.Entry, entrants []admit.Entrant) {
	choices := make([][]string, len(entries))
	for i, entry := range entries {
		choices[i] = names(f.Disk.Working().File(fullPath(entry.File)).String())
	}
	for clashed := true; clashed; {
		takers := map[string]int{}
		for _, entrant := range entrants {
			takers[entrant.Name]++
		}
		for i, entry := range entries {
			entry.Team.Name = choices[i][0]
			takers[entry.Team.Name]++
		}
		clashed = false
		for i, entry := range entries {
			if takers[entry.Team.Name] > 1 && len(choices[i]) > 1 {
				choices[i] = choices[i][1:]
				clashed = true
			}
		}
	}
}

// names returns what the team at a path could be called, shortest first.
func names(teamPath string) []string {
	parts := strings.Split(strings.TrimPrefix(filepath.ToSlash(teamPath), "/"), "/")
	last := len(parts) - 1
	short := cmp.Or(strings.TrimSpace(strings.TrimSuffix(parts[last], path.Ext(parts[last]))), parts[last])
	names := []string{short}
	if last > 0 {
		names = append(names, parts[last-1]+"/"+short)
	}
	for first := max(last-1, 0); first >= 0; first-- {
		names = append(names, strings.Join(parts[first:], "/"))
	}
	return names
}

// fullPath is the same for a file however the command line led to it.
func fullPath(file load.File) string {
	if absolute, err := filepath.Abs(files.Path(file)); err == nil && !file.Bundled() {
		return absolute
	}
	return files.Path(file)
}
