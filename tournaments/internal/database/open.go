package database

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/rw1g/rw1/tournaments/internal/diskpath"
)

const pageSize = 8192 // the least at which a full block needs no overflow page

// Open opens a database for reading, which another process may be writing. It
// reads every version as it is. Call [DB.Check] before trusting what it holds.
func Open(path string) (*DB, error) {
	path, err := diskpath.Resolve(path)
	if err == nil {
		err = checkHeader(path)
	}
	if err != nil {
		return nil, diskpath.Cause(err)
	}
	// Even a reader may have to roll back what a killed writer left half done.
	return connect(path, "mode=rw", func(db *DB) error {
		// A first try without waiting tells at once of a disk that has no locks.
		_, err := db.dataVersion()
		if err := explainBusy(path, err); errors.Is(err, errNoLocks) {
			return err
		}
		if err := cmp.Or(db.waitWhenBusy(), db.exec("PRAGMA query_only = 1")); err != nil {
			return err
		}
		db.openedAt, err = db.dataVersion()
		if err != nil {
			return asDamage(err)
		}
		version, err := db.Version()
		if err == nil && version == 0 {
			return ErrNoLeague
		}
		return err
	})
}

// Reader opens the file again, for another goroutine to read. That saves a second check.
func (db *DB) Reader() (*DB, error) {
	reader, err := Open(db.path)
	if err == nil {
		reader.checked = db.checked
	}
	return reader, err
}

// OpenWriter opens or creates a database, checks it, and keeps other writers of
// leagues out until it is closed. All writing goes within [DB.Transact].
func OpenWriter(path string) (*DB, error) {
	path, err := diskpath.Resolve(path)
	if err != nil {
		return nil, diskpath.Cause(err)
	}
	if err := checkHeader(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, diskpath.Cause(err)
	}
	unlock, err := lockWriter(path)
	if err != nil {
		return nil, err
	}
	db, err := connect(path, "mode=rwc", (*DB).prepareToWrite)
	if err != nil {
		unlock()
		return nil, explainBusy(path, err)
	}
	db.unlock = unlock
	return db, nil
}

// prepareToWrite does not wait for its transaction, which a writer of the first
// release holds in place of a lock file.
func (db *DB) prepareToWrite() error {
	if err := db.exec(fmt.Sprintf("PRAGMA page_size = %d", pageSize)); err != nil {
		return asDamage(err)
	}
	var version int
	var versionErr error // which may blame a newer release, and not damage
	err := db.transact(func() (err error) {
		version, versionErr = db.Version()
		if versionErr != nil {
			return versionErr
		}
		db.openedAt, err = db.dataVersion()
		if err == nil && version == 0 {
			return db.createSchema()
		}
		return cmp.Or(err, db.CheckPages())
	})
	if err == nil {
		db.insertBlock, err = db.conn.PrepareContext(context.Background(), insertBlock)
	}
	db.Upgrading = 0 < version && version < leagueVersion
	return cmp.Or(versionErr, asDamage(translateError(err)))
}

// checkHeader refuses a foreign file before anything can change it. SQLite does
// the reading, because it alone knows to put off closing a file that the process
// has locks on.
func checkHeader(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errForeign
	case info.Size() == 0:
		return nil
	}
	// An immutable file is neither locked nor recovered. The pragma lets it be
	// shorter than its header says, as it is in the middle of a commit.
	db, err := connect(path, "mode=ro&immutable=1", func(db *DB) error {
		if err := db.exec("PRAGMA writable_schema = ON"); err != nil {
			return err
		}
		id, err := db.queryInt("PRAGMA application_id")
		if errors.Is(err, ErrDamaged) || err == nil && id != applicationID {
			return errForeign
		}
		return err
	})
	if errors.Is(err, errCannotOpen) {
		return cmp.Or(explainCannotRead(path), err)
	}
	if err != nil {
		return err
	}
	return db.Close()
}

// explainCannotRead gets the system's reason, of which SQLite tells nothing.
func explainCannotRead(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return file.Close()
}

// connect takes a resolved path.
func connect(path, parameters string, prepare func(*DB) error) (*DB, error) {
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: parameters}
	pool, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	db := &DB{path: path, pool: pool, busyTimeout: defaultBusyTimeout}
	db.conn, err = pool.Conn(context.Background())
	if err == nil {
		err = prepare(db)
	}
	if err != nil {
		db.Close()
		return nil, translateError(err)
	}
	return db, nil
}
