package load

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots"
)

// Folder is a set of files that can name one another.
type Folder struct {
	FS fs.FS

	// Name stands before the files' names in messages.
	Name string

	// Trusted marks the user's own files, with FS rooted at the current folder. A
	// name may then be absolute or climb with "..", if FS allows that. One that is
	// not beside its list is looked for at the root, and then among the bundled files.
	Trusted bool
}

var bundle = &Folder{FS: robots.FS, Name: "(bundled)"}

// Bundle returns the folder of the bundled robots, teams and maps, for reading only.
func Bundle() *Folder { return bundle }

// File returns the file or subfolder of exactly this name, which need not exist.
func (f *Folder) File(name string) File { return File{f, name} }

// File is a file in a [Folder]. Files can be compared with ==.
type File struct {
	Folder *Folder
	Name   string // in Folder.FS
}

// String returns the file's name as messages give it.
func (f File) String() string {
	if f.Bundled() {
		return path.Join(f.Folder.Name, f.Name)
	}
	parts := strings.Split(filepath.Join(f.Folder.Name, f.Name), string(filepath.Separator))
	for i, part := range parts {
		parts[i] = asText(part)
	}
	return strings.Join(parts, string(filepath.Separator))
}

// asText reads a file name that an old archive left in a Russian code page.
func asText(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	var byContent lang.Encoding
	if text, err := lang.Decode([]byte(name), byContent); err == nil {
		return text
	}
	return strings.ToValidUTF8(name, "?")
}

// Bundled reports whether the file is built in.
func (f File) Bundled() bool { return f.Folder == bundle }

func (f File) parent() File { return File{f.Folder, path.Dir(f.Name)} }

func (f File) hasExtension(extension string) bool { return hasExtension(f.Name, extension) }

func hasExtension(name, extension string) bool { return strings.EqualFold(path.Ext(name), extension) }

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func (f File) stat() (fs.FileInfo, error) { return fs.Stat(f.Folder.FS, f.Name) }

func (f File) isRegular() bool {
	info, err := f.stat()
	return err == nil && info.Mode().IsRegular()
}

// sameAs also knows a file on disk by another name, such as that of a link.
func (f File) sameAs(other File) bool {
	if f == other {
		return true
	}
	info, err := f.stat()
	otherInfo, otherErr := other.stat()
	return err == nil && otherErr == nil && os.SameFile(info, otherInfo)
}

// includeFolder returns the folder that the file is in, as a root.
func (f File) includeFolder() (fs.FS, error) {
	// Unlike fs.Sub, this lets a trusted folder confine its own root, or one above it.
	if parent, ok := f.Folder.FS.(fs.SubFS); ok {
		return parent.Sub(path.Dir(f.Name))
	}
	return fs.Sub(f.Folder.FS, path.Dir(f.Name))
}
