package database

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

// Pairs selects the blocks that have some seeds, in which one lineup is A and any of
// its opponents is B.
type Pairs struct {
	Conditions, Lineup int64
	Opponents          []int64
	Swapped            bool // the lineup is B, and the opponents are A
	Seed               uint64
	Rounds             int
}

// Opponent returns the opponent in a selected block.
func (p Pairs) Opponent(key Key) int64 {
	if p.Swapped {
		return key.A
	}
	return key.B
}

// ScanPairs visits the selected blocks, each pair's in the order of its seeds. It
// seeks to each pair, so its cost does not grow with the blocks of other leagues.
func (db *DB) ScanPairs(pairs Pairs, visit func(Key, *record.Block) error) error {
	for _, span := range record.SpansOf(pairs.Seed, pairs.Rounds) {
		// SQLite indexes a whole list before it gives a row, so a list is no longer than a page.
		for opponents := range slices.Chunk(slices.Sorted(slices.Values(pairs.Opponents)), pageRows-1) {
			if err := db.scanSpan(pairs, opponents, span, unpacking(visit)); err != nil {
				return err
			}
		}
	}
	return nil
}

// scanSpan takes some of the opponents, sorted.
func (db *DB) scanSpan(pairs Pairs, opponents []int64, span record.Span, visit func(Row) error) error {
	lineup, opponent := "a", "b"
	if pairs.Swapped {
		lineup, opponent = opponent, lineup
	}
	query := fmt.Sprintf(`SELECT a, b, number, rounds FROM blocks WHERE conditions = ? AND %s = ?
		AND %s IN (SELECT value FROM json_each(?)) AND number BETWEEN ? AND ? ORDER BY %[2]s, number LIMIT ?`, lineup, opponent)
	columns := func(r *Row) []any {
		r.Conditions = pairs.Conditions
		return r.columns()[1:]
	}
	for len(opponents) > 0 {
		list, _ := json.Marshal(opponents) // numbers always encode
		rows, err := queryAll(db, columns, query, pairs.Conditions, pairs.Lineup, string(list), int64(span.First), int64(span.Last), pageRows)
		for i := 0; err == nil && i < len(rows); i++ {
			err = visit(rows[i])
		}
		if err != nil || len(rows) < pageRows {
			return err
		}
		// The page may have ended in the middle of a pair.
		from, to := rows[pageRows-1].Key, rows[pageRows-1].Key
		from.Number, to.Number = from.Number+1, int64(span.Last)
		if err := db.scanRows(from, to, visit); err != nil {
			return err
		}
		opponents = slices.DeleteFunc(opponents, func(id int64) bool { return id <= pairs.Opponent(from) })
	}
	return nil
}
