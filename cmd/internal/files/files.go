// Package files is the programs' access to the disk. It remembers what a run has
// read, and writes outputs whole or not at all, never over an input or over a
// file of another kind.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"github.com/rw1g/rw1/robots/load"
)

// Disk reads and writes files for one run of a program. The zero Disk is ready.
type Disk struct {
	// Visit, unless nil, is given each path in the Disk's folders before it is looked at, whether
	// or not anything is there. It may be called from several goroutines.
	Visit func(path string)

	// Rereading makes the Disk's folders refuse a pipe or a device. An earlier reading has
	// used up what it held, and another might wait for ever.
	Rereading bool

	mutex sync.Mutex // guards read, since robots are loaded on several cores
	read  []fs.FileInfo

	// Each folder is made once, so that a file found twice compares equal.
	working  *load.Folder
	confined map[string]*load.Folder
}

// note records an open file as an input.
func (d *Disk) note(file fs.File) {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		d.read = append(d.read, info)
	}
}

// ReadFile reads the file at a path; see [Disk.Read].
func (d *Disk) ReadFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, Cause(err))
	}
	defer file.Close()
	return d.Read(file, path, limit)
}

// Read reads an open file to its end. It stops with an error just past limit
// bytes, a whole number of MiB, so endless input is refused too.
func (d *Disk) Read(file fs.File, name string, limit int) ([]byte, error) {
	d.note(file)
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, Cause(err))
	}
	if len(data) > limit {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", name, limit>>20)
	}
	return data, nil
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
