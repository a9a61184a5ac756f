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
// They have a connection of their own and take no lock file, so they can be written
// while a league is being played, and by another process. They are safe for
// concurrent use.
type Records struct {
	mutex sync.Mutex
	db    *DB
}

// Changes are new values by their keys. A nil value deletes its key.
type Changes map[string][]byte

// OpenRecords opens the records of a database that exists. They are empty until the
// first [Records.Write], which needs the file to have been checked by [OpenWriter].
func OpenRecords(path string) (*Records, error) {
	db, err := Open(path)
	if err != nil {
		return nil, err
	}
	if err := db.exec("PRAGMA query_only = 0"); err != nil {
		return nil, cmp.Or(err, db.Close())
	}
	return &Records{db: db}, nil
}

// Close closes the connection.
func (r *Records) Close() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.db.Close()
}

// Get returns the value of a key, or nil if it has none.
func (r *Records) Get(key string) ([]byte, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if version, err := r.db.Version(); err != nil || version < contestVersion {
		return nil, err
	}
	return r.db.record(key)
}

// Keys returns the keys that match a pattern of SQLite's GLOB, in order.
func (r *Records) Keys(pattern string) ([]string, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if version, err := r.db.Version(); err != nil || version < contestVersion {
		return nil, err
	}
	return r.db.recordKeys(pattern)
}

// Write makes all the changes durable, or else none.
func (r *Records) Write(changes Changes) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.db.transact(func() error {
		err := r.db.upgradeForContest()
		for _, key := range slices.Sorted(maps.Keys(changes)) {
			if err == nil {
				err = r.db.putRecord(key, changes[key])
			}
		}
		return err
	})
}

// Copy writes the whole database, as it is at one moment, into a new file. Writers wait
// until it is done.
func (r *Records) Copy(path string) error {
	source, err := OpenRecords(r.db.path) // so that other readers do not wait
	if err != nil {
		return err
	}
	return cmp.Or(source.db.exec("VACUUM INTO ?", path), source.Close())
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
