package database

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

const (
	insertBlock = "INSERT INTO blocks VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
	keyColumns  = "(conditions, a, b, number)"
	whereKey    = " WHERE " + keyColumns + " = (?, ?, ?, ?)"

	// pageRows is how many blocks are read at a time. No lock is held between
	// pages, so a slow reader never holds up the writer.
	pageRows = 512
)

// Key says whose battles a block holds. Conditions, A and B are ids of one
// database. A is the lineup with the lesser fingerprint.
type Key struct{ Conditions, A, B, Number int64 }

var firstKey, lastKey = Key{Conditions: math.MinInt64}, Key{Conditions: math.MaxInt64}

func (k Key) compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Conditions, other.Conditions), cmp.Compare(k.A, other.A), cmp.Compare(k.B, other.B),
		cmp.Compare(k.Number, other.Number))
}

// Row is a packed block with its key.
type Row struct {
	Key
	Packed []byte
}

func (r *Row) columns() []any { return []any{&r.Conditions, &r.A, &r.B, &r.Number, &r.Packed} }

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
	if err := db.checkWritable(); err != nil {
		return 0, err
	}
	result, err := db.insertBlock.Exec(row.Conditions, row.A, row.B, row.Number, row.Packed)
	if err != nil {
		return 0, translateError(err)
	}
	if inserted, err := result.RowsAffected(); err != nil || inserted == 1 {
		db.pending.blocks += row.hash()
		return record.PackedRounds(row.Packed), err
	}
	return db.join(row)
}

// join adds a row's rounds to the stored block with the same key.
func (db *DB) join(row Row) (added int, _ error) {
	var packed []byte
	if err := db.queryRow("SELECT rounds FROM blocks"+whereKey, row.Conditions, row.A, row.B, row.Number).Scan(&packed); err != nil {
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
	return added, db.replace(Row{row.Key, packed}, &stored)
}

// replace puts a block in the place of a stored row, or deletes the row if the block is empty.
func (db *DB) replace(stored Row, block *record.Block) error {
	key := stored.Key
	db.pending.blocks -= stored.hash()
	if block.Played == 0 {
		return db.exec("DELETE FROM blocks"+whereKey, key.Conditions, key.A, key.B, key.Number)
	}
	row := Row{key, block.Pack()}
	db.pending.blocks += row.hash()
	return db.exec("UPDATE blocks SET rounds = ?"+whereKey, row.Packed, key.Conditions, key.A, key.B, key.Number)
}

// Scan visits the blocks from one key to another, both included, in order. The
// block is valid only during the visit.
func (db *DB) Scan(from, to Key, visit func(Key, *record.Block) error) error {
	return db.scanRows(from, to, unpacking(visit))
}

func unpacking(visit func(Key, *record.Block) error) func(Row) error {
	var block record.Block
	return func(row Row) error {
		if err := block.Unpack(row.Packed); err != nil {
			return asDamage(err)
		}
		return visit(row.Key, &block)
	}
}

// ScanAll is [DB.Scan] of every block.
func (db *DB) ScanAll(visit func(Key, *record.Block) error) error {
	return db.Scan(firstKey, lastKey, visit)
}

func (db *DB) scanRows(from, to Key, visit func(Row) error) error {
	const query = "SELECT conditions, a, b, number, rounds FROM blocks WHERE " +
		keyColumns + " >= (?, ?, ?, ?) AND " + keyColumns + " <= (?, ?, ?, ?) ORDER BY conditions, a, b, number LIMIT ?"
	for {
		rows, err := queryAll(db, (*Row).columns, query, from.Conditions, from.A, from.B, from.Number, to.Conditions, to.A, to.B, to.Number, pageRows)
		if err != nil {
			return err
		}
		for _, row := range rows {
			// SQLite trusts the order on disk, and a damaged key could repeat a block for ever.
			if row.compare(from) < 0 {
				return Damaged("its battles are out of order")
			}
			if err := visit(row); err != nil {
				return err
			}
			from = row.Key
			from.Number++
		}
		if len(rows) < pageRows {
			return nil
		}
	}
}
