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
	"strings"

	"github.com/rw1g/rw1/tournaments/internal/diskpath"
	"github.com/rw1g/rw1/tournaments/internal/lockfile"
)

// A site shares its folder with the organiser's own files, so nothing is replaced
// that does not look like the output of this package.

// signature is near the top of every index that this package writes.
const signature = `<meta name="generator" content="rw1tour">`

// lockName is that of the file by which one report at a time writes to a folder.
const lockName = ".rw1-report.lock"

// siteExtensions are those of the files in a site's folder.
var siteExtensions = []string{".html", ".css", ".js"}

// writeFolder puts what fill creates in place of a folder's site. While fill runs,
// the earlier site is whole, and no other report can change it.
func writeFolder(folder string, fill func(staging) error) error {
	// Joining cleans a path, which would lead elsewhere if ".." followed a link in it.
	resolved, err := diskpath.Resolve(folder)
	if err != nil {
		return cannotWrite(folder, err)
	}
	if err := cmp.Or(checkIndex(resolved), checkFolder(resolved)); err != nil {
		return fmt.Errorf("will not replace %s%c%w", strings.TrimSuffix(folder, string(filepath.Separator)), filepath.Separator, err)
	}
	_, statErr := os.Stat(resolved)
	err = lockAndReplace(resolved, fill)
	if err == nil {
		return nil
	}
	if isLeftover(err) {
		return fmt.Errorf("the site was written to %s, but %w", folder, err)
	}
	if errors.Is(statErr, fs.ErrNotExist) {
		os.Remove(resolved)
	}
	return cannotWrite(folder, err)
}

func cannotWrite(folder string, err error) error {
	return fmt.Errorf("cannot write the site to %s: %w", folder, diskpath.Cause(err))
}

func lockAndReplace(folder string, fill func(staging) error) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	unlock, err := lockfile.Lock(filepath.Join(folder, lockName))
	if errors.Is(err, lockfile.ErrHeld) {
		return errors.New("another report is writing there")
	}
	if err != nil {
		return err
	}
	defer unlock()
	if err := discardStagings(folder); err != nil && !isLeftover(err) {
		return err
	}
	s, err := newStaging(folder)
	if err == nil {
		err = fill(s)
	}
	if err == nil {
		err = s.replace()
	}
	return cmp.Or(err, discardStagings(folder))
}

// checkIndex and checkFolder begin their errors with the name that is in the way.
func checkIndex(site string) error {
	path := filepath.Join(site, indexName)
	info, err := os.Lstat(path)
	if err != nil {
		return nil //nolint:nilerr // there is nothing to lose, and writing will say what is wrong
	}
	var top []byte
	if info.Mode().IsRegular() {
		top, _ = readTop(path, 512) // an unreadable file has no signature
	}
	if !bytes.Contains(top, []byte(signature)) {
		return fmt.Errorf("%s: it is not from an earlier report", indexName)
	}
	return nil
}

func checkFolder(site string) error {
	path := filepath.Join(site, folderName)
	if info, err := os.Lstat(path); err == nil && !info.IsDir() {
		return fmt.Errorf("%s: it is not from an earlier report", folderName)
	}
	contents, _ := os.ReadDir(path) // a missing folder is empty
	for _, item := range contents {
		if name := item.Name(); name != ".DS_Store" && (item.IsDir() || !slices.Contains(siteExtensions, filepath.Ext(name))) {
			return fmt.Errorf("%s: %s in it is not from an earlier report", folderName, name)
		}
	}
	return nil
}

// readTop returns at most the first size bytes of a file.
func readTop(path string, size int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, size))
}
