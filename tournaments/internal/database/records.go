package database

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
)

// Records are the keys and values that a served contest keeps beside its leagues.
// They take no lock file, so they can be written while a league is being played, and by
// another process. They are safe for concurrent use.
type Records struct {
	// Each has its own connection, so that reading does not wait behind a write that is waiting.
	reading, writing sync.Mutex
	reader, writer   *DB
}

// Changes are new values by their keys. A nil value deletes its key.
type Changes map[string][]byte

// OpenRecords opens the records of a database that exists. They are empty until the
// first [Records.Write], which needs the file to have been checked by [OpenWriter].
func OpenRecords(path string) (*Records, error) {
	reader, err := Open(path)
	if err != nil {
		return nil, err
	}
	writer, err := openWithoutLock(path)
	if err != nil {
		return nil, cmp.Or(err, reader.Close())
	}
	return &Records{reader: reader, writer: writer}, nil
}

// openWithoutLock returns a connection that can write, and that keeps no other writer out.
func openWithoutLock(path string) (*DB, error) {
	db, err := Open(path)
	if err != nil {
		return nil, err
	}
	if err := db.exec("PRAGMA query_only = 0"); err != nil {
		return nil, cmp.Or(err, db.Close())
	}
	return db, nil
}

// Close closes the connections, which must not be in use.
func (r *Records) Close() error { return cmp.Or(r.reader.Close(), r.writer.Close()) }

// Get returns the value of a key, or nil if it has none.
func (r *Records) Get(key string) ([]byte, error) {
	r.reading.Lock()
	defer r.reading.Unlock()
	if version, err := r.reader.Version(); err != nil || version < contestVersion {
		return nil, err
	}
	return r.reader.record(key)
}

// Keys returns the keys that match a pattern of SQLite's GLOB, in order.
func (r *Records) Keys(pattern string) ([]string, error) {
	r.reading.Lock()
	defer r.reading.Unlock()
	if version, err := r.reader.Version(); err != nil || version < contestVersion {
		return nil, err
	}
	return r.reader.recordKeys(pattern)
}

// Write makes all the changes durable, or else none.
func (r *Records) Write(changes Changes) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	return r.writer.transact(func() error {
		err := r.writer.upgradeForContest()
		for _, key := range slices.Sorted(maps.Keys(changes)) {
			if err == nil {
				err = r.writer.putRecord(key, changes[key])
			}
		}
		return err
	})
}

// Copy writes the whole database, as it is at one moment, into a new file. Writers wait
// until it is done.
func (r *Records) Copy(path string) error {
	source, err := openWithoutLock(r.reader.path)
	if err != nil {
		return err
	}
	return cmp.Or(source.exec("VACUUM INTO ?", path), source.Close())
}

func (db *DB) upgradeForContest() error {
	if version, err := db.Version(); err != nil || version >= contestVersion {
		return err
	}
	if err := db.upgrade(); err != nil {
		return err
	}
	return db.exec(fmt.Sprintf("%sPRAGMA user_version = %d", version3, contestVersion))
}

// recordChecksum is part of the file format.
func recordChecksum(key string, value []byte) int64 {
	return hashOf(fmt.Appendf(nil, "%d %s", hashOf(value), key))
}

func (db *DB) putRecord(key string, value []byte) error {
	if value == nil {
		return db.exec("DELETE FROM contest WHERE key = ?", key)
	}
	// The driver binds an empty value as NULL.
	return db.exec("INSERT OR REPLACE INTO contest VALUES (?, ?, coalesce(?, x''))", key, recordChecksum(key, value), value)
}

func (db *DB) record(key string) ([]byte, error) {
	var checksum int64
	var value []byte
	err := db.queryRow("SELECT checksum, value FROM contest WHERE key = ?", key).Scan(&checksum, &value)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return nil, nil
	case err != nil:
		return nil, asDamage(translateError(err))
	case checksum != recordChecksum(key, value):
		return nil, Damaged("a record of the contest does not match its checksum")
	case value == nil:
		return []byte{}, nil
	}
	return value, nil
}

func (db *DB) recordKeys(pattern string) ([]string, error) {
	return queryAll(db, oneColumn[string], "SELECT key FROM contest WHERE key GLOB ? ORDER BY key", pattern)
}

func (db *DB) checkRecords() error {
	if err := db.checkStructure("contest"); err != nil {
		return err
	}
	keys, err := db.recordKeys("*")
	for i := 0; err == nil && i < len(keys); i++ {
		_, err = db.record(keys[i])
	}
	return err
}
