package expand

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rw1g/rw1/lang/internal/decode"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/lang/sourcefs"
)

// Folder finds and reads the files of one robot, each of them once.
type Folder struct {
	// Files holds the main file and the includes read so far.
	Files []*source.File

	// Requests holds what has been asked of the folder so far, each the first time.
	Requests []Request

	answers  map[Request]answer
	finder   sourcefs.Finder
	byName   map[string]*source.File // by the name that the finder gives
	encoding decode.Encoding
	size     int
}

// Request is what an include line asks for.
type Request struct {
	Written string
	From    int // the Index of the file that holds the line
}

type answer struct {
	file *source.File
	err  error
}

// NewFolder returns the folder of a robot. A nil fsys holds no files.
func NewFolder(main *source.File, fsys fs.FS, encoding decode.Encoding) *Folder {
	return &Folder{
		Files: []*source.File{main}, finder: sourcefs.Finder{FS: fsys}, byName: map[string]*source.File{main.Name: main},
		answers: map[Request]answer{}, encoding: encoding, size: len(main.Text),
	}
}

// Detach returns a copy that has the files read so far, and finds no others. Several
// goroutines may detach copies of such a copy, and compile them.
func (f *Folder) Detach() *Folder {
	for _, file := range f.Files {
		file.Line(1) // builds the index of lines, which is then only read
	}
	return &Folder{Files: slices.Clone(f.Files), answers: maps.Clone(f.answers)}
}

var (
	errOutside  = errors.New("an include must be in the robot's folder or below it")
	errNotFound = errors.New("there is no such file in the robot's folder")

	errAddedExtension = errors.New("it was saved with .txt after its name; rename it without that")
)

// Open returns the file that an include line names.
func (f *Folder) Open(request Request) (*source.File, error) {
	a, asked := f.answers[request]
	if !asked {
		a.file, a.err = f.find(request.Written, f.Files[request.From])
		f.answers[request] = a
		f.Requests = append(f.Requests, request)
	}
	return a.file, a.err
}

// find looks beside the file that holds the line, and then in the robot's folder. The
// library of moves comes last, since a robot from before it was built in may have a
// file of that name.
func (f *Folder) find(written string, from *source.File) (*source.File, error) {
	name := strings.ReplaceAll(written, `\`, "/")
	switch {
	case name == "":
		return nil, errors.New("the + needs the name of a file")
	case len(name) > maxNameLength:
		return nil, fmt.Errorf("the name is over the limit of %d bytes", maxNameLength)
	case strings.EqualFold(name, StandardName):
		return f.builtIn(StandardName, standardText), nil
	case path.IsAbs(name) || strings.Contains(name, ":"):
		return nil, errOutside
	}
	beside := path.Join(path.Dir(from.Name), name)
	if !fs.ValidPath(beside) {
		return nil, errOutside
	}
	notFound := errNotFound
	for _, candidate := range [...]string{beside, path.Clean(name)} {
		if f.finder.FS == nil || !fs.ValidPath(candidate) {
			continue
		}
		found, err := f.finder.Find(candidate)
		if err == nil {
			return f.read(found, candidate)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return nil, withoutPath(err)
		}
		if _, err := f.finder.Find(candidate + ".txt"); err == nil {
			notFound = errAddedExtension
		}
	}
	if strings.EqualFold(name, MovesName) && errors.Is(notFound, errNotFound) {
		return f.builtIn(MovesName, movesText), nil
	}
	return nil, notFound
}

// read takes a file's name as it is on disk, and as the author wrote it.
func (f *Folder) read(found, written string) (*source.File, error) {
	if file := f.byName[found]; file != nil {
		return file, nil
	}
	if len(f.Files) >= maxFiles {
		return nil, fmt.Errorf("the robot is over the limit of %d files", maxFiles)
	}
	data, err := f.bytesOf(found)
	if err != nil {
		return nil, err
	}
	name := found
	if !utf8.ValidString(found) {
		name = written
	}
	file := &source.File{Name: name, Path: filepath.Join(filepath.Dir(f.Files[0].Path), filepath.FromSlash(name))}
	if err := file.Load(data, f.encoding); err != nil {
		return nil, err
	}
	f.size += len(file.Text)
	if f.size > maxTotalSize {
		return nil, errTooMuchText()
	}
	f.byName[found] = file
	return f.add(file), nil
}

func errTooMuchText() error {
	return fmt.Errorf("the robot and its includes are over the limit of %d MiB", maxTotalSize>>20)
}

func (f *Folder) bytesOf(name string) ([]byte, error) {
	info, err := fs.Stat(f.finder.FS, name)
	if err != nil {
		return nil, withoutPath(err)
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := f.finder.FS.Open(name)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, source.MaxFileSize+1))
}

func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

func (f *Folder) add(file *source.File) *source.File {
	file.Index = len(f.Files)
	f.Files = append(f.Files, file)
	return file
}
