package report

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rw1g/rw1/tournaments/internal/diskpath"
)

// A site is written into a hidden staging folder beside the old one, and three
// renames then put it in place:
//
//  1. the old site's folder goes into the staging folder, as "old";
//  2. the new site's folder comes out;
//  3. the new index comes out, over the old one.
//
// So a staging folder that has both "old" and an index belongs to a report that
// stopped between the renames. Discarding it first undoes them. A report discards
// its own staging folder and those of killed reports in this one way.

const (
	stagingPattern = ".rw1-*.tmp"
	oldName        = "old"
)

// staging is a folder in which a site is built, inside the folder that it is for.
type staging struct{ folder, site string }

func newStaging(site string) (staging, error) {
	folder, err := os.MkdirTemp(site, stagingPattern)
	if err != nil {
		return staging{}, err
	}
	s := staging{folder, site}
	return s, os.Mkdir(s.staged(folderName), 0o777)
}

func (s staging) staged(path string) string    { return filepath.Join(s.folder, filepath.FromSlash(path)) }
func (s staging) published(path string) string { return filepath.Join(s.site, path) }

// create makes the file at a path of the site, unless ctx ends first.
func (s staging) create(ctx context.Context, path string, render renderFunc) error {
	file, err := os.Create(s.staged(path))
	if err != nil {
		return err
	}
	err = render.buffered(contextWriter{ctx, file})
	return cmp.Or(err, file.Close())
}

// createHashed makes a file in the site's folder that is named by its content. It
// renders the file only once, under a provisional name.
func (s staging) createHashed(ctx context.Context, pattern string, render renderFunc) (name string, _ error) {
	const provisional = "unnamed"
	err := s.create(ctx, provisional, func(w io.Writer) (err error) {
		name, err = renderHashed(w, pattern, render)
		return err
	})
	if err != nil {
		return "", err
	}
	return name, os.Rename(s.staged(provisional), s.staged(inFolder(name)))
}

// contextWriter fails once its context has ended, as one file can take long to render.
type contextWriter struct {
	ctx context.Context
	w   io.Writer
}

func (c contextWriter) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(data)
}

func (s staging) replace() error {
	if err := renameIfPresent(s.published(folderName), s.staged(oldName)); err != nil {
		return err
	}
	if err := os.Rename(s.staged(folderName), s.published(folderName)); err != nil {
		return err
	}
	return os.Rename(s.staged(indexName), s.published(indexName))
}

// leftoverError says that a staging folder could not be removed. The site is whole
// all the same, but the folder may hold the code of an earlier one.
type leftoverError struct {
	name  string
	cause error
}

func (e *leftoverError) Error() string {
	return fmt.Sprintf("its folder %s could not be removed (%v); delete that before you upload the site", e.name, diskpath.Cause(e.cause))
}

func isLeftover(err error) bool {
	_, is := errors.AsType[*leftoverError](err)
	return is
}

// discardStagings removes every staging folder from a locked site.
func discardStagings(site string) (leftover error) {
	contents, err := os.ReadDir(site)
	if err != nil {
		return err
	}
	for _, item := range contents {
		// Files with such names are the drafts of other commands.
		if matches, _ := filepath.Match(stagingPattern, item.Name()); !matches || !item.IsDir() {
			continue
		}
		s := staging{filepath.Join(site, item.Name()), site}
		if err := s.undoRenames(); err != nil {
			return err
		}
		if err := removeAll(s.folder); err != nil {
			leftover = &leftoverError{item.Name(), err}
		}
	}
	return leftover
}

// removeAll is a variable because no test that runs as root could make it fail.
var removeAll = os.RemoveAll

func (s staging) undoRenames() error {
	if !s.stoppedBetweenRenames() {
		return nil
	}
	if err := renameIfPresent(s.published(folderName), s.staged("new")); err != nil {
		return err
	}
	return os.Rename(s.staged(oldName), s.published(folderName))
}

func (s staging) stoppedBetweenRenames() bool {
	_, oldErr := os.Lstat(s.staged(oldName))
	staged, stagedErr := os.Lstat(s.staged(indexName))
	if oldErr != nil || stagedErr != nil {
		return false
	}
	if _, err := os.Lstat(s.published(folderName)); err != nil {
		return true
	}
	// The first release left its staging folders, so it may have written a site since.
	published, err := os.Lstat(s.published(indexName))
	return err != nil || !published.ModTime().After(staged.ModTime())
}

func renameIfPresent(from, to string) error {
	if err := os.Rename(from, to); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
