// Package handin reads what one entrant sent into memory, within [Limits].
//
// A folder, a zip, one file and an upload all become the same thing, a [Files], so
// nothing after this package knows which it was. A zip inside any of them becomes a
// folder of the zip's name. Every file is counted by its stated size before it is
// opened, so a bomb is refused without being unpacked. Litter is neither read nor
// counted, and of a file too large to be a robot only the first bytes are read.
package handin

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/tournaments/admit/internal/guess"
	"github.com/rw1g/rw1/tournaments/internal/archive"
	"github.com/rw1g/rw1/tournaments/internal/diskpath"
	"github.com/rw1g/rw1/vm"
)

const (
	maxZipDepth = 3
	maxFolders  = 2000

	// maxCompiledSize is above what any robot is admitted with. A compiled file can
	// take ten times its size once loaded.
	maxCompiledSize = 4 << 20
)

// Limits bound a hand-in. A zip counts as a file, and so does each file in it.
type Limits struct{ Bytes, Files int }

// The errors of a hand-in that is over its [Limits].
var (
	ErrTooManyBytes = errors.New("too many bytes")
	ErrTooManyFiles = errors.New("too many files")
)

// ErrTooLarge is the [File.Err] of a file that no robot could be as large as.
var ErrTooLarge = fmt.Errorf("the file is too large for a robot, whose source has a limit of %d MiB", lang.MaxSourceSize>>20)

var (
	errNotPlain   = errors.New("it is a pipe or a device, and not a plain file")
	errFolderLink = errors.New("it is a link to a folder, which is not followed")
)

// Read reads the folder, zip or other file of a name in fsys. A file that cannot
// be read is no error here, but has its own.
func Read(fsys fs.FS, name string, limits Limits) (*Files, error) {
	r := reader{files: newFiles(), limits: limits}
	if info, err := fs.Stat(fsys, name); err != nil || !info.IsDir() {
		return r.files, r.plainFile(fsys, name, ".")
	}
	folder, err := sub(fsys, name)
	if err != nil {
		return nil, diskpath.Cause(err)
	}
	return r.files, r.folder(folder, ".")
}

// Upload is [Read] for files that are in memory already, by their names.
func Upload(uploaded map[string][]byte, limits Limits) (*Files, error) {
	r := reader{files: newFiles(), limits: limits}
	for _, given := range slices.Sorted(maps.Keys(uploaded)) {
		name, data := path.Clean("/" + given)[1:], uploaded[given]
		if guess.IsLitter(name) {
			continue
		}
		open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
		file := source{name: name, size: int64(len(data)), open: open, unpackTo: name}
		if len(uploaded) == 1 {
			file.unpackTo = "." // as Read does with one zip
		}
		if err := r.file(file); err != nil {
			return nil, err
		}
	}
	return r.files, nil
}

// reader's methods return only the errors that end the reading.
type reader struct {
	files   *Files
	limits  Limits
	folders int
}

// source is a file that has yet to be read.
type source struct {
	name string
	size int64
	open func() (io.ReadCloser, error)

	unpackTo string // the folder that gets its files, if it is a zip
	depth    int    // how many zips it is in
}

func (r *reader) folder(fsys fs.FS, folder string) error {
	r.folders++
	if r.folders > maxFolders {
		return fmt.Errorf("there are more than the limit of %d folders", maxFolders)
	}
	items, err := fs.ReadDir(fsys, folder)
	if err != nil {
		return fmt.Errorf("cannot read the folder %q: %w", folder, diskpath.Cause(err))
	}
	for _, item := range items {
		switch name := path.Join(folder, item.Name()); {
		case guess.IsLitter(name):
		case item.IsDir():
			err = r.folder(fsys, name)
		default:
			err = r.plainFile(fsys, name, name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// plainFile looks before it opens, since opening a pipe would wait for a writer.
func (r *reader) plainFile(fsys fs.FS, name, unpackTo string) error {
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
	case info.IsDir():
		err = errFolderLink
	case !info.Mode().IsRegular():
		err = errNotPlain
	default:
		open := func() (io.ReadCloser, error) { return fsys.Open(name) }
		return r.file(source{name: name, size: info.Size(), open: open, unpackTo: unpackTo})
	}
	return r.file(source{name: name, open: func() (io.ReadCloser, error) { return nil, err }})
}

func (r *reader) file(s source) error {
	switch {
	case r.files.Count >= r.limits.Files:
		return ErrTooManyFiles
	case s.size > int64(r.limits.Bytes-r.files.Bytes):
		return ErrTooManyBytes
	}
	r.files.Count++
	r.files.Bytes += int(s.size)

	data, isZip, err := s.read()
	if err != nil || !isZip {
		return r.files.add(&File{Name: s.name, Data: data, Err: diskpath.Cause(err)})
	}
	return r.zip(s, data)
}

func (r *reader) zip(s source, data []byte) error {
	packed, err := archive.Files(bytes.NewReader(data), int64(len(data)))
	switch {
	case errors.Is(err, archive.ErrTooManyFiles):
		return ErrTooManyFiles
	case s.depth == maxZipDepth:
		err = fmt.Errorf("zips are nested over the limit of %d deep", maxZipDepth)
	}
	packed = slices.DeleteFunc(packed, func(file archive.File) bool { return guess.IsLitter(file.Name) })
	if err != nil || len(packed) == 0 {
		return r.files.add(&File{Name: s.name, Err: err})
	}
	for _, file := range packed {
		name := path.Join(s.unpackTo, file.Name)
		if err := r.file(source{name: name, size: file.Size, open: file.Open, unpackTo: name, depth: s.depth + 1}); err != nil {
			return err
		}
	}
	return nil
}

// read returns all of a file that may be a zip, a robot or a list.
func (s source) read() (data []byte, isZip bool, err error) {
	file, err := s.open()
	if err != nil {
		return nil, false, err
	}
	defer file.Close()
	buffered := bufio.NewReader(file)
	start, err := buffered.Peek(len("PK\x03\x04"))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, false, err
	}
	isZip = guess.Extension(s.name) == ".zip" || archive.HasSignature(start) && !guess.IsDocument(s.name)
	if !isZip && (s.size > maxCompiledSize || s.size > lang.MaxSourceSize && !vm.IsCompiled(start)) {
		return nil, false, ErrTooLarge
	}
	// The extra byte makes a zip's reader reach the end, where it checks the data.
	whole := bytes.NewBuffer(make([]byte, 0, s.size+bytes.MinRead))
	if _, err := whole.ReadFrom(io.LimitReader(buffered, s.size+1)); err != nil {
		return nil, false, err
	}
	return whole.Bytes(), isZip, nil
}

// sub differs from fs.Sub in allowing a name that is not UTF-8.
func sub(fsys fs.FS, folder string) (fs.FS, error) {
	if parent, ok := fsys.(fs.SubFS); ok {
		return parent.Sub(folder)
	}
	return fs.Sub(fsys, folder)
}
