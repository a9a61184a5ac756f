package database

import (
	_ "embed"
	"fmt"
)

const applicationID = 0x52573154 // "RW1T"

// A file takes the latest version only when a contest is served from it.
const (
	leagueVersion  = 2
	contestVersion = 3
)

// A new database is made as version 1 and then upgraded, so that new and upgraded
// files cannot differ. No script ever changes.
var (
	//go:embed version1.sql
	version1 string
	//go:embed version2.sql
	version2 string
	//go:embed version3.sql
	version3 string
)

// Version returns the version of the schema, or 0 for an empty file.
func (db *DB) Version() (int, error) {
	version, err := db.queryInt("PRAGMA user_version")
	if err != nil {
		return 0, asDamage(err)
	}
	if version > contestVersion {
		// Nothing guards this number, so the two causes look alike.
		return 0, fmt.Errorf("damaged, or written by a newer release: it has schema version %d, and this release reads up to %d",
			version, contestVersion)
	}
	if version > 0 {
		return int(version), nil
	}
	tables, err := db.queryInt("SELECT count(*) FROM sqlite_schema")
	if err == nil && tables > 0 {
		err = Damaged("it has no schema version")
	}
	return 0, asDamage(err)
}

func (db *DB) createSchema() error {
	if err := db.exec(fmt.Sprintf("%sPRAGMA application_id = %d; PRAGMA user_version = 1", version1, applicationID)); err != nil {
		return err
	}
	db.checked = true
	return db.upgrade()
}

// upgrade brings version 1 up to date within the open transaction, so the file
// changes only if something else is committed too. The checksums vouch for whatever
// the file holds, so it must have been checked.
func (db *DB) upgrade() error {
	if version, err := db.Version(); err != nil || version >= leagueVersion {
		return err
	}
	blocks, err := db.blocksChecksum()
	if err != nil {
		return err
	}
	db.pending = changes{catalog: true, blocks: blocks}
	return db.exec(fmt.Sprintf("%sINSERT INTO checksums VALUES (0, 0); PRAGMA user_version = %d", version2, leagueVersion))
}
