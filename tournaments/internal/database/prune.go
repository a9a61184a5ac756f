package database

import (
	"crypto/sha256"
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

// DeleteLeague deletes the record of a league, but none of its battles or programs.
func (db *DB) DeleteLeague(league League) error {
	db.pending.catalog = true
	return db.exec("DELETE FROM entries WHERE league = ?1; DELETE FROM maps WHERE league = ?1; DELETE FROM leagues WHERE id = ?1", league.ID)
}

// DeleteUnused deletes all that no league needs, and returns how many rounds that
// was. It does not commit.
func (db *DB) DeleteUnused() (rounds int64, _ error) {
	leagues, err := db.Leagues()
	if err != nil {
		return 0, err
	}
	covered, err := db.coverageOf(leagues)
	if err != nil {
		return 0, err
	}
	err = db.ScanAll(func(key Key, block *record.Block) error {
		unused := block.Played &^ covered.slots(key)
		if unused == 0 {
			return nil
		}
		rounds += int64(unused.Len())
		stored := Row{key, block.Pack()}
		block.Played &^= unused
		return db.replace(stored, block)
	})
	if err != nil {
		return 0, err
	}
	if err := db.deleteUnusedPrograms(); err != nil {
		return 0, err
	}
	db.pending.catalog = true
	return rounds, db.exec(`DELETE FROM lineups WHERE id NOT IN (SELECT lineup FROM entries);
		DELETE FROM conditions WHERE id NOT IN (SELECT conditions FROM leagues UNION SELECT conditions FROM maps)`)
}

func (db *DB) deleteUnusedPrograms() error {
	used := map[string]bool{}
	err := queryEach(db, oneColumn[[]byte], func(robots []byte) error {
		for digest := range slices.Chunk(robots, sha256.Size) {
			used[string(digest)] = true
		}
		return nil
	}, "SELECT robots FROM entries")
	if err != nil {
		return err
	}
	digests, err := db.programDigests()
	for i := 0; err == nil && i < len(digests); i++ {
		if !used[string(digests[i])] {
			err = db.exec("DELETE FROM programs WHERE digest = ?", digests[i])
		}
	}
	return err
}

// Shrink gives the space of deleted rows back to the disk. Nothing may be uncommitted.
func (db *DB) Shrink() error { return db.waitingForReaders("COMMIT; VACUUM; BEGIN IMMEDIATE") }
