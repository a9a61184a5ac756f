// Package diskpath resolves a path once, so that the file that is checked is the
// file that is written, and keeps such paths out of messages.
package diskpath

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Resolve returns the absolute path, free of links, of a file that need not exist
// yet. It is safe to clean and to join, which a path with ".." after a link is not.
func Resolve(path string) (string, error) {
	if runtime.GOOS == "windows" {
		path = filepath.Clean(path) // as the system does there, before it looks at any link
	}
	resolved, err := followLinks(path)
	if err != nil || filepath.IsAbs(resolved) {
		return resolved, err
	}
	// The name of the current folder may itself hold links.
	working, err := os.Getwd()
	if err == nil {
		working, err = filepath.EvalSymlinks(working)
	}
	return filepath.Join(working, resolved), err
}

// followLinks resolves as much of a path as exists.
func followLinks(path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	// Unlike filepath.Dir, Split leaves a ".." after a link in place.
	folder, name := filepath.Split(strings.TrimRight(filepath.ToSlash(path), "/"))
	if !errors.Is(err, fs.ErrNotExist) || name == "" || name == ".." {
		return resolved, err
	}
	if folder != "" {
		folder, err = followLinks(folder)
		if err != nil {
			return "", err
		}
	}
	return filepath.Join(folder, name), nil
}

// Cause strips the operations and paths from an error, for a message that names the
// file as its reader knows it, and not by a resolved or temporary path.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return Cause(pathErr.Err)
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return Cause(linkErr.Err)
	}
	return err
}
