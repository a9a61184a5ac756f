// Package entries finds the teams that a tournament's command line names, and
// gives each a name. It is what stands between the disk and package admit: it
// confines each team to the folder that it lies in, and keeps the organiser's own
// outputs from being taken for teams.
package entries

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
)

// Finder finds entries on the disk and among the bundled files.
type Finder struct {
	Console *cli.Console
	Disk    *files.Disk
	Reader  *admit.Reader
}

// Find returns the teams that the arguments name, or the bundled league if there
// are none. The error is about arguments that name nothing, and comes with the
// other entries.
func (f Finder) Find(args []string) ([]*admit.Entry, error) { return f.find(args, nil) }

// FindAll is [Finder.Find] for a contest that may also have a folder of entrants.
// The entrants then take the bundled league's place, and their names come first.
func (f Finder) FindAll(folder string, args []string) (entrants []admit.Entrant, _ []*admit.Entry, folderErr error) {
	if folder != "" {
		entrants, folderErr = f.entrants(folder)
	}
	if folder != "" && len(args) == 0 {
		return entrants, nil, folderErr
	}
	found, err := f.find(args, entrants)
	return entrants, found, errors.Join(folderErr, err)
}

func (f Finder) find(args []string, entrants []admit.Entrant) ([]*admit.Entry, error) {
	var groups [][]*admit.Entry // one for each argument
	var missing []error
	if len(args) == 0 {
		groups = append(groups, f.bundledLeague())
	}
	entered := map[string]bool{}
	for _, arg := range files.ExpandAll(args, files.ExpandMarked) {
		group, err := f.findArgument(arg)
		missing = append(missing, err)
		groups = append(groups, f.withoutRepeats(group, entered))
		if err := keepWithinLimit(groups); err != nil {
			return nil, err
		}
	}
	found := slices.Concat(groups...)
	f.nameTeams(found, entrants)
	return slices.DeleteFunc(found, isNote), errors.Join(missing...)
}

func isNote(entry *admit.Entry) bool { return entry.IsNote }

func (f Finder) withoutRepeats(group []*admit.Entry, entered map[string]bool) (fresh []*admit.Entry) {
	for _, entry := range group {
		if entered[fullPath(entry.File)] {
			f.notice("%v is entered more than once, and plays once", entry.File)
			continue
		}
		entered[fullPath(entry.File)] = true
		fresh = append(fresh, entry)
	}
	return fresh
}

// keepWithinLimit refuses the folder with the most teams if the league has too
// many, so that one entrant cannot crowd out the rest.
func keepWithinLimit(groups [][]*admit.Entry) error {
	counts, total := make([]int, len(groups)), 0
	for i, group := range groups {
		counts[i] = countTeams(group)
		total += counts[i]
	}
	if total <= tournaments.MaxTeams {
		return nil
	}
	largest := slices.Index(counts, slices.Max(counts))
	if counts[largest] == 1 {
		return admit.ErrTooManyTeams
	}
	cause := fmt.Errorf("with the %d teams in this folder, the league has %w", counts[largest], admit.ErrTooManyTeams)
	groups[largest] = refusedFolder(groups[largest][0].File.Folder, cause)
	return nil
}

func countTeams(group []*admit.Entry) (teams int) {
	for _, entry := range group {
		if !entry.IsNote && !isFolder(entry) {
			teams++
		}
	}
	return teams
}

// refusedFolder returns the one entry that stands for a folder with no team to give.
func refusedFolder(folder *load.Folder, cause error) []*admit.Entry {
	file := folder.File(".")
	return []*admit.Entry{admit.Refused(filepath.Base(new(load.Folder).File(fullPath(file)).String()), file, cause)}
}

func isFolder(entry *admit.Entry) bool { return entry.File.Name == "." }

func (f Finder) bundledLeague() []*admit.Entry {
	var found []*admit.Entry
	names, _ := fs.Glob(robots.FS, "teams/*.txt") // the pattern is well formed
	for _, name := range names {
		found = append(found, f.Reader.List(load.Bundle().File(name)))
	}
	return found
}

func (f Finder) findArgument(arg string) ([]*admit.Entry, error) {
	if f.passOver(arg) {
		return nil, nil
	}
	if info, err := os.Stat(arg); err == nil && info.IsDir() {
		return f.findInFolder(arg), nil
	}
	file, isList, err := f.findFile(arg)
	if _, linkErr := os.Readlink(arg); err != nil && linkErr == nil {
		file, err = f.Disk.Working().File(filepath.ToSlash(arg)), nil // a broken link is its team's problem
	}
	if err != nil {
		return nil, err
	}
	if !file.Bundled() {
		file = f.Disk.Confined(filepath.Dir(files.Path(file))).File(path.Base(file.Name))
	} else if filepath.Ext(arg) != "" {
		f.notice("there is no %s here, so the bundled one plays", arg)
	}
	if isList {
		return []*admit.Entry{f.Reader.List(file)}, nil
	}
	return []*admit.Entry{f.Reader.Robot(file)}, nil
}

func (f Finder) findInFolder(path string) []*admit.Entry {
	folder := f.Disk.Confined(path)
	found, err := f.Reader.Folder(folder.File("."), f.passOverIn(path))
	if errors.Is(err, admit.ErrNoTeams) {
		err = fmt.Errorf("%w; rw1tour looks into subfolders and zips only with --entrants", err)
	}
	if err != nil {
		return refusedFolder(folder, err)
	}
	return found
}

// findFile prefers, for a name that could be either, a file on the disk to a
// bundled one, and then a team to the robot of the same name.
func (f Finder) findFile(arg string) (_ load.File, isList bool, _ error) {
	working, extension := f.Disk.Working(), strings.ToLower(filepath.Ext(arg))
	if name, marked := strings.CutPrefix(arg, "@"); marked || extension == ".txt" {
		list, err := working.FindList(name)
		return list, true, err
	}
	robot, robotErr := working.FindRobot(arg)
	if extension == ".rw1" || extension == ".rw0" {
		return robot, false, robotErr
	}
	list, listErr := working.FindList(arg)
	hasRobot, hasList := robotErr == nil, listErr == nil
	if hasList && (!hasRobot || robot.Bundled() || !list.Bundled()) {
		return list, true, nil
	}
	return robot, false, robotErr
}

// DuelArgument returns the word that names an entry on rw1duel's command line.
func DuelArgument(working *load.Folder, entry *admit.Entry) string {
	name := cli.PathArgument(files.Path(entry.File))
	if entry.File.Bundled() {
		name = bundledName(working, entry)
	}
	if entry.IsList && !strings.EqualFold(path.Ext(name), ".txt") {
		return "@" + name
	}
	return name
}

// bundledName leaves out a bundled file's folder if the user has a folder of that name, with a
// file that would be found in its place.
func bundledName(working *load.Folder, entry *admit.Entry) string {
	find := working.FindRobot
	if entry.IsList {
		find = working.FindList
	}
	if found, err := find(entry.File.Name); err == nil && !found.Bundled() {
		return path.Base(entry.File.Name)
	}
	return entry.File.Name
}
