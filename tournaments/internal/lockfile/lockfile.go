// Package lockfile lets one holder at a time do a job, within a process or across
// several. The holder has the system's lock on an empty file. That lock ends with
// the process, so one that is killed blocks nobody, and the file is removed afterwards.
package lockfile

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"syscall"

	"github.com/gofrs/flock"
)

// ErrHeld says that someone else has the lock.
var ErrHeld = errors.New("the lock is held")

// Lock takes the lock at a path without waiting. Calling unlock again does nothing.
// On a disk that has no locks, as some network disks do not, it keeps nobody out.
func Lock(path string) (unlock func(), _ error) {
	if info, err := os.Lstat(path); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) {
		return nil, fmt.Errorf("another file has the name of its lock, %s", info.Name())
	}
	lock := flock.New(path, flock.SetPermissions(0o666))
	locked, err := lock.TryLock()
	switch {
	case errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK):
	case err != nil:
		return nil, err
	case !locked || wasRemoved(lock):
		lock.Close()
		return nil, ErrHeld
	}
	return sync.OnceFunc(func() { remove(lock) }), nil
}

// wasRemoved reports whether the lock's last holder removed the file between our
// opening and locking it. A lock on that file keeps nobody out.
func wasRemoved(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr != nil || namedErr != nil || !os.SameFile(held, named)
}

// remove removes the file while it is still locked, since afterwards it may be the
// next holder's. Windows refuses that, but also refuses it for the next holder's.
func remove(lock *flock.Flock) {
	err := os.Remove(lock.Path())
	lock.Close()
	if err != nil {
		os.Remove(lock.Path())
	}
}
