package database

import (
	"fmt"
	"regexp"
)

var officialName = regexp.MustCompile(`^Official [0-9]+$`)

// CheckNotOfficial refuses a league that a contest's server would take for one of its
// official tables, since it knows those by their names alone.
func (db *DB) CheckNotOfficial(name string) error {
	if version, err := db.Version(); err != nil || version < contestVersion || !officialName.MatchString(name) {
		return err
	}
	return fmt.Errorf("the database holds a served contest, and only its server may add a league called %q; use another file", name)
}

// checkMergeable lets through the official tables that a contest has already, as its backup does.
func (db *DB) checkMergeable(league League) error {
	stored, err := db.queryInt("SELECT count(*) FROM leagues WHERE digest = ? AND started >= ?", league.Digest, league.Started)
	if err != nil || stored > 0 {
		return err
	}
	return db.CheckNotOfficial(league.Name)
}
