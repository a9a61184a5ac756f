package database

import "fmt"

// Blocks name their conditions and lineups by ids, which differ between databases.

// ConditionsID returns the id of a description, or 0 if there is none.
func (db *DB) ConditionsID(description string) (int64, error) {
	return db.queryInt("SELECT id FROM conditions WHERE description = ?", description)
}

// Conditions is the inverse of [DB.ConditionsID].
func (db *DB) Conditions(id int64) (description string, _ error) {
	err := db.queryRow("SELECT description FROM conditions WHERE id = ?", id).Scan(&description)
	return description, asDamage(translateError(err))
}

// LineupID returns the id of a fingerprint, or 0 if there is none.
func (db *DB) LineupID(fingerprint []byte) (int64, error) {
	return db.queryInt("SELECT id FROM lineups WHERE fingerprint = ?", fingerprint)
}

// intern returns the id of a value, which it adds if need be.
func intern[Value string | []byte](db *DB, table, column string, value Value) (int64, error) {
	id, err := db.queryInt(fmt.Sprintf("SELECT id FROM %s WHERE %s = ?", table, column), value)
	if id != 0 || err != nil {
		return id, err
	}
	db.pending.catalog = true
	return db.queryInt(fmt.Sprintf("INSERT INTO %s (%s) VALUES (?) RETURNING id", table, column), value)
}

// EntriesByLineup returns, for the id of each lineup, the latest entry that had it.
func (db *DB) EntriesByLineup() (map[int64]Entry, error) {
	type row struct {
		lineup int64
		Entry
	}
	entries := map[int64]Entry{}
	err := queryEach(db, func(r *row) []any { return []any{&r.lineup, &r.Name, &r.Lineup, &r.Robots} }, func(r row) error {
		entries[r.lineup] = r.Entry
		return nil
	}, `SELECT lineup, entries.name, fingerprint, robots FROM leagues
		JOIN entries ON league = leagues.id JOIN lineups ON lineups.id = lineup ORDER BY started, entries.name DESC`)
	return entries, err
}
