// Package database keeps leagues and their battles in an SQLite file.
//
// The file has a rollback journal, not a write-ahead log: it is then one file
// that can be copied, and it works on the network disks of clusters.
//
// It holds two kinds of thing, as version1.sql and version2.sql show. Blocks of
// results are keyed by conditions, lineups and seeds, and belong to no one league.
// The catalog of leagues, with their entries, maps and programs, records what was
// run and under which names. Checksums cover both, so that damage is never taken
// for a result.
//
// A writer holds a lock file, and is always inside a transaction: it begins one when
// it opens the file and again after each commit. Readers hold a lock only for the
// length of one query.
package database

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

const defaultBusyTimeout = time.Minute

// DB is an open database. It is not safe for concurrent use.
type DB struct {
	// Upgrading says that a writer found a file of an earlier version.
	Upgrading bool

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

// CheckWritable returns an error unless the database came from [OpenWriter].
func (db *DB) CheckWritable() error {
	if db.insertBlock == nil {
		return errors.New("the database is open for reading only")
	}
	return nil
}

// Commit makes all that was written durable.
func (db *DB) Commit() error {
	if err := db.updateChecksums(); err != nil {
		return err
	}
	return db.waitingForReaders("COMMIT; BEGIN IMMEDIATE")
}

// waitingForReaders runs statements that need the file to themselves. A writer waits
// nowhere else, or SQLite would wait anew for each page that it tries to write early.
func (db *DB) waitingForReaders(statements string) error {
	err := db.exec(fmt.Sprintf("PRAGMA busy_timeout = %d; %s", db.busyTimeout.Milliseconds(), statements))
	if errors.Is(err, errBusy) {
		err = errHeldByReader // since the lock keeps writers out
	}
	return cmp.Or(err, db.exec("PRAGMA busy_timeout = 0"))
}

// Rollback discards what was written since the last commit.
func (db *DB) Rollback() error {
	_ = db.exec("ROLLBACK") // which fails if an error has rolled back already
	db.pending = changes{}
	if err := db.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	return db.upgrade() // which may have been discarded too
}

// Close discards what was not committed.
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
