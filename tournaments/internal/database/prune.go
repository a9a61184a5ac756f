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

// DeleteUnused deletes all that no league needs, and returns how many rounds that was.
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
		rounds += int64((block.Played &^ covered.slots(key)).Len())
		return db.trim(key, block, covered)
	})
	if err != nil {
		return 0, err
	}
	return rounds, db.deleteUnusedCatalog()
}

// Discard deletes a league with all that only it needs. Unlike [DB.DeleteUnused], it
// reads just the blocks of the pairs that have not gone on to another league.
func (db *DB) Discard(league League) error {
	own, err := db.coverageOf([]League{league})
	if err != nil {
		return err
	}
	if err := db.DeleteLeague(league); err != nil {
		return err
	}
	others, err := db.Leagues()
	if err != nil {
		return err
	}
	covered, err := db.coverageOf(others)
	if err != nil {
		return err
	}
	for conditions, scopes := range own {
		for _, pairs := range scopes[0].pairsNotIn(covered[conditions], conditions) {
			if err := db.ScanPairs(pairs, func(key Key, block *record.Block) error { return db.trim(key, block, covered) }); err != nil {
				return err
			}
		}
	}
	return db.deleteUnusedCatalog()
}

// trim deletes the rounds of a stored block that are not covered.
func (db *DB) trim(key Key, block *record.Block, covered coverage) error {
	unused := block.Played &^ covered.slots(key)
	if unused == 0 {
		return nil
	}
	stored := Row{key, block.Pack()}
	block.Played &^= unused
	return db.replace(stored, block)
}

// deleteUnusedCatalog keeps the rows with the greatest ids, or SQLite would give those ids
// out again, and a reader would take a new team's battles for those of one that has left.
func (db *DB) deleteUnusedCatalog() error {
	if err := db.deleteUnusedPrograms(); err != nil {
		return err
	}
	db.pending.catalog = true
	return db.exec(`DELETE FROM lineups WHERE id NOT IN (SELECT lineup FROM entries) AND id < (SELECT max(id) FROM lineups);
		DELETE FROM conditions WHERE id NOT IN (SELECT conditions FROM leagues UNION SELECT conditions FROM maps)
			AND id < (SELECT max(id) FROM conditions)`)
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

// Shrink gives the space of deleted rows back to the disk.
func (db *DB) Shrink() error { return db.exclusively("VACUUM") }
