package database

import (
	"encoding/json"
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

// Pairs selects the blocks that have some seeds, in which one lineup is A and any of
// its opponents is B.
type Pairs struct {
	Conditions, A int64
	Opponents     []int64
	Seed          uint64
	Rounds        int
}

// ScanPairs visits the selected blocks, each pair's in the order of its seeds. It
// seeks to each pair, so its cost does not grow with the blocks of other leagues.
func (db *DB) ScanPairs(pairs Pairs, visit func(Key, *record.Block) error) error {
	for _, span := range record.SpansOf(pairs.Seed, pairs.Rounds) {
		if err := db.scanSpan(pairs, span, unpacking(visit)); err != nil {
			return err
		}
	}
	return nil
}

func (db *DB) scanSpan(pairs Pairs, span record.Span, visit func(Row) error) error {
	const query = `SELECT conditions, a, b, number, rounds FROM blocks
		WHERE conditions = ? AND a = ? AND b IN (SELECT value FROM json_each(?)) AND number BETWEEN ? AND ? ORDER BY b, number LIMIT ?`
	for opponents := slices.Sorted(slices.Values(pairs.Opponents)); len(opponents) > 0; {
		list, _ := json.Marshal(opponents) // numbers always encode
		rows, err := queryAll(db, (*Row).columns, query, pairs.Conditions, pairs.A, string(list), int64(span.First), int64(span.Last), pageRows)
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
		opponents = slices.DeleteFunc(opponents, func(b int64) bool { return b <= from.B })
	}
	return nil
}
