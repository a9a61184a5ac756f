// Package database keeps leagues and their battles in an SQLite file.
//
// The file has a rollback journal, not a write-ahead log: it is then one file
// that can be copied, and it works on the network disks of clusters.
//
// It holds three kinds of thing, as the version*.sql files show. Blocks of results
// are keyed by conditions, lineups and seeds, and belong to no one league. The
// catalog of leagues, with their entries, maps and programs, records what was run
// and under which names. The file of a served contest also has its [Records].
// Checksums cover all three, so that damage is never taken for a result.
//
// A writer of leagues holds a lock file for as long as it is open. SQLite's own locks
// are held for one transaction or one query, so that the records can be written, and
// anything can be read, in between.
package database

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"
)

const defaultBusyTimeout = time.Minute

// DB is an open database. It is not safe for concurrent use.
type DB struct {
	// Upgrading says that a writer found a file of an earlier version.
	Upgrading bool

	path string
	pool *sql.DB
	conn *sql.Conn // transactions and pragmas belong to one connection

	busyTimeout time.Duration // to wait while another process reads or commits
	openedAt    int64         // SQLite's data_version, which another's commit changes
	checked     bool

	// These are for a writer only.
	unlock      func()
	insertBlock *sql.Stmt
	pending     changes
}

// checkWritable returns an error unless the database came from [OpenWriter].
func (db *DB) checkWritable() error {
	if db.insertBlock == nil {
		return errors.New("the database is open for reading only")
	}
	return nil
}

// Transact commits what a function writes, or else none of it. A file of version 1
// is upgraded in the same transaction.
func (db *DB) Transact(write func() error) error {
	if err := db.checkWritable(); err != nil {
		return err
	}
	return db.transact(func() error {
		if err := db.upgrade(); err != nil {
			return err
		}
		return write()
	})
}

// writerQueues has a *sync.Mutex for each path, on which this process's connections take
// turns. SQLite has a waiting writer poll, and a busy one would keep it out for seconds.
var writerQueues sync.Map

func (db *DB) transact(write func() error) error {
	stored, _ := writerQueues.LoadOrStore(db.path, new(sync.Mutex))
	queue := stored.(*sync.Mutex)
	queue.Lock()
	defer queue.Unlock()
	// Within the transaction there is no waiting, or SQLite would wait for readers
	// anew with each page that it tries to write early.
	if err := db.exec("BEGIN IMMEDIATE; PRAGMA busy_timeout = 0"); err != nil {
		return err
	}
	err := write()
	if err == nil {
		err = db.updateChecksums()
	}
	err = cmp.Or(err, db.waitWhenBusy())
	if err == nil {
		err = db.exclusively("COMMIT")
	}
	if err != nil {
		_ = db.exec("ROLLBACK") // which fails if the error has rolled back already
		db.pending = changes{}
	}
	return err
}

func (db *DB) waitWhenBusy() error {
	return db.exec(fmt.Sprintf("PRAGMA busy_timeout = %d", db.busyTimeout.Milliseconds()))
}

// exclusively runs a statement that needs the file to itself, once writers are out.
func (db *DB) exclusively(statement string) error {
	err := db.exec(statement)
	if errors.Is(err, errBusy) {
		return errHeldByReader
	}
	return err
}

// Close closes the file.
func (db *DB) Close() (err error) {
	if db.insertBlock != nil {
		err = db.insertBlock.Close()
	}
	if db.conn != nil {
		err = cmp.Or(err, db.conn.Close())
	}
	err = cmp.Or(err, db.pool.Close())
	if db.unlock != nil {
		db.unlock()
	}
	return err
}
