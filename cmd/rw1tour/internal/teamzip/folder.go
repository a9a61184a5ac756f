package teamzip

import (
	"fmt"
	"io/fs"
	"path"

	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/tournaments/admit"
)

// addAll adds every file in the folder and below it, but for litter.
func (c *contents) addAll() error {
	wanted := map[string]bool{".": true}
	return fs.WalkDir(c.folder, ".", func(name string, item fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return unreadableFolder(name, err)
		case !wanted[name] && item.IsDir():
			return fs.SkipDir
		case !wanted[name]:
			return nil
		case !item.IsDir():
			return c.add(name)
		}
		children, err := childrenWithoutLitter(c.folder, name)
		if err != nil {
			return unreadableFolder(name, err)
		}
		for _, child := range children {
			wanted[path.Join(name, child)] = true
		}
		return nil
	})
}

func unreadableFolder(name string, err error) error {
	return fmt.Errorf("cannot read the folder %q: %w", name, files.Cause(err))
}

// childrenWithoutLitter has package admit list a folder, so that what is left out is
// exactly what a contest would pass over. It asks about each name that is not litter.
func childrenWithoutLitter(fsys fs.FS, name string) ([]string, error) {
	folder, err := sub(fsys, name)
	if err != nil {
		return nil, err
	}
	var children []string
	_, err = admit.Entrants(folder, func(child string) bool {
		children = append(children, child)
		return true
	})
	return children, err
}

// sub differs from fs.Sub in allowing a name that is not UTF-8.
func sub(fsys fs.FS, folder string) (fs.FS, error) {
	if parent, ok := fsys.(fs.SubFS); ok {
		return parent.Sub(folder)
	}
	return fs.Sub(fsys, folder)
}
