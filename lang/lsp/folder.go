package lsp

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/lang/sourcefs"
)

// folder is a robot's folder as one run of the compiler sees it: the disk, with
// unsaved texts laid over it. It remembers what it read and what it looked for.
type folder struct {
	path    string
	disk    fs.FS             // nil if the folder is on no disk
	unsaved map[string]string // by path
	saved   map[string][]byte // the files read from disk, by path
	stamps  map[string]stamp  // by name within the folder
}

// stamp changes when a file does. It is zero for a file that is not there.
type stamp struct {
	size, modified int64
	mode           fs.FileMode
}

func newFolder(path string, unsaved map[string]string) *folder {
	f := &folder{path: path, unsaved: unsaved, saved: map[string][]byte{}, stamps: map[string]stamp{}}
	if isOnDisk(path) {
		f.disk = sourcefs.Confine(path)
	}
	return f
}

func stampOf(info fs.FileInfo, err error) stamp {
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
}

// changed reports whether the compiler might find something else on disk now.
func (f *folder) changed() bool {
	for name, seen := range f.stamps {
		if stampOf(fs.Stat(f.disk, name)) != seen {
			return true
		}
	}
	return false
}

func (f *folder) pathOf(name string) string { return filepath.Join(f.path, filepath.FromSlash(name)) }

func (f *folder) statOnDisk(name string) (fs.FileInfo, error) {
	if f.disk == nil {
		return nil, fs.ErrNotExist
	}
	info, err := fs.Stat(f.disk, name)
	if _, seen := f.stamps[name]; !seen {
		f.stamps[name] = stampOf(info, err)
	}
	return info, err
}

// Stat also finds a file that is only in the editor, and the folders above it.
func (f *folder) Stat(name string) (fs.FileInfo, error) {
	info, err := f.statOnDisk(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return info, err
	}
	wanted := f.pathOf(name)
	if text, found := f.unsaved[wanted]; found {
		return unsavedInfo{name: path.Base(name), size: len(text)}, nil
	}
	for unsaved := range f.unsaved {
		if strings.HasPrefix(unsaved, wanted+string(filepath.Separator)) {
			return unsavedInfo{name: path.Base(name), mode: fs.ModeDir}, nil
		}
	}
	return nil, err
}

// ReadDir lists the files that are only in the editor too, so that a name in another letter case finds them.
func (f *folder) ReadDir(name string) ([]fs.DirEntry, error) {
	var entries []fs.DirEntry
	if _, err := f.statOnDisk(name); err == nil {
		entries, _ = fs.ReadDir(f.disk, name) // what is not listed is tried by its exact name
	}
	for unsaved := range f.unsaved {
		rest, inside := strings.CutPrefix(unsaved, f.pathOf(name)+string(filepath.Separator))
		child, _, _ := strings.Cut(rest, string(filepath.Separator))
		if !inside || slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == child }) {
			continue
		}
		if info, err := f.Stat(path.Join(name, child)); err == nil {
			entries = append(entries, fs.FileInfoToDirEntry(info))
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, nil
}

func (f *folder) Open(name string) (fs.File, error) {
	info, err := f.Stat(name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() && f.disk != nil {
		return f.disk.Open(name)
	}
	data, err := f.read(name)
	if err != nil {
		return nil, err
	}
	return memoryFile{bytes.NewReader(data), info}, nil
}

func (f *folder) read(name string) ([]byte, error) {
	if text, found := f.unsaved[f.pathOf(name)]; found {
		return []byte(text), nil
	}
	if _, err := f.statOnDisk(name); err != nil {
		return nil, err
	}
	file, err := f.disk.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, source.MaxFileSize+1))
	f.saved[f.pathOf(name)] = data
	return data, err
}

type memoryFile struct {
	*bytes.Reader
	info fs.FileInfo
}

func (f memoryFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (memoryFile) Close() error                 { return nil }

type unsavedInfo struct {
	name string
	size int
	mode fs.FileMode
}

func (i unsavedInfo) Name() string      { return i.name }
func (i unsavedInfo) Size() int64       { return int64(i.size) }
func (i unsavedInfo) Mode() fs.FileMode { return i.mode }
func (i unsavedInfo) IsDir() bool       { return i.mode.IsDir() }
func (unsavedInfo) ModTime() time.Time  { return time.Time{} }
func (unsavedInfo) Sys() any            { return nil }
