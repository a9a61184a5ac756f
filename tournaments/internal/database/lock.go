package database

import (
	"cmp"
	"errors"
	"os"
)

// writerLock keeps other writers out for as long as a database is open. SQLite's
// own lock cannot: it lapses at every commit, and on Unix whenever the process
// closes any descriptor of the file.
//
// It is a transaction on an empty database beside the real one, so it works on every
// system and disk on which SQLite does, and ends with the process.
type writerLock struct {
	path string
	db   *DB
}

func lockWriter(databasePath string) (*writerLock, error) {
	path := databasePath + "-lock"
	// The last holder removes the file, perhaps after it was opened here. So the
	// lock counts only if the path led to the same file before and after.
	const attempts = 10
	for range attempts {
		before, beforeErr := os.Stat(path)
		if beforeErr == nil && (before.Size() > 0 || !before.Mode().IsRegular()) {
			return nil, errors.New("another file has the name of its lock, " + before.Name())
		}
		db, err := connect(path, "mode=rwc", func(db *DB) error { return db.exec("PRAGMA journal_mode = OFF; BEGIN IMMEDIATE") })
		err = explainBusy(path, err)
		if errors.Is(err, errNoLocks) {
			os.Remove(path) // which nobody can be holding
		}
		if err != nil {
			return nil, err
		}
		if after, err := os.Stat(path); err == nil && beforeErr == nil && os.SameFile(before, after) {
			return &writerLock{path, db}, nil
		}
		db.Close()
	}
	return nil, errBusy
}

// release removes the file while it is still locked, except on Windows, which
// removes only a file that nobody has open.
func (l *writerLock) release() error {
	removeErr := os.Remove(l.path)
	err := l.db.Close()
	if removeErr != nil {
		os.Remove(l.path)
	}
	return err
}

// explainBusy corrects errBusy, which SQLite also reports on a disk that has no locks.
func explainBusy(path string, err error) error {
	if errors.Is(err, errBusy) {
		return cmp.Or(checkDiskLocks(path), err)
	}
	return err
}
