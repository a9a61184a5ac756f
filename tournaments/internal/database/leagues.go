package database

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"
)

// League is the record of a run. Its entries are read separately, by its ID.
type League struct {
	ID         int64
	Conditions string
	Seed       uint64
	Rounds     int
	Started    int64
}

// Entry is a team of a league.
type Entry struct {
	Name   string
	Lineup []byte // its fingerprint
	Robots []byte // the digests that [DB.PutProgram] gave, one after another
}

// ConditionsID returns the id of a description, or 0 if there is none.
func (db *DB) ConditionsID(description string) (int64, error) {
	return db.queryInt("SELECT id FROM conditions WHERE description = ?", description)
}

// LineupID returns the id of a fingerprint, or 0 if there is none.
func (db *DB) LineupID(fingerprint []byte) (int64, error) {
	return db.queryInt("SELECT id FROM lineups WHERE fingerprint = ?", fingerprint)
}

// queryInt returns the one integer that a query gives, or 0 if it gives no row.
func (db *DB) queryInt(query string, args ...any) (int64, error) {
	var value int64
	err := db.queryRow(query, args...).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return value, translateError(err)
}

// intern returns the id of a value, which it adds if need be.
func intern[Value string | []byte](db *DB, table, column string, value Value) (int64, error) {
	id, err := db.queryInt(fmt.Sprintf("SELECT id FROM %s WHERE %s = ?", table, column), value)
	if id != 0 || err != nil {
		return id, err
	}
	return db.queryInt(fmt.Sprintf("INSERT INTO %s (%s) VALUES (?) RETURNING id", table, column), value)
}

// PutProgram stores a compiled robot and returns its digest.
func (db *DB) PutProgram(rw0 []byte) ([]byte, error) {
	digest := sha256.Sum256(rw0)
	return digest[:], db.exec("INSERT INTO programs VALUES (?, ?) ON CONFLICT DO NOTHING", digest[:], rw0)
}

// Programs returns the compiled robots of an entry.
func (db *DB) Programs(entry Entry) (programs [][]byte, _ error) {
	for digest := range slices.Chunk(entry.Robots, sha256.Size) {
		var rw0 []byte
		err := db.queryRow("SELECT rw0 FROM programs WHERE digest = ?", digest).Scan(&rw0)
		if errors.Is(err, sql.ErrNoRows) {
			err = errDamaged
		}
		if err != nil {
			return nil, translateError(err)
		}
		programs = append(programs, rw0)
	}
	return programs, nil
}

// NextStartTime returns a starting time later than any stored, even if the clock was set back.
func (db *DB) NextStartTime() (int64, error) {
	return db.queryInt("SELECT max(?, coalesce(max(started), 0) + 1) FROM leagues", time.Now().UnixMicro())
}

// PutLeague records a league. One that is there already only gets the later of
// its two starting times.
func (db *DB) PutLeague(league League, entries []Entry) error {
	digest := sha256.New()
	fmt.Fprintf(digest, "%x %d %d\n", league.Conditions, league.Seed, league.Rounds)
	for _, entry := range entries {
		fmt.Fprintf(digest, "%x %x\n", entry.Name, entry.Robots)
	}
	conditions, err := intern(db, "conditions", "description", league.Conditions)
	if err != nil {
		return err
	}
	id, err := db.queryInt(`INSERT INTO leagues (digest, conditions, seed, rounds, started) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (digest) DO UPDATE SET started = max(started, excluded.started) RETURNING id`,
		digest.Sum(nil), conditions, strconv.FormatUint(league.Seed, 10), league.Rounds, league.Started)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		lineup, err := intern(db, "lineups", "fingerprint", entry.Lineup)
		if err == nil {
			err = db.exec("INSERT INTO entries VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", id, entry.Name, lineup, entry.Robots)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Leagues returns the leagues, latest first.
func (db *DB) Leagues() ([]League, error) {
	return queryAll(db, func(l *League) []any { return []any{&l.ID, &l.Conditions, &l.Seed, &l.Rounds, &l.Started} },
		`SELECT leagues.id, description, seed, rounds, started FROM leagues
		JOIN conditions ON conditions.id = leagues.conditions ORDER BY started DESC, digest`)
}

// Entries returns a league's teams in order of name.
func (db *DB) Entries(league League) ([]Entry, error) {
	return queryAll(db, func(e *Entry) []any { return []any{&e.Name, &e.Lineup, &e.Robots} },
		"SELECT name, fingerprint, robots FROM entries JOIN lineups ON lineups.id = lineup WHERE league = ? ORDER BY name", league.ID)
}
