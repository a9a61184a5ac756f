package database

import (
	"errors"
	"fmt"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

const (
	insertBlock = "INSERT INTO blocks VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
	keyColumns  = "(conditions, a, b, number)"

	// pageRows is how many blocks are read at a time. No lock is held between
	// pages, so a slow reader never holds up the writer.
	pageRows = 512
)

// Key says whose battles a block holds. Conditions, A and B are ids of one
// database. A is the lineup with the lesser fingerprint.
type Key struct{ Conditions, A, B, Number int64 }

// Row is a packed block with its key.
type Row struct {
	Key
	Packed []byte
}

// ConflictError says that a round has two different results.
type ConflictError struct {
	Key
	Seed uint64
}

func (e *ConflictError) Error() string {
	return fmt.Sprintf("conflicting results with seed %d", e.Seed)
}

// Put adds a block's rounds to those that are stored, and returns how many were new.
func (db *DB) Put(row Row) (added int, _ error) {
	if db.insertBlock == nil {
		return 0, errors.New("the database is open for reading only")
	}
	result, err := db.insertBlock.Exec(row.Conditions, row.A, row.B, row.Number, row.Packed)
	if err != nil {
		return 0, translateError(err)
	}
	if inserted, err := result.RowsAffected(); err != nil || inserted == 1 {
		return record.PackedRounds(row.Packed), err
	}
	return db.join(row)
}

// join adds a row's rounds to the stored block with the same key.
func (db *DB) join(row Row) (added int, _ error) {
	const where = " WHERE " + keyColumns + " = (?, ?, ?, ?)"
	var packed []byte
	if err := db.queryRow("SELECT rounds FROM blocks"+where, row.Conditions, row.A, row.B, row.Number).Scan(&packed); err != nil {
		return 0, translateError(err)
	}
	var stored, given record.Block
	if err := errors.Join(stored.Unpack(packed), given.Unpack(row.Packed)); err != nil {
		return 0, err
	}
	added = (given.Played &^ stored.Played).Len()
	conflicts := stored.Join(&given)
	for slot := range conflicts.All() {
		return 0, &ConflictError{row.Key, uint64(row.Number)*record.BlockSize + uint64(slot)}
	}
	if added == 0 {
		return 0, nil
	}
	return added, db.exec("UPDATE blocks SET rounds = ?"+where, stored.Pack(), row.Conditions, row.A, row.B, row.Number)
}

// Scan visits the blocks from one key to another, both included, in order. The
// block is valid only during the visit.
func (db *DB) Scan(from, to Key, visit func(Key, *record.Block) error) error {
	const query = "SELECT conditions, a, b, number, rounds FROM blocks WHERE " +
		keyColumns + " >= (?, ?, ?, ?) AND " + keyColumns + " <= (?, ?, ?, ?) ORDER BY conditions, a, b, number LIMIT ?"
	fields := func(r *Row) []any { return []any{&r.Conditions, &r.A, &r.B, &r.Number, &r.Packed} }
	var block record.Block
	for {
		rows, err := queryAll(db, fields, query, from.Conditions, from.A, from.B, from.Number, to.Conditions, to.A, to.B, to.Number, pageRows)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if err := block.Unpack(row.Packed); err != nil {
				return err
			}
			if err := visit(row.Key, &block); err != nil {
				return err
			}
		}
		if len(rows) < pageRows {
			return nil
		}
		from = rows[pageRows-1].Key
		from.Number++
	}
}
