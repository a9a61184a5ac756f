// Package files is the programs' access to the disk. It remembers what a run has
// read, and writes outputs whole or not at all, never over an input or over a
// file of another kind.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Inputs remembers the files that a run has read. The zero Inputs is ready.
type Inputs struct{ read []fs.FileInfo }

// Note records an open file as an input.
func (in *Inputs) Note(file fs.File) {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		in.read = append(in.read, info)
	}
}

// ReadFile reads the file at a path; see [Inputs.Read].
func (in *Inputs) ReadFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, Cause(err))
	}
	defer file.Close()
	return in.Read(file, path, limit)
}

// Read reads an open file to its end and notes it. It stops with an error just
// past limit bytes, a whole number of MiB, so endless input is refused too.
func (in *Inputs) Read(file fs.File, name string, limit int) ([]byte, error) {
	in.Note(file)
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(file, int64(limit)+1)); err != nil {
		return nil, fmt.Errorf("%s: %w", name, Cause(err))
	}
	if data.Len() > limit {
		return nil, &TooLargeError{Name: name, Limit: limit}
	}
	return data.Bytes(), nil
}

// TooLargeError says that a file is over its limit.
type TooLargeError struct {
	Name  string
	Limit int
}

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("%s: the file is over the limit of %d MiB", e.Name, e.Limit>>20)
}

// Cause strips from an error the operation and path that package os adds, for
// messages that name the file as the user did.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
