// Package entries finds the teams that a tournament's command line names, and
// gives each a name. A team is confined to the folder that it lies in.
package entries

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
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
func (f Finder) Find(args []string) ([]*admit.Entry, error) {
	var found []*admit.Entry
	var missing []error
	if len(args) == 0 {
		found = f.bundledLeague()
	}
	entered := map[string]bool{}
	for _, arg := range files.ExpandAll(args, files.ExpandMarked) {
		entries, err := f.findArgument(arg)
		missing = append(missing, err)
		for _, entry := range entries {
			if entered[fullPath(entry.File)] {
				f.Console.Warn(fmt.Sprintf("notice: %v is entered more than once, and plays once", entry.File))
				continue
			}
			entered[fullPath(entry.File)] = true
			found = append(found, entry)
		}
		if len(found) > tournaments.MaxTeams {
			return nil, admit.ErrTooManyTeams
		}
	}
	f.Name(found)
	return found, errors.Join(missing...)
}

func (f Finder) bundledLeague() []*admit.Entry {
	var found []*admit.Entry
	names, _ := fs.Glob(robots.FS, "teams/*.txt") // the pattern is well formed
	for _, name := range names {
		found = append(found, f.Reader.List(load.Bundle().File(name)))
	}
	return found
}

func (f Finder) findArgument(arg string) ([]*admit.Entry, error) {
	if info, err := os.Stat(arg); err == nil && info.IsDir() {
		return f.Reader.Folder(f.Disk.Confined(arg).File("."))
	}
	file, isList, err := f.findFile(arg)
	if err != nil {
		return nil, err
	}
	if !file.Bundled() {
		file = f.Disk.Confined(filepath.Dir(files.Path(file))).File(path.Base(file.Name))
	} else if filepath.Ext(arg) != "" {
		f.Console.Warn(fmt.Sprintf("notice: there is no %s here, so the bundled one plays", arg))
	}
	if isList {
		return []*admit.Entry{f.Reader.List(file)}, nil
	}
	return []*admit.Entry{f.Reader.Robot(file)}, nil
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
func DuelArgument(entry *admit.Entry) string {
	name := cli.PathArgument(files.Path(entry.File))
	if entry.File.Bundled() {
		name = entry.File.Name
	}
	if entry.IsList && !strings.EqualFold(path.Ext(name), ".txt") {
		return "@" + name
	}
	return name
}
