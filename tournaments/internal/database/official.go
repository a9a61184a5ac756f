package database

import "fmt"

const officialName = "Official %d"

// OfficialName returns the name of the league that is a contest's official table.
func OfficialName(number int) string { return fmt.Sprintf(officialName, number) }

// OfficialNumber is the inverse of [OfficialName]. It returns 0 for any other name.
func OfficialNumber(name string) (number int) {
	if _, err := fmt.Sscanf(name, officialName, &number); err != nil || number < 1 || name != OfficialName(number) {
		return 0
	}
	return number
}

// CheckNotOfficial refuses a league that a contest's server would take for one of its
// official tables, since it knows those by their names alone.
func (db *DB) CheckNotOfficial(name string) error {
	if version, err := db.Version(); err != nil || version < contestVersion || OfficialNumber(name) == 0 {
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
