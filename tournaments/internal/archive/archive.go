// Package archive reads a stranger's zip, with errors that its sender can act on.
//
// Package zip does the parsing, and never lets a file unpack to more than its
// stated size. A caller can therefore judge a file by [File.Size] before opening
// it. This package bounds the two costs that those sizes do not show: the central
// directory, which package zip would load whatever its length, and compressed data
// that several files share, which would be inflated once for each.
//
// Nothing is written to disk, so a name that is absolute or climbs with ".." can do
// no harm, and is read as if it began at the zip's root.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
)

const (
	maxDirectorySize = 4 << 20 // some 40,000 files
	maxNameSize      = 1024
)

// ErrTooManyFiles says that a zip's directory is too long to be worth loading.
var ErrTooManyFiles = errors.New("the zip lists too many files")

var (
	errCut       = errors.New("the zip is cut short or damaged; send it again")
	errNotZip    = errors.New("this is not a zip, though it is named like one")
	errOverlap   = errors.New("the zip is damaged: its files overlap, or are larger than the zip itself")
	errDamaged   = errors.New("its data in the zip is damaged, or is not of the stated size")
	errEncrypted = errors.New("it is encrypted; make the zip again without a password")
	errLink      = errors.New("it is a link, and links in a zip are not followed")
)

// HasSignature reports whether data begins as a zip does.
func HasSignature(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// File is a file in a zip.
type File struct {
	// Name is clean and relative, with forward slashes. It keeps the zip's bytes,
	// which may be in a code page.
	Name string
	Size int64 // unpacked

	entry *zip.File
}

// Files returns the files of a zip, without its folders. No two have one name.
func Files(data io.ReaderAt, size int64) ([]File, error) {
	entries, err := readDirectory(data, size)
	if err != nil {
		return nil, err
	}
	var files []File
	byName := map[string]*zip.File{}
	unclaimed := uint64(size)
	inCodePage := slices.ContainsFunc(entries, hasCodePageName)
	for _, entry := range entries {
		if entry.CompressedSize64 > unclaimed {
			return nil, errOverlap
		}
		unclaimed -= entry.CompressedSize64

		slashed := strings.ReplaceAll(entry.Name, `\`, "/")
		name := path.Clean("/" + slashed)[1:]
		if inCodePage && entry.NonUTF8 {
			name = withoutFalseUTF8(name)
		}
		switch first := byName[name]; {
		case len(name) > maxNameSize:
			return nil, fmt.Errorf("a name in the zip is over the limit of %d bytes", maxNameSize)
		case name == "" || strings.HasSuffix(slashed, "/") || entry.Mode().IsDir():
		case first == nil:
			byName[name] = entry
			files = append(files, File{Name: name, Size: int64(min(entry.UncompressedSize64, math.MaxInt64)), entry: entry})
		case first.CRC32 != entry.CRC32 || first.UncompressedSize64 != entry.UncompressedSize64:
			return nil, fmt.Errorf("the zip holds two different files named %q", name)
		}
	}
	return files, nil
}

func readDirectory(data io.ReaderAt, size int64) ([]*zip.File, error) {
	limited := &limitedReaderAt{data: data, left: maxDirectorySize}
	reader, err := zip.NewReader(limited, size)
	switch {
	case err == nil || errors.Is(err, zip.ErrInsecurePath):
		limited.left = math.MaxInt64 // the files are read through it too
		return reader.File, nil
	case errors.Is(err, ErrTooManyFiles):
		return nil, ErrTooManyFiles
	}
	start := make([]byte, len("PK"))
	if _, err := data.ReadAt(start, 0); err != nil || string(start) == "PK" {
		return nil, errCut
	}
	return nil, errNotZip
}

// limitedReaderAt fails once it has been asked for a number of bytes.
type limitedReaderAt struct {
	data io.ReaderAt
	left int64
}

func (l *limitedReaderAt) ReadAt(buffer []byte, offset int64) (int, error) {
	l.left -= int64(len(buffer))
	if l.left < 0 {
		return 0, ErrTooManyFiles
	}
	return l.data.ReadAt(buffer, offset)
}

// Open returns the file's contents, whose checksum is verified at their end.
func (f File) Open() (io.ReadCloser, error) {
	const encryptedFlag = 1
	switch {
	case f.entry.Flags&encryptedFlag != 0:
		return nil, errEncrypted
	case f.entry.Mode()&fs.ModeSymlink != 0:
		return nil, errLink
	case f.entry.Method != zip.Store && f.entry.Method != zip.Deflate:
		return nil, fmt.Errorf("it is compressed by method %d; make the zip again with the usual method, Deflate", f.entry.Method)
	}
	opened, err := f.entry.Open()
	if err != nil {
		return nil, errDamaged
	}
	return contents{opened}, nil
}

// contents gives one plain error for the many of packages zip and flate.
type contents struct{ io.ReadCloser }

func (c contents) Read(buffer []byte) (int, error) {
	n, err := c.ReadCloser.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		return n, errDamaged
	}
	return n, err
}
