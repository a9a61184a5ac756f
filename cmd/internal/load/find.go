package load

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/text/unicode/norm"

	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/robots"
)

// kind is a sort of file that can be asked for by name.
type kind struct {
	noun       string
	extensions []string // tried in this order when the name as given is no file
}

var (
	robotKind = kind{"robot", []string{".rw1", ".rw0"}}
	listKind  = kind{"list", []string{".txt"}}
	mapKind   = kind{"map", []string{".map"}}
	anyKind   = kind{"file", []string{".txt", ".rw1", ".rw0", ".map"}}
)

// spellings returns the file names that a name may stand for, likeliest first.
func (k kind) spellings(name string) []string {
	names := []string{name}
	for _, extension := range k.extensions {
		names = append(names, name+extension)
	}
	if k.noun == robotKind.noun && isCompiledName(name) {
		names = append(names, strings.TrimSuffix(name, path.Ext(name))+".rw1")
	}
	return names
}

func isCompiledName(name string) bool { return strings.EqualFold(path.Ext(name), ".rw0") }

// scope is where names are looked for: beside a list, or from the command line.
type scope struct{ list *File }

func (s scope) confined() bool { return s.list != nil && s.list.confined() }

// folders returns the folders on the way to the bundled ones, in order.
func (s scope) folders() []File {
	current := DiskFile(".")
	switch {
	case s.list == nil || s.list.folder() == current:
		return []File{current}
	case s.confined() || s.list.Bundled():
		return []File{s.list.folder()}
	}
	return []File{s.list.folder(), current}
}

// find returns the file that a name stands for.
func (s scope) find(k kind, asked string) (File, error) {
	name := strings.ReplaceAll(asked, `\`, "/")
	if s.confined() && (isAbsolute(name) || !filepath.IsLocal(path.Join(path.Dir(s.list.name), name))) {
		return File{}, fmt.Errorf("%s %q is outside the team's folder", k.noun, asked)
	}
	file, err := firstMatch(s.folders(), k.spellings(name))
	if errors.Is(err, fs.ErrNotExist) && !s.confined() {
		file, err = firstMatch(bundledFolders(), k.spellings(name))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return File{}, &missError{k.noun, asked, s.describe(name)}
	case err != nil:
		return File{}, fmt.Errorf("%s %q: %w", k.noun, asked, files.Cause(err))
	}
	return file, nil
}

// missError says that a name stands for no file.
type missError struct{ noun, name, looked string }

func (e *missError) Error() string {
	return fmt.Sprintf("cannot find %s %.200q: looked %s", e.noun, e.name, e.looked)
}

func (s scope) describe(name string) string {
	switch {
	case isAbsolute(name):
		return "at that path"
	case s.confined():
		return fmt.Sprintf("beside the list (%v), as a team's files must be there or below", s.list.folder())
	case s.list != nil:
		return fmt.Sprintf("beside the list (%v), in the current folder and among the bundled ones", s.list.folder())
	}
	return "in the current folder and among the bundled ones"
}

func isAbsolute(name string) bool { return path.IsAbs(name) || filepath.IsAbs(name) }

// bundledFolders lets a bundled file be named without its folder.
func bundledFolders() []File {
	folders := []File{BundledFile(".")}
	entries, _ := robots.FS.ReadDir(".") // an embedded root always reads
	for _, entry := range entries {
		if entry.IsDir() {
			folders = append(folders, BundledFile(entry.Name()))
		}
	}
	return folders
}

func firstMatch(folders []File, names []string) (File, error) {
	for _, folder := range folders {
		for _, name := range names {
			if file, err := match(folder, name); !errors.Is(err, fs.ErrNotExist) {
				return file, err
			}
		}
	}
	return File{}, fs.ErrNotExist
}

// match finds a file under a folder, in another letter case if it must.
func match(folder File, name string) (File, error) {
	file := File{folder.tree, path.Join(folder.name, name)}
	if isAbsolute(name) {
		file.name = path.Clean(name)
	}
	info, err := file.tree.Stat(file.name)
	if errors.Is(err, fs.ErrNotExist) {
		if file.name, err = respell(file.tree, file.name); err == nil {
			info, err = file.tree.Stat(file.name)
		}
	}
	if err == nil && info.IsDir() || isBadName(err) {
		err = fs.ErrNotExist
	}
	return file, err
}

// isBadName reports an error that means no file could have such a name.
func isBadName(err error) bool {
	return errors.Is(err, syscall.ENAMETOOLONG) || errors.Is(err, syscall.ENOTDIR) || errors.Is(err, syscall.EINVAL)
}

// respell returns the one existing path that differs from name only in letter
// case, or in how accents are composed, which macOS changes.
func respell(t tree, name string) (string, error) {
	parent, base := path.Dir(name), path.Base(name)
	if _, err := t.Stat(name); err == nil || parent == name {
		return name, nil
	}
	parent, err := respell(t, parent)
	if err != nil {
		return "", err
	}
	entries, _ := fs.ReadDir(t, parent) // an unreadable folder has no match
	base = norm.NFC.String(base)
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return !strings.EqualFold(norm.NFC.String(entry.Name()), base)
	})
	switch len(entries) {
	case 0:
		return "", fs.ErrNotExist
	case 1:
		return path.Join(parent, entries[0].Name()), nil
	}
	return "", fmt.Errorf("it could be %q or %q; write the name in its exact letter case", entries[0].Name(), entries[1].Name())
}
