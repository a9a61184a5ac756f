package database

import (
	"errors"
	"fmt"

	"github.com/rw1g/rw1/tournaments/internal/record"
)

// Merge writes all that another database holds into this one, and returns how
// many rounds were new.
func (db *DB) Merge(other *DB) (added int64, _ error) {
	if err := db.mergeLeagues(other); err != nil {
		return 0, err
	}
	conditions, conditionsErr := mergeIDs[string](db, other, "conditions", "description")
	lineups, lineupsErr := mergeIDs[[]byte](db, other, "lineups", "fingerprint")
	if err := errors.Join(conditionsErr, lineupsErr); err != nil {
		return 0, err
	}
	err := other.ScanAll(func(theirs Key, block *record.Block) error {
		ours := Key{conditions[theirs.Conditions], lineups[theirs.A], lineups[theirs.B], theirs.Number}
		if min(ours.Conditions, ours.A, ours.B) == 0 {
			return errors.New("a block of battles belongs to no league; is a run still starting?")
		}
		rounds, err := db.Put(Row{ours, block.Pack()})
		added += int64(rounds)
		return err
	})
	return added, err
}

func (db *DB) mergeLeagues(other *DB) error {
	leagues, err := other.Leagues()
	if err != nil {
		return err
	}
	copied := map[string]bool{} // sets of robots, which leagues mostly share
	for _, league := range leagues {
		if err := db.checkMergeable(league); err != nil {
			return err
		}
		entries, err := other.Entries(league)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if !copied[string(entry.Robots)] {
				if err := db.mergePrograms(other, entry); err != nil {
					return err
				}
				copied[string(entry.Robots)] = true
			}
		}
		if err := db.PutLeague(league, entries); err != nil {
			return err
		}
	}
	return nil
}

func (db *DB) mergePrograms(other *DB, entry Entry) error {
	programs, err := other.Programs(entry)
	for i := 0; err == nil && i < len(programs); i++ {
		_, err = db.PutProgram(programs[i])
	}
	return err
}

// mergeIDs copies a table of values, and returns our id for each of theirs.
func mergeIDs[Value string | []byte](db, other *DB, table, column string) (map[int64]int64, error) {
	type row struct {
		id    int64
		value Value
	}
	rows, err := queryAll(other, func(r *row) []any { return []any{&r.id, &r.value} }, fmt.Sprintf("SELECT id, %s FROM %s", column, table))
	ids := map[int64]int64{}
	for i := 0; err == nil && i < len(rows); i++ {
		ids[rows[i].id], err = intern(db, table, column, rows[i].value)
	}
	return ids, err
}
