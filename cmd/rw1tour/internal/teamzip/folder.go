package teamzip

import (
	"fmt"
	"io/fs"

	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/tournaments/admit"
)

// addAll adds every file in the folder and below it, but for litter.
func (c *contents) addAll() error {
	return fs.WalkDir(c.folder, ".", func(name string, item fs.DirEntry, err error) error {
		switch isLitter := name != "." && admit.IsLitter(name); {
		case err != nil:
			return fmt.Errorf("cannot read the folder %q: %w", name, files.Cause(err))
		case isLitter && item.IsDir():
			return fs.SkipDir
		case isLitter || item.IsDir():
			return nil
		}
		return c.add(name)
	})
}

// sub differs from fs.Sub in allowing a name that is not UTF-8.
func sub(fsys fs.FS, folder string) (fs.FS, error) {
	if parent, ok := fsys.(fs.SubFS); ok {
		return parent.Sub(folder)
	}
	return fs.Sub(fsys, folder)
}
