//go:build unix

package database

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// checkDiskLocks returns an error if the disk that a file is on cannot lock files.
// It tries a new file, since closing a database would drop this process's locks on it.
func checkDiskLocks(path string) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".rw1-lock-*")
	if err != nil {
		return nil //nolint:nilerr // there is no telling in a read-only folder
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := syscall.FcntlFlock(file.Fd(), syscall.F_SETLK, &syscall.Flock_t{Type: syscall.F_WRLCK}); err != nil {
		return fmt.Errorf("%w (%w)", errNoLocks, err)
	}
	return nil
}
