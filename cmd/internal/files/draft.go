package files

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// isStream reports whether a file must be written in place. A rename would put a
// plain file in the place of a device or pipe, or unlink the file that standard
// output goes to.
func isStream(file fs.FileInfo) bool {
	return !file.Mode().IsRegular() && !file.IsDir() || isStandardOutput(file)
}

func isStandardOutput(file fs.FileInfo) bool {
	stdout, err := os.Stdout.Stat()
	return err == nil && os.SameFile(file, stdout)
}

// draft is an output that is ready to be put in place.
type draft struct {
	Output
	target    string // the path with its links followed
	temporary string // holds the data; empty for a stream
}

func newDraft(output Output) (draft, error) {
	d := draft{Output: output, target: output.Path}
	existing, statErr := os.Stat(output.Path)
	switch {
	case statErr != nil:
	case existing.IsDir():
		return draft{}, errors.New("it is a folder")
	case isStream(existing):
		return d, nil
	}
	if target, err := filepath.EvalSymlinks(output.Path); err == nil {
		d.target = target
	}
	folder, _ := filepath.Split(d.target)
	file, err := createTemporary(folder)
	if err != nil {
		return draft{}, err
	}
	d.temporary = file.Name()
	if statErr == nil {
		_ = file.Chmod(existing.Mode().Perm()) // some file systems have no permissions to keep
	}
	_, err = file.Write(output.Data)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		d.discard()
		return draft{}, err
	}
	return d, nil
}

func (d draft) isStream() bool { return d.temporary == "" }

func (d draft) commit() error {
	if !d.isStream() {
		return os.Rename(d.temporary, d.target)
	}
	if existing, err := os.Stat(d.target); err == nil && isStandardOutput(existing) {
		_, err := os.Stdout.Write(d.Data)
		return err
	}
	file, err := os.OpenFile(d.target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(d.Data)
	return cmp.Or(err, file.Close())
}

func (d draft) discard() {
	if !d.isStream() {
		os.Remove(d.temporary)
	}
}

// createTemporary is os.CreateTemp with the permissions of an ordinary new file.
// The folder is empty or ends with a separator.
func createTemporary(folder string) (*os.File, error) {
	for {
		name := fmt.Sprintf("%s.rw1-%08x.tmp", folder, rand.Uint32())
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}
