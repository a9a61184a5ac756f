// Package entries turns what a tournament's command line names into teams. Each
// team is confined to the folder that it lies in.
package entries

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/load"
	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/tournaments"
)

const (
	listExtension     = ".txt"
	sourceExtension   = ".rw1"
	compiledExtension = ".rw0"
)

// Entry is a team as it was entered.
type Entry struct {
	tournaments.Team
	File   load.File
	IsList bool

	// Problems are why the team cannot play, if it cannot.
	Problems []error

	members []load.Item // the robots that a list names
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

func isRobotName(name string) bool {
	return extension(name) == sourceExtension || extension(name) == compiledExtension
}

// find returns the entries that one argument stands for.
func (r *Reader) find(arg string) ([]*Entry, error) {
	if info, err := os.Stat(arg); err == nil && info.IsDir() {
		return r.findInFolder(arg)
	}
	file, isList, err := findFile(arg)
	if err != nil {
		return nil, err
	}
	if !file.Bundled() {
		file = load.ConfinedFile(filepath.Dir(file.String()), file.Base())
	} else if filepath.Ext(arg) != "" {
		r.loader.Notify(fmt.Sprintf("notice: there is no %s here, so the bundled one plays", arg))
	}
	return []*Entry{r.newEntry(file, isList)}, nil
}

// findFile prefers, for a name that could be either, a file on the disk to a
// bundled one, and then a team to the robot of the same name.
func findFile(arg string) (file load.File, isList bool, err error) {
	if name, marked := strings.CutPrefix(arg, "@"); marked || extension(arg) == listExtension {
		file, err = load.FindList(name)
		return file, true, err
	}
	robot, err := load.FindRobot(arg)
	list, listErr := load.FindList(arg)
	isRobot, isList := err == nil, listErr == nil && !isRobotName(arg)
	if isList && (!isRobot || robot.Bundled() || !list.Bundled()) {
		return list, true, listErr
	}
	return robot, false, err
}

func (r *Reader) findBundled() []*Entry {
	var found []*Entry
	names, _ := fs.Glob(robots.FS, "teams/*"+listExtension) // the pattern is well formed
	for _, name := range names {
		found = append(found, r.newEntry(load.BundledFile(name), true))
	}
	return found
}

// findInFolder returns a team for each list, and for each robot that no list names.
func (r *Reader) findInFolder(folder string) ([]*Entry, error) {
	lists, loose, subfolders, err := survey(folder)
	if err != nil {
		return nil, err
	}
	if len(lists) > tournaments.MaxTeams {
		return nil, errTooManyTeams
	}

	var found []*Entry
	taken := map[string]bool{} // robots by identity, and the folders that they lie in
	for _, name := range lists {
		entry := r.newEntry(load.ConfinedFile(folder, name), true)
		for _, member := range entry.members {
			taken[identity(*member.Robot)], taken[filepath.Dir(member.Robot.String())] = true, true
		}
		found = append(found, entry)
	}
	for _, name := range loose {
		if file := load.ConfinedFile(folder, name); !taken[identity(file)] && !hasSource(name, loose) {
			found = append(found, r.newEntry(file, false))
		}
	}
	for _, name := range subfolders {
		if path := filepath.Join(folder, name); !taken[path] && holdsTeams(path) {
			r.loader.Notify(fmt.Sprintf("notice: no list takes a robot from %s; name that folder too if its teams are to play", path))
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s: the folder has no lists (.txt) and no robots (.rw1, .rw0)", folder)
	}
	return found, nil
}

// survey sorts out a folder's names, leaving out what file managers and editors drop there.
func survey(folder string) (lists, loose, subfolders []string, err error) {
	contents, err := os.ReadDir(folder)
	if err != nil {
		return nil, nil, nil, fmt.Errorf("%s: %w", folder, files.Cause(err))
	}
	for _, item := range contents {
		switch name := item.Name(); {
		case strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$"):
		case item.IsDir():
			subfolders = append(subfolders, name)
		case extension(name) == listExtension:
			lists = append(lists, name)
		case isRobotName(name):
			loose = append(loose, name)
		}
	}
	if len(loose) > 2*tournaments.MaxTeamSize*tournaments.MaxTeams {
		return nil, nil, nil, errTooManyTeams
	}
	return lists, loose, subfolders, nil
}

func holdsTeams(folder string) bool {
	lists, loose, _, _ := survey(folder) // an unreadable folder holds none
	return len(lists)+len(loose) > 0
}

// identity is the same for a robot's source and its compiled form.
func identity(robot load.File) string {
	return filepath.Join(filepath.Dir(robot.String()), strings.ToLower(stem(robot.Base()))+sourceExtension)
}

// hasSource reports whether a name is a compiled robot whose source is among the names.
func hasSource(name string, names []string) bool {
	source := stem(name) + sourceExtension
	return extension(name) == compiledExtension &&
		slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, source) })
}
