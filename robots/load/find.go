package load

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/rw1g/rw1/lang/sourcefs"
)

const (
	sourceExtension   = ".rw1"
	compiledExtension = ".rw0"
	includeExtension  = ".rwi"
	listExtension     = ".txt"
	mapExtension      = ".map"
)

// maxNameSize is the longest path that Linux takes.
const maxNameSize = 4096

// kind is a sort of file that can be asked for by name.
type kind struct {
	noun       string
	extensions []string // tried in this order when the name as given is no file
}

var (
	robotKind = kind{"robot", []string{sourceExtension, compiledExtension}}
	listKind  = kind{"list", []string{listExtension}}
	mapKind   = kind{"map", []string{mapExtension}}
)

// spellings returns the file names that a name may stand for, likeliest first.
func (k kind) spellings(name string) []string {
	names := []string{name}
	for _, extension := range k.extensions {
		names = append(names, name+extension)
	}
	if k.noun == robotKind.noun && hasExtension(name, compiledExtension) {
		names = append(names, withoutExtension(name)+sourceExtension)
	}
	return names
}

// FindRobot returns the robot that a name stands for. Source is preferred to a
// compiled robot. If there is none, the error wraps [fs.ErrNotExist].
func (f *Folder) FindRobot(name string) (File, error) {
	return finder{}.find(robotKind, name, Origin{folder: f})
}

// FindList is like [Folder.FindRobot], for a list.
func (f *Folder) FindList(name string) (File, error) {
	return finder{}.find(listKind, name, Origin{folder: f})
}

// FindMap is like [Folder.FindRobot], for a map.
func (f *Folder) FindMap(name string) (File, error) { return Origin{folder: f}.FindMap(name) }

// FindMap returns the map that a name at this place stands for.
func (o Origin) FindMap(name string) (File, error) {
	file, err := finder{}.find(mapKind, name, o)
	return file, o.Wrap(err)
}

// finder looks names up, and keeps the listing of each folder that it has searched.
type finder map[*Folder]*sourcefs.Finder

// find returns the file that a name stands for where it was written.
func (f finder) find(k kind, asked string, at Origin) (File, error) {
	if len(asked) > maxNameSize {
		return File{}, fmt.Errorf("%s %.60q...: the name is over the limit of %d bytes", k.noun, asked, maxNameSize)
	}
	name := strings.ReplaceAll(asked, `\`, "/")
	if at.confined() && (isAbsolute(name) || !filepath.IsLocal(path.Join(path.Dir(at.list), name))) {
		return File{}, fmt.Errorf("%s %q is outside the team's folder", k.noun, asked)
	}
	file, err := f.firstMatch(at.searchPath(), k.spellings(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return File{}, f.explainMiss(k, asked, name, at)
	case err != nil:
		return File{}, fmt.Errorf("%s %q: %w", k.noun, asked, withoutPath(err))
	}
	return file, nil
}

// missError says that a name stands for no file.
type missError struct{ noun, name, explanation string }

func (e *missError) Error() string {
	return fmt.Sprintf("cannot find %s %.200q: %s", e.noun, e.name, e.explanation)
}

func (*missError) Unwrap() error { return fs.ErrNotExist }

func (f finder) explainMiss(k kind, asked, name string, at Origin) error {
	for _, spelling := range k.spellings(name) {
		if !hasExtension(spelling, k.extensions[0]) {
			continue
		}
		if file, err := f.firstMatch(at.searchPath(), []string{spelling + listExtension}); err == nil {
			return &missError{k.noun, asked, fmt.Sprintf("it was saved as %v; rename it without the last .txt", file)}
		}
	}
	return &missError{k.noun, asked, "looked " + at.describeSearch(name)}
}

func isAbsolute(name string) bool { return path.IsAbs(name) || filepath.IsAbs(name) }

func (f finder) firstMatch(folders []File, names []string) (File, error) {
	for _, folder := range folders {
		for _, name := range names {
			if file, err := f.match(folder, name); !errors.Is(err, fs.ErrNotExist) {
				return file, err
			}
		}
	}
	return File{}, fs.ErrNotExist
}

// match finds a file under a folder. The exact name is tried first, since that
// needs no listing.
func (f finder) match(folder File, name string) (File, error) {
	file := File{folder.Folder, path.Join(folder.Name, name)}
	if isAbsolute(name) {
		file.Name = path.Clean(name)
	}
	info, err := file.stat()
	if err != nil {
		file.Name, err = f.in(file.Folder).Find(file.Name)
		if err != nil {
			return File{}, err
		}
		info, err = file.stat()
	}
	if err == nil && info.IsDir() {
		return File{}, fs.ErrNotExist
	}
	return file, err
}

func (f finder) in(folder *Folder) *sourcefs.Finder {
	if f[folder] == nil {
		f[folder] = &sourcefs.Finder{FS: folder.FS}
	}
	return f[folder]
}
