package handin

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// maxOpened bounds the time that lists and includes can cost by naming large files
// again and again.
const maxOpened = 8 << 20

var errOpenedTooMuch = fmt.Errorf("the lists and robots read more than the limit of %d MiB in all", maxOpened>>20)

// File is a file of a hand-in.
type File struct {
	Name string // relative, with forward slashes; it may be in a code page
	Data []byte
	Err  error // why there is no Data
}

// Files is a hand-in in memory. It is not safe for concurrent use.
type Files struct {
	All []*File

	// Bytes and Count are what counted against the [Limits].
	Bytes, Count int

	nodes       map[string]*node
	opened      []*File
	openedBytes int
}

func newFiles() *Files { return &Files{nodes: map[string]*node{".": {name: "."}}} }

func (f *Files) add(file *File) error {
	f.All = append(f.All, file)
	return f.insert(file.Name, file)
}

// insert puts a file, or a folder if that is nil, into the tree.
func (f *Files) insert(name string, file *File) error {
	if existing := f.nodes[name]; existing != nil {
		if file != nil || !existing.IsDir() {
			return fmt.Errorf("two different things are named %q", name)
		}
		return nil
	}
	if err := f.insert(path.Dir(name), nil); err != nil {
		return err
	}
	f.nodes[name] = &node{name: path.Base(name), file: file}
	parent := f.nodes[path.Dir(name)]
	parent.children = append(parent.children, fs.FileInfoToDirEntry(f.nodes[name]))
	return nil
}

// Alias gives a file a second name in its folder, unless that name is taken in
// any letter case.
func (f *Files) Alias(file *File, name string) {
	siblings := f.nodes[path.Dir(name)].children
	if !slices.ContainsFunc(siblings, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), path.Base(name)) }) {
		_ = f.insert(name, file) // the folder exists, and the name is free
	}
}

// Named returns the file that has a name or alias, or nil.
func (f *Files) Named(name string) *File {
	if n := f.nodes[name]; n != nil {
		return n.file
	}
	return nil
}

// TakeOpened returns the files that were opened since it was last called.
func (f *Files) TakeOpened() []*File {
	opened := f.opened
	f.opened = nil
	return opened
}

// FS returns the files as a file system, in which only files can be opened, and
// folders are listed with [fs.ReadDir]. It allows names that are not UTF-8.
func (f *Files) FS() fs.FS { return view{f, "."} }

// view is one folder of a hand-in, as a file system.
type view struct {
	files *Files
	root  string
}

func (v view) find(name string) (*node, error) {
	n := v.files.nodes[path.Join(v.root, name)]
	if n == nil || !fs.ValidPath(strings.ToValidUTF8(name, "?")) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return n, nil
}

func (v view) Sub(folder string) (fs.FS, error) {
	_, err := v.find(folder)
	return view{v.files, path.Join(v.root, folder)}, err
}

func (v view) Stat(name string) (fs.FileInfo, error) {
	n, err := v.find(name)
	if err != nil {
		return nil, err
	}
	return n, nil
}

func (v view) ReadDir(name string) ([]fs.DirEntry, error) {
	n, err := v.find(name)
	if err != nil {
		return nil, err
	}
	return slices.SortedFunc(slices.Values(n.children), func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) }), nil
}

func (v view) Open(name string) (fs.File, error) {
	n, err := v.find(name)
	if err != nil {
		return nil, err
	}
	if err := v.files.noteOpened(n); err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return openFile{bytes.NewReader(n.file.Data), n}, nil
}

// noteOpened returns why a node cannot be opened, if it cannot.
func (f *Files) noteOpened(n *node) error {
	if n.IsDir() {
		return fs.ErrInvalid
	}
	if f.openedBytes > maxOpened {
		return errOpenedTooMuch
	}
	f.opened = append(f.opened, n.file)
	f.openedBytes += len(n.file.Data)
	return n.file.Err
}

type openFile struct {
	*bytes.Reader
	node *node
}

func (o openFile) Stat() (fs.FileInfo, error) { return o.node, nil }
func (openFile) Close() error                 { return nil }

// node is a file or a folder, and its own [fs.FileInfo].
type node struct {
	name     string
	file     *File // nil for a folder
	children []fs.DirEntry
}

func (n *node) Name() string     { return n.name }
func (n *node) IsDir() bool      { return n.file == nil }
func (*node) ModTime() time.Time { return time.Time{} }
func (*node) Sys() any           { return nil }

func (n *node) Size() int64 {
	if n.IsDir() {
		return 0
	}
	return int64(len(n.file.Data))
}

func (n *node) Mode() fs.FileMode {
	if n.IsDir() {
		return fs.ModeDir | 0o555
	}
	return 0o444
}
