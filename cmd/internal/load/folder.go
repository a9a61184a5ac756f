package load

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/rw1g/rw1/robots"
)

// tree is somewhere that files come from. Unlike in a plain fs.FS, names on the
// disk may be absolute or climb with "..".
type tree interface {
	fs.StatFS
	// shown returns a name as messages give it.
	shown(name string) string
	// within returns a view of one folder that nothing leads out of.
	within(folder string) tree
}

// File is a file that was found.
type File struct {
	tree tree
	name string
}

// DiskFile returns the file at a path.
func DiskFile(path string) File { return File{disk{}, filepath.ToSlash(path)} }

// ConfinedFile returns the file of this name in a folder of strangers' files.
// Neither it nor anything that it names can lead outside that folder.
func ConfinedFile(folder, name string) File {
	return File{confined{root: folder, below: "."}, filepath.ToSlash(name)}
}

// BundledFile returns a file of package robots.
func BundledFile(name string) File { return File{bundle{"."}, name} }

// String returns the file's name as messages give it.
func (f File) String() string { return f.tree.shown(f.name) }

// Base returns the last element of the file's name.
func (f File) Base() string { return path.Base(f.name) }

// Beside returns the file of this name in the same folder.
func (f File) Beside(name string) File { return File{f.tree, path.Join(path.Dir(f.name), name)} }

// Exists reports whether there is such a file.
func (f File) Exists() bool {
	_, err := f.tree.Stat(f.name)
	return err == nil
}

// Bundled reports whether the file is built in.
func (f File) Bundled() bool {
	_, bundled := f.tree.(bundle)
	return bundled
}

func (f File) confined() bool {
	_, is := f.tree.(confined)
	return is
}

func (f File) folder() File { return File{f.tree, path.Dir(f.name)} }

// disk is the whole file system.
type disk struct{}

func (disk) Open(name string) (fs.File, error)     { return os.Open(filepath.FromSlash(name)) }
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.FromSlash(name)) }
func (disk) shown(name string) string              { return filepath.FromSlash(name) }
func (disk) within(folder string) tree             { return confined{root: filepath.FromSlash(folder), below: "."} }

// confined is a folder below a root. It is opened in two steps, so that a link
// on the way to it cannot leave the root either.
type confined struct{ root, below string }

var errNotPlain = errors.New("not a plain file")

func (c confined) Open(name string) (fs.File, error) {
	return inFolder(c, func(folder *os.Root) (fs.File, error) {
		// Opening a named pipe would wait for a writer for ever.
		if info, err := folder.Stat(name); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			return nil, &fs.PathError{Op: "open", Path: name, Err: errNotPlain}
		}
		return folder.Open(name)
	})
}

func (c confined) Stat(name string) (fs.FileInfo, error) {
	return inFolder(c, func(folder *os.Root) (fs.FileInfo, error) { return folder.Stat(name) })
}

func inFolder[Result any](c confined, use func(*os.Root) (Result, error)) (none Result, _ error) {
	root, err := os.OpenRoot(c.root)
	if err != nil {
		return none, err
	}
	defer root.Close()
	folder, err := root.OpenRoot(c.below)
	if err != nil {
		return none, err
	}
	defer folder.Close()
	return use(folder)
}

func (c confined) shown(name string) string  { return filepath.Join(c.root, c.below, name) }
func (c confined) within(folder string) tree { return confined{c.root, path.Join(c.below, folder)} }

// bundle is a folder of the built-in files.
type bundle struct{ below string }

func (b bundle) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, fs.ErrNotExist
	}
	return robots.FS.Open(path.Join(b.below, name))
}

func (b bundle) Stat(name string) (fs.FileInfo, error) {
	// Hiding this method makes fs.Stat go through Open.
	return fs.Stat(struct{ fs.FS }{b}, name)
}

func (b bundle) shown(name string) string  { return path.Join("(bundled)", b.below, name) }
func (b bundle) within(folder string) tree { return bundle{path.Join(b.below, folder)} }
