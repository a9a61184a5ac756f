package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rw1g/rw1/lang/sourcefs"
	"github.com/rw1g/rw1/robots/load"
)

// Working returns the user's own files: the whole disk, as seen from the current folder.
func (d *Disk) Working() *load.Folder {
	if d.working == nil {
		d.working = &load.Folder{FS: notingFS{wholeDisk{}, "", d}, Trusted: true}
	}
	return d.working
}

// Confined returns a folder of strangers' files, which nothing in it can lead out of.
// The path is not cleaned, since ".." after a link is for the system to resolve.
func (d *Disk) Confined(path string) *load.Folder {
	if d.confined == nil {
		d.confined = map[string]*load.Folder{}
	}
	if d.confined[path] == nil {
		d.confined[path] = &load.Folder{FS: notingFS{sourcefs.Confine(path), path, d}, Name: path}
	}
	return d.confined[path]
}

// Path returns where a file of one of a Disk's folders is.
func Path(file load.File) string { return filepath.Join(file.Folder.Name, file.Name) }

// wholeDisk differs from a plain fs.FS in that names may be absolute or climb with "..".
type wholeDisk struct{}

func (wholeDisk) Open(name string) (fs.File, error)     { return os.Open(filepath.FromSlash(name)) }
func (wholeDisk) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.FromSlash(name)) }

// Sub gives a robot its includes, which even the user's own robot takes only from its folder.
func (wholeDisk) Sub(folder string) (fs.FS, error) {
	return sourcefs.Confine(filepath.FromSlash(folder)), nil
}

// notingFS notes each file that is opened as an input.
type notingFS struct {
	files fs.FS  // must be an fs.SubFS
	root  string // where files is on the disk
	disk  *Disk
}

func (n notingFS) visit(name string) {
	if n.disk.Visit != nil {
		n.disk.Visit(filepath.Join(n.root, name))
	}
}

func (n notingFS) Open(name string) (fs.File, error) {
	n.visit(name)
	if n.disk.Rereading && n.isStream(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errStream}
	}
	file, err := n.files.Open(name)
	if err == nil {
		n.disk.note(file)
	}
	return file, err
}

var errStream = errors.New("a pipe or a device cannot be read again; put its text in a file to recompile")

func (n notingFS) isStream(name string) bool {
	info, err := fs.Stat(n.files, name)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

func (n notingFS) Stat(name string) (fs.FileInfo, error) {
	n.visit(name)
	return fs.Stat(n.files, name)
}

func (n notingFS) Sub(folder string) (fs.FS, error) {
	// fs.Sub would refuse a folder that is absolute, or whose name is not UTF-8.
	sub, err := n.files.(fs.SubFS).Sub(folder)
	return notingFS{sub, filepath.Join(n.root, folder), n.disk}, err
}
