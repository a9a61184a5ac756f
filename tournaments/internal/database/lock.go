package database

import (
	"cmp"
	"errors"
	"io/fs"

	"github.com/rw1g/rw1/tournaments/internal/diskpath"
	"github.com/rw1g/rw1/tournaments/internal/lockfile"
)

// lockWriter keeps other writers out for as long as a database is open. SQLite's
// own lock cannot: it lapses at every commit, and on Unix whenever the process
// closes any descriptor of the file.
func lockWriter(path string) (unlock func(), _ error) {
	unlock, err := lockfile.Lock(path + "-lock")
	switch {
	case errors.Is(err, lockfile.ErrHeld):
		return nil, errBusy
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission):
		return nil, errCannotOpen
	}
	return unlock, diskpath.Cause(err)
}

// explainBusy corrects errBusy, which SQLite also reports on a disk that has no locks.
func explainBusy(path string, err error) error {
	if errors.Is(err, errBusy) {
		return cmp.Or(checkDiskLocks(path), err)
	}
	return err
}
