package admit

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
)

// maxRobotFiles allows for every robot of a full league as both source and compiled.
const maxRobotFiles = 2 * tournaments.MaxTeamSize * tournaments.MaxTeams

// Folder returns an entry for each list in a folder, and for each robot there that
// no list names. It does not enter subfolders, but warns of those with teams in them.
func (r *Reader) Folder(folder load.File) ([]*Entry, error) {
	contents, err := readContents(folder)
	if err != nil {
		return nil, err
	}
	if len(contents.lists) > tournaments.MaxTeams || len(contents.robots) > maxRobotFiles {
		return nil, ErrTooManyTeams
	}

	var entries []*Entry
	listed, usedFolders := map[string]bool{}, map[string]bool{}
	for _, list := range contents.lists {
		entry := r.List(list)
		for _, member := range entry.members {
			listed[robotKey(*member.Robot)] = true
			usedFolders[path.Dir(member.Robot.Name)] = true
		}
		entries = append(entries, entry)
	}
	for _, robot := range withoutCompiledTwins(contents.robots) {
		if !listed[robotKey(robot)] {
			entries = append(entries, r.Robot(robot))
		}
	}
	for _, subfolder := range contents.subfolders {
		if r.Loader.Warn != nil && !usedFolders[subfolder.Name] && holdsTeams(subfolder) {
			r.Loader.Warn(fmt.Sprintf("notice: no list takes a robot from %v; name that folder too if its teams are to play", subfolder))
		}
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("%v: the folder has no lists (.txt) and no robots (.rw1, .rw0)", folder)
	}
	return entries, nil
}

type contents struct{ lists, robots, subfolders []load.File }

// readContents leaves out the hidden and lock files of file managers and editors.
func readContents(folder load.File) (contents, error) {
	items, err := fs.ReadDir(folder.Folder.FS, folder.Name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return contents{}, fmt.Errorf("%v: %w", folder, err)
	}
	var c contents
	for _, item := range items {
		file := folder.Folder.File(path.Join(folder.Name, item.Name()))
		switch {
		case strings.HasPrefix(item.Name(), ".") || strings.HasPrefix(item.Name(), "~$"):
		case item.IsDir():
			c.subfolders = append(c.subfolders, file)
		case extension(file) == ".txt":
			c.lists = append(c.lists, file)
		case extension(file) == ".rw1" || extension(file) == ".rw0":
			c.robots = append(c.robots, file)
		}
	}
	return c, nil
}

func extension(file load.File) string { return strings.ToLower(path.Ext(file.Name)) }

func holdsTeams(folder load.File) bool {
	c, _ := readContents(folder) // an unreadable folder holds none
	return len(c.lists)+len(c.robots) > 0
}

// robotKey is the same for a robot's source and its compiled form.
func robotKey(robot load.File) string {
	folder, name := path.Split(robot.Name)
	return folder + strings.ToLower(withoutExtension(name))
}

// withoutCompiledTwins drops each compiled robot whose source is there too.
func withoutCompiledTwins(robots []load.File) []load.File {
	hasSource := map[string]bool{}
	for _, robot := range robots {
		if extension(robot) == ".rw1" {
			hasSource[robotKey(robot)] = true
		}
	}
	var kept []load.File
	for _, robot := range robots {
		if extension(robot) == ".rw1" || !hasSource[robotKey(robot)] {
			kept = append(kept, robot)
		}
	}
	return kept
}
