package sourcefs

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// The limits of one path, which are those of an os.Root. The elements of a link's
// target count as steps too.
const (
	maxLinks = 8
	maxSteps = 255
)

var (
	errNotPlain = errors.New("not a plain file")
	errOutside  = errors.New("a link on its path leads outside the folder")
	errTooLong  = errors.New("its path is too long, or passes through too many links")
)

// Confine returns the files in a folder on disk, for reading those of a stranger.
// Like the FS of an [os.Root], it follows no link that leads outside the folder.
// Unlike that, it follows an absolute link that stays inside, opens names that
// are not UTF-8, refuses pipes and devices, and needs no closing. [fs.Sub] of it
// is confined to the subfolder in the same way.
func Confine(folder string) fs.FS {
	return confined(func() (*os.Root, error) { return os.OpenRoot(folder) })
}

// confined opens its folder anew for each operation.
type confined func() (*os.Root, error)

func (c confined) Open(name string) (fs.File, error) {
	return inFolder(c, "open", name, func(root *os.Root, name string) (fs.File, error) {
		// Opening a named pipe would wait for a writer for ever.
		if info, err := root.Stat(name); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			return nil, &fs.PathError{Op: "open", Path: name, Err: errNotPlain}
		}
		return root.Open(name)
	})
}

func (c confined) Stat(name string) (fs.FileInfo, error) {
	return inFolder(c, "stat", name, (*os.Root).Stat)
}

func (c confined) Sub(folder string) (fs.FS, error) {
	return confined(func() (*os.Root, error) { return inFolder(c, "open", folder, (*os.Root).OpenRoot) }), nil
}

// inFolder runs an operation of an os.Root. If that fails, it tries again with
// the links resolved, and the os.Root still has the last word on what is inside.
func inFolder[Result any](c confined, verb, name string, operation func(*os.Root, string) (Result, error)) (Result, error) {
	var none Result
	if !fs.ValidPath(strings.ToValidUTF8(name, "?")) {
		return none, &fs.PathError{Op: verb, Path: name, Err: fs.ErrInvalid}
	}
	root, err := c()
	if err != nil {
		return none, err
	}
	defer root.Close()
	result, err := operation(root, name)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return result, err
	}
	resolved, err := resolveLinks(root, name)
	if err != nil {
		return none, &fs.PathError{Op: verb, Path: name, Err: err}
	}
	return operation(root, resolved)
}

// resolveLinks replaces each link in a name by its target. It looks at nothing
// outside the root, so an error cannot tell a stranger what exists there.
func resolveLinks(root *os.Root, name string) (string, error) {
	resolved, pending := ".", strings.Split(name, "/")
	links := 0
	for steps := 0; len(pending) > 0; steps++ {
		next := path.Join(resolved, pending[0])
		pending = pending[1:]
		switch {
		case next == "..":
			return "", errOutside
		case steps == maxSteps || links > maxLinks:
			return "", errTooLong
		}
		target, err := root.Readlink(next)
		if err != nil {
			resolved = next // it is no link
			continue
		}
		links++
		if filepath.IsAbs(target) {
			relative, inside := relativeToRoot(root, target)
			if !inside {
				return "", errOutside
			}
			resolved, target = ".", relative
		}
		pending = append(strings.Split(filepath.ToSlash(target), "/"), pending...)
	}
	return resolved, nil
}

// relativeToRoot knows the root by the path that opened it, and by its real path.
func relativeToRoot(root *os.Root, target string) (relative string, inside bool) {
	opened, _ := filepath.Abs(root.Name()) // a path that cannot be had is empty, and holds nothing
	actual, _ := filepath.EvalSymlinks(opened)
	for _, folder := range [...]string{opened, actual} {
		if relative, err := filepath.Rel(folder, target); err == nil && filepath.IsLocal(relative) {
			return relative, true
		}
	}
	return "", false
}
