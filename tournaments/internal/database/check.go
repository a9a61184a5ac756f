package database

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Check reads the whole database, the first time that it is called, and returns
// an error if anything in it is damaged.
func (db *DB) Check() error {
	if db.checked {
		return nil
	}
	err := db.checkContents()
	if err != nil && db.wasWrittenSinceOpening() {
		// The check saw parts of two states. The writer made its own when it began.
		err = nil
	}
	db.checked = err == nil
	return asDamage(err)
}

// CheckPages is [DB.Check], and also covers what only writing depends on, such as
// the free pages. It holds up a writer's commit until it is done.
func (db *DB) CheckPages() error {
	if err := db.checkStructure(wholeFile); err != nil {
		return asDamage(err)
	}
	return db.Check()
}

func (db *DB) dataVersion() (int64, error) { return db.queryInt("PRAGMA data_version") }

func (db *DB) wasWrittenSinceOpening() bool {
	now, err := db.dataVersion()
	return err == nil && now != db.openedAt
}

// ExplainRace corrects a reader's error that blames the file, if the file has changed
// under the reader. A server drops each provisional league when it records the next.
func (db *DB) ExplainRace(err error) error {
	if db.checkWritable() != nil && errors.Is(err, ErrDamaged) && db.wasWrittenSinceOpening() {
		return errChanged
	}
	return err
}

func (db *DB) checkContents() error {
	version, err := db.Version()
	if err == nil {
		err = db.checkPrograms()
	}
	if err != nil {
		return err
	}
	if version == 1 {
		return db.checkVersion1()
	}
	// A damaged index hides rows from a lookup, though a scan finds them all. The
	// other tables have no index.
	for _, table := range [...]string{"conditions", "lineups", "programs", "leagues"} {
		if err := db.checkStructure(table); err != nil {
			return err
		}
	}
	if version >= contestVersion {
		if err := db.checkRecords(); err != nil {
			return err
		}
	}
	return db.compareChecksums()
}

// wholeFile stands for every table. To SQLite, it is the number of findings to stop at.
const wholeFile = "1"

func (db *DB) checkStructure(table string) error {
	findings, err := queryAll(db, oneColumn[string], "PRAGMA integrity_check("+table+")")
	if err != nil || slices.Equal(findings, []string{"ok"}) {
		return err
	}
	return Damaged(fmt.Sprintf("SQLite reports %.120q", strings.Join(findings, "; ")))
}

func (db *DB) checkPrograms() error {
	digests, err := db.programDigests()
	if err != nil {
		return err
	}
	for _, digest := range digests {
		rw0, err := db.program(digest)
		if err != nil {
			return err
		}
		if sum := sha256.Sum256(rw0); !bytes.Equal(sum[:], digest) {
			return Damaged("a robot does not match its hash")
		}
	}
	return nil
}

// checkVersion1 does without checksums. A league has a digest, and a block has a
// CRC, which leaves the block's key. A changed key takes the block from a league,
// and nearly always either breaks the order of the keys or fits no other league.
func (db *DB) checkVersion1() error {
	if err := db.checkStructure(wholeFile); err != nil {
		return err
	}
	leagues, err := db.Leagues()
	if err != nil {
		return err
	}
	for _, league := range leagues {
		entries, err := db.Entries(league)
		if err != nil {
			return err
		}
		if !bytes.Equal(league.digestWith(entries), league.Digest) {
			return Damaged("a league does not match its digest")
		}
	}
	counts, stray, err := db.CountRounds(leagues)
	if stray && slices.ContainsFunc(counts, func(c RoundCount) bool { return c.Stored < c.Total }) {
		return Damaged("some of its battles belong to no league")
	}
	return err
}
