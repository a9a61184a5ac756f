package teamzip

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit"
)

// contentsOf returns an entry's own file and those that it needs, by their names in
// the folder that it lies in.
func contentsOf(entry *admit.Entry) (*contents, error) {
	folder, err := sub(entry.File.Folder.FS, path.Dir(entry.File.Name))
	if err != nil {
		return nil, err
	}
	c := newContents(folder)
	for _, name := range neededFiles(folder, path.Base(entry.File.Name), entry.IsList) {
		if err := c.add(name); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// neededFiles loads a team to see which files are opened. Unlike asking the compiled
// robots, that also works for a team with problems, which are therefore ignored here.
func neededFiles(fsys fs.FS, name string, isList bool) []string {
	needed := map[string]bool{name: true}
	folder := &load.Folder{FS: recordingFS{files: fsys, root: ".", opened: needed}}
	var loader load.Loader
	robots := map[load.File]bool{}
	if isList {
		items, _ := loader.List(folder.File(name))
		for _, item := range items {
			if item.Robot != nil {
				robots[*item.Robot] = true
			}
		}
	} else {
		robots[folder.File(name)] = true
	}
	for robot := range robots {
		needed[robot.Name] = true
		// Loading a compiled robot would open its source too, which a contest would then prefer.
		if !strings.EqualFold(path.Ext(robot.Name), ".rw0") {
			_, _ = loader.Robot(robot)
		}
	}
	return slices.Sorted(maps.Keys(needed))
}

// recordingFS notes the name of each file that is opened in it, or in its subfolders.
type recordingFS struct {
	files  fs.FS
	root   string // where files lies in the outermost folder
	opened map[string]bool
}

func (r recordingFS) Open(name string) (fs.File, error) {
	// A file that cannot be opened is noted too, so that packing it says why.
	r.opened[path.Join(r.root, name)] = true
	return r.files.Open(name)
}

// Stat and ReadDir keep the search for a name from counting as opening a file.
func (r recordingFS) Stat(name string) (fs.FileInfo, error)      { return fs.Stat(r.files, name) }
func (r recordingFS) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(r.files, name) }

func (r recordingFS) Sub(folder string) (fs.FS, error) {
	files, err := sub(r.files, folder)
	return recordingFS{files: files, root: path.Join(r.root, folder), opened: r.opened}, err
}
