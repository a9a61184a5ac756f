// Package database keeps leagues and their battles in an SQLite file.
//
// The file has a rollback journal, not a write-ahead log: it is then one file
// that can be copied, and it works on the network disks of clusters.
//
// It holds two kinds of thing, as schema.sql shows. Blocks of results are keyed by
// conditions, lineups and seeds, and belong to no league. Leagues, with their
// entries and programs, record what was run and under which names.
//
// A writer is always inside a transaction: it begins one when it opens the file
// and again after each commit, which keeps other writers out. Readers hold a lock
// only for the length of one query.
package database

import (
	"cmp"
	"context"
	"database/sql"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

const (
	applicationID = 0x52573154 // "RW1T"
	schemaVersion = 1
	pageSize      = 8192   // the least at which a full block needs no overflow page
	busyTimeout   = 60_000 // milliseconds to wait while another process reads or commits
)

//go:embed schema.sql
var schema string

// DB is an open database. It is not safe for concurrent use.
type DB struct {
	pool *sql.DB
	conn *sql.Conn // transactions and pragmas belong to one connection

	insertBlock *sql.Stmt // nil unless the database is open for writing
}

// Open opens a database for reading, which another process may be writing.
func Open(path string) (*DB, error) {
	if err := checkHeader(path); err != nil {
		return nil, err
	}
	// Even a reader may have to roll back what a killed writer left half done.
	return connect(path, "rw", func(db *DB) error {
		if err := db.exec(fmt.Sprintf("PRAGMA busy_timeout = %d; PRAGMA query_only = 1", busyTimeout)); err != nil {
			return err
		}
		isNew, err := db.checkVersion()
		if isNew {
			return ErrNoLeague
		}
		return err
	})
}

// OpenWriter opens or creates a database, and keeps other writers out until it
// is closed. What is written is lost unless [DB.Commit] follows.
func OpenWriter(path string) (*DB, error) {
	if err := checkHeader(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return connect(path, "rwc", func(db *DB) error {
		// The lock is taken before the timeout is set, so that a second writer fails at once.
		err := db.exec(fmt.Sprintf("PRAGMA page_size = %d; BEGIN IMMEDIATE; PRAGMA busy_timeout = %d", pageSize, busyTimeout))
		if err != nil {
			return err
		}
		isNew, err := db.checkVersion()
		if isNew {
			err = db.createSchema()
		}
		if err == nil {
			db.insertBlock, err = db.conn.PrepareContext(context.Background(), insertBlock)
		}
		return err
	})
}

// checkHeader refuses a foreign file before SQLite can touch it.
func checkHeader(path string) error {
	const magic, idOffset = "SQLite format 3\x00", 68
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return withoutPath(err)
	case !info.Mode().IsRegular():
		return errForeign
	case info.Size() == 0:
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return withoutPath(err)
	}
	defer file.Close()
	var header [idOffset + 4]byte
	if _, err := io.ReadFull(file, header[:]); err != nil ||
		string(header[:len(magic)]) != magic || binary.BigEndian.Uint32(header[idOffset:]) != applicationID {
		return errForeign
	}
	return nil
}

func connect(path, mode string, prepare func(*DB) error) (*DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: "mode=" + mode}
	pool, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	db := &DB{pool: pool}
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

func (db *DB) checkVersion() (isNew bool, _ error) {
	var version int
	if err := db.queryRow("PRAGMA user_version").Scan(&version); err != nil {
		return false, err
	}
	if version > schemaVersion {
		return false, fmt.Errorf("written by a newer release: it has schema version %d, and this release reads up to %d",
			version, schemaVersion)
	}
	return version == 0, nil
}

func (db *DB) createSchema() error {
	if err := db.exec(fmt.Sprintf("%sPRAGMA application_id = %d; PRAGMA user_version = %d", schema, applicationID, schemaVersion)); err != nil {
		return err
	}
	return db.Commit()
}

// Commit makes all that was written durable, and keeps the writer's lock.
func (db *DB) Commit() error { return db.exec("COMMIT; BEGIN IMMEDIATE") }

// Rollback discards what was written since the last commit, and keeps the lock.
func (db *DB) Rollback() error {
	_ = db.exec("ROLLBACK") // which fails if an error has rolled back already
	return db.exec("BEGIN IMMEDIATE")
}

// Close discards what was not committed.
func (db *DB) Close() (err error) {
	if db.insertBlock != nil {
		err = db.insertBlock.Close()
	}
	if db.conn != nil {
		err = cmp.Or(err, db.conn.Close())
	}
	return cmp.Or(err, db.pool.Close())
}

func (db *DB) exec(query string, args ...any) error {
	_, err := db.conn.ExecContext(context.Background(), query, args...)
	return translateError(err)
}

func (db *DB) queryRow(query string, args ...any) *sql.Row {
	return db.conn.QueryRowContext(context.Background(), query, args...)
}

// queryAll returns every row of a query. fields says where a row's columns go.
func queryAll[Row any](db *DB, fields func(*Row) []any, query string, args ...any) ([]Row, error) {
	rows, err := db.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return nil, translateError(err)
	}
	defer rows.Close()
	var list []Row
	for rows.Next() {
		var row Row
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, translateError(err)
		}
		list = append(list, row)
	}
	return list, translateError(rows.Err())
}
