package database

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"slices"
)

// PutProgram stores a compiled robot and returns its digest.
func (db *DB) PutProgram(rw0 []byte) ([]byte, error) {
	digest := sha256.Sum256(rw0)
	return digest[:], db.exec("INSERT INTO programs VALUES (?, ?) ON CONFLICT DO NOTHING", digest[:], rw0)
}

// HasProgram reports whether the compiled robot with a digest is stored.
func (db *DB) HasProgram(digest []byte) (bool, error) {
	count, err := db.queryInt("SELECT count(*) FROM programs WHERE digest = ?", digest)
	return count > 0, err
}

// Programs returns the compiled robots of an entry. It reads a repeated one only once.
func (db *DB) Programs(entry Entry) (programs [][]byte, err error) {
	read := map[string][]byte{}
	for digest := range slices.Chunk(entry.Robots, sha256.Size) {
		if read[string(digest)] == nil {
			read[string(digest)], err = db.program(digest)
		}
		if err != nil {
			return nil, err
		}
		programs = append(programs, read[string(digest)])
	}
	return programs, nil
}

func (db *DB) program(digest []byte) (rw0 []byte, _ error) {
	err := db.queryRow("SELECT rw0 FROM programs WHERE digest = ?", digest).Scan(&rw0)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, Damaged("a robot is missing")
	}
	return rw0, translateError(err)
}

func (db *DB) programDigests() ([][]byte, error) {
	return queryAll(db, oneColumn[[]byte], "SELECT digest FROM programs")
}
