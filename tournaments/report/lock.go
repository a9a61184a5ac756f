package report

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// One report at a time writes to a folder. It holds the system's lock on a file
// there, which ends with the process, so a killed report blocks nobody. The file
// is removed afterwards, so that it is not uploaded with the site.

const lockName = ".rw1-report.lock"

var errLocked = errors.New("another report is writing there")

func lockFolder(folder string) (unlock func(), _ error) {
	lock := flock.New(filepath.Join(folder, lockName), flock.SetPermissions(0o666))
	locked, err := lock.TryLock()
	switch {
	case errors.Is(err, errors.ErrUnsupported):
		// Some network file systems have no locks, and must still be able to hold a site.
	case err != nil:
		return nil, err
	case !locked || wasRemoved(lock):
		lock.Close()
		return nil, errLocked
	}
	return func() { removeLock(lock) }, nil
}

// wasRemoved reports whether the lock's last holder removed the file between our
// opening and locking it. A lock on that file keeps nobody out.
func wasRemoved(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr != nil || namedErr != nil || !os.SameFile(held, named)
}

// removeLock removes the file while it is still locked, since afterwards it may be
// another report's. Windows refuses that, but also refuses it for the other's.
func removeLock(lock *flock.Flock) {
	err := os.Remove(lock.Path())
	lock.Close()
	if err != nil {
		os.Remove(lock.Path())
	}
}
