package expand

import (
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rw1g/rw1/lang/internal/decode"
	"github.com/rw1g/rw1/lang/internal/source"
)

// StandardName is the name of the built-in include.
const StandardName = "rw1_std.rwi"

//go:embed rw1_std.rwi
var standardText string

// Folder finds and reads the files of one robot, each of them once.
type Folder struct {
	// Files holds the main file and the includes read so far.
	Files []*source.File

	fsys     fs.FS
	encoding decode.Encoding
	size     int
	listings map[string]map[string][]string // folder, lower-case name, names
}

// NewFolder returns the folder of a robot. A nil fsys holds no files.
func NewFolder(main *source.File, fsys fs.FS, encoding decode.Encoding) *Folder {
	return &Folder{
		Files: []*source.File{main}, fsys: fsys, encoding: encoding,
		size: len(main.Text), listings: map[string]map[string][]string{},
	}
}

var (
	errOutside  = errors.New("an include must be in the robot's folder or below it")
	errNotFound = errors.New("there is no such file in the robot's folder")
)

// open returns the file that an include line names. It looks beside the file
// that holds the line, and then in the robot's folder.
func (f *Folder) open(written string, from *source.File) (*source.File, error) {
	name := strings.ReplaceAll(written, `\`, "/")
	switch {
	case name == "":
		return nil, errors.New("the + needs the name of a file")
	case len(name) > maxNameLength:
		return nil, fmt.Errorf("the name is over the limit of %d bytes", maxNameLength)
	case strings.EqualFold(name, StandardName):
		return f.standard(), nil
	case path.IsAbs(name) || strings.Contains(name, ":"):
		return nil, errOutside
	}
	beside := path.Join(path.Dir(from.Name), name)
	if !fs.ValidPath(beside) {
		return nil, errOutside
	}
	for _, candidate := range [...]string{beside, path.Clean(name)} {
		if found, err := f.find(candidate); !errors.Is(err, errNotFound) {
			if err != nil {
				return nil, err
			}
			return f.read(found)
		}
	}
	return nil, errNotFound
}

func (f *Folder) standard() *source.File {
	for _, file := range f.Files {
		if file.BuiltIn {
			return file
		}
	}
	return f.add(&source.File{Path: StandardName, Name: StandardName, Text: standardText, BuiltIn: true})
}

// find returns a name in the letter case that it has on disk, since DOS and
// Windows never made an author care.
func (f *Folder) find(name string) (string, error) {
	if f.fsys == nil {
		return "", errNotFound
	}
	found := "."
	for part := range strings.SplitSeq(name, "/") {
		names := f.listing(found)[strings.ToLower(part)]
		switch {
		case len(names) == 0:
			return "", errNotFound
		case len(names) == 1:
			part = names[0]
		case !slices.Contains(names, part):
			return "", fmt.Errorf("it could be %s or %s, which differ only in letter case", names[0], names[1])
		}
		found = path.Join(found, part)
	}
	return found, nil
}

func (f *Folder) listing(folder string) map[string][]string {
	names, known := f.listings[folder]
	if known {
		return names
	}
	names = map[string][]string{}
	f.listings[folder] = names
	// Opening a pipe would wait for ever, so look before opening.
	if info, err := fs.Stat(f.fsys, folder); err == nil && info.IsDir() {
		entries, _ := fs.ReadDir(f.fsys, folder) // what cannot be listed is not found
		for _, entry := range entries {
			key := strings.ToLower(entry.Name())
			names[key] = append(names[key], entry.Name())
		}
	}
	return names
}

func (f *Folder) read(name string) (*source.File, error) {
	for _, file := range f.Files {
		if file.Name == name {
			return file, nil
		}
	}
	if len(f.Files) >= maxFiles {
		return nil, fmt.Errorf("the robot is over the limit of %d files", maxFiles)
	}
	data, err := f.bytesOf(name)
	if err != nil {
		return nil, err
	}
	file := &source.File{Name: name, Path: filepath.Join(filepath.Dir(f.Files[0].Path), filepath.FromSlash(name))}
	if err := file.Load(data, f.encoding); err != nil {
		return nil, err
	}
	if f.size += len(file.Text); f.size > maxTotalSize {
		return nil, errTooMuchText()
	}
	return f.add(file), nil
}

func errTooMuchText() error {
	return fmt.Errorf("the robot and its includes are over the limit of %d MiB", maxTotalSize>>20)
}

func (f *Folder) bytesOf(name string) ([]byte, error) {
	info, err := fs.Stat(f.fsys, name)
	if err != nil {
		return nil, withoutPath(err)
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := f.fsys.Open(name)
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
