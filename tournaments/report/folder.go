package report

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// A site is written into a hidden staging folder beside the old one, and then
// renamed into place, so a failure while rendering leaves the old site whole.
// Nothing is replaced that does not look like the output of this package.

// signature is near the top of every index that this package writes.
const signature = `<meta name="generator" content="rw1tour">`

// siteExtensions are those of the files in a site's folder.
var siteExtensions = []string{".html", ".css", ".js"}

// stagingFolder is the path of the folder in which a site is built.
type stagingFolder string

func (s stagingFolder) path(name string) string {
	return filepath.Join(string(s), filepath.FromSlash(name))
}

func (s stagingFolder) create(name string, render renderFunc) error {
	file, err := os.Create(s.path(name))
	if err != nil {
		return err
	}
	err = render.buffered(file)
	return cmp.Or(err, file.Close())
}

// writeFolder puts the files that renderAll creates in place of a folder's site.
func writeFolder(folder string, renderAll func(createFunc) error) error {
	if err := cmp.Or(checkIndex(filepath.Join(folder, indexName)), checkFolder(filepath.Join(folder, folderName))); err != nil {
		return err
	}
	_, statErr := os.Stat(folder)
	err := stageAndReplace(folder, renderAll)
	if err == nil {
		return nil
	}
	if errors.Is(statErr, fs.ErrNotExist) {
		os.Remove(folder)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // the staging folder's path means nothing to the user
	}
	return fmt.Errorf("cannot write the site to %s: %w", folder, err)
}

func stageAndReplace(folder string, renderAll func(createFunc) error) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	temporary, err := os.MkdirTemp(folder, ".rw1-*.tmp")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temporary)
	s := stagingFolder(temporary)
	if err := os.Mkdir(s.path(folderName), 0o777); err != nil {
		return err
	}
	if err := renderAll(s.create); err != nil {
		return err
	}
	return s.replace(folder)
}

// replace moves the old site's folder into the staging folder, to be removed with
// it, and the new site into place. If a move fails, it undoes the earlier ones.
func (s stagingFolder) replace(folder string) error {
	moves := [][2]string{
		{filepath.Join(folder, folderName), s.path("old")},
		{s.path(folderName), filepath.Join(folder, folderName)},
		{s.path(indexName), filepath.Join(folder, indexName)},
	}
	if _, err := os.Lstat(moves[0][0]); err != nil {
		moves = moves[1:]
	}
	for done, move := range moves {
		if err := os.Rename(move[0], move[1]); err != nil {
			for _, made := range slices.Backward(moves[:done]) {
				err = errors.Join(err, os.Rename(made[1], made[0]))
			}
			return err
		}
	}
	return nil
}

func checkIndex(path string) error {
	info, err := os.Lstat(path)
	if err != nil {
		return nil //nolint:nilerr // there is nothing to lose, and writing will say what is wrong
	}
	top := make([]byte, 512)
	if info.Mode().IsRegular() {
		if file, err := os.Open(path); err == nil {
			defer file.Close()
			_, _ = io.ReadFull(file, top) // a short or unreadable file has no signature
		}
	}
	if !bytes.Contains(top, []byte(signature)) {
		return fmt.Errorf("will not replace %s: it is not from an earlier report", path)
	}
	return nil
}

func checkFolder(path string) error {
	if info, err := os.Lstat(path); err == nil && !info.IsDir() {
		return fmt.Errorf("will not replace %s: it is not from an earlier report", path)
	}
	contents, _ := os.ReadDir(path) // a missing folder is empty
	for _, item := range contents {
		if name := item.Name(); name != ".DS_Store" && (item.IsDir() || !slices.Contains(siteExtensions, filepath.Ext(name))) {
			return fmt.Errorf("will not replace %s: %s in it is not from an earlier report", path, name)
		}
	}
	return nil
}
