package database

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strconv"
	"time"
)

// League is the record of a run. Its entries are read separately, by its ID.
type League struct {
	ID     int64
	Digest []byte // the same in every database; [DB.PutLeague] computes it

	Name       string
	Conditions string // with Maps, those of the first
	Maps       []Map
	Seed       uint64
	Rounds     int

	// The digest does not cover these.
	Started   int64
	FreshSeed bool
	Skipped   []string
}

// Map is one of the sets of conditions that a league is played under.
type Map struct{ Name, Conditions string }

// Entry is a team of a league.
type Entry struct {
	Name   string
	Lineup []byte // its fingerprint
	Robots []byte // the digests that [DB.PutProgram] gave, one after another
}

// AllConditions returns the conditions of each map, or the league's only ones.
func (l League) AllConditions() (all []string) {
	if len(l.Maps) == 0 {
		return []string{l.Conditions}
	}
	for _, m := range l.Maps {
		all = append(all, m.Conditions)
	}
	return all
}

// digestWith gives a league with no name and no maps the digest that it had in version 1.
func (l League) digestWith(entries []Entry) []byte {
	digest := sha256.New()
	fmt.Fprintf(digest, "%x %d %d\n", l.Conditions, l.Seed, l.Rounds)
	for _, entry := range entries {
		fmt.Fprintf(digest, "%x %x\n", entry.Name, entry.Robots)
	}
	if l.Name != "" {
		fmt.Fprintf(digest, "name %x\n", l.Name)
	}
	for _, m := range l.Maps {
		fmt.Fprintf(digest, "map %x %x\n", m.Name, m.Conditions)
	}
	return digest.Sum(nil)
}

// NextStartTime returns a starting time later than any stored, even if the clock was set back.
func (db *DB) NextStartTime() (int64, error) {
	return db.queryInt("SELECT max(?, coalesce(max(started), 0) + 1) FROM leagues", time.Now().UnixMicro())
}

// PutLeague records a league. One that is there already keeps its row, with the
// starting time and the skipped entrants of the later run.
func (db *DB) PutLeague(league League, entries []Entry) error {
	conditions, err := intern(db, "conditions", "description", league.Conditions)
	if err != nil {
		return err
	}
	skipped, _ := json.Marshal(append([]string{}, league.Skipped...)) // strings always encode
	db.pending.catalog = true
	id, err := db.queryInt(`INSERT INTO leagues (digest, conditions, seed, rounds, started, name, fresh_seed, skipped)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (digest) DO UPDATE SET
			started = max(started, excluded.started), fresh_seed = max(fresh_seed, excluded.fresh_seed),
			skipped = iif(excluded.started > started, excluded.skipped, skipped)
		RETURNING id`,
		league.digestWith(entries), conditions, strconv.FormatUint(league.Seed, 10), league.Rounds, league.Started,
		league.Name, league.FreshSeed, string(skipped))
	for i := 0; err == nil && i < len(entries); i++ {
		err = db.putEntry(id, entries[i])
	}
	for i := 0; err == nil && i < len(league.Maps); i++ {
		err = db.putMap(id, i, league.Maps[i])
	}
	return err
}

func (db *DB) putEntry(league int64, entry Entry) error {
	lineup, err := intern(db, "lineups", "fingerprint", entry.Lineup)
	if err != nil {
		return err
	}
	return db.exec("INSERT INTO entries VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", league, entry.Name, lineup, entry.Robots)
}

func (db *DB) putMap(league int64, position int, m Map) error {
	conditions, err := intern(db, "conditions", "description", m.Conditions)
	if err != nil {
		return err
	}
	return db.exec("INSERT INTO maps VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", league, position, m.Name, conditions)
}

// Leagues returns the leagues, latest first.
func (db *DB) Leagues() ([]League, error) {
	// The version is not remembered, since a writer may upgrade the file at any time.
	version, err := db.Version()
	if err != nil {
		return nil, err
	}
	addedColumns := "name, fresh_seed, skipped"
	if version == 1 {
		addedColumns = "'', 0, '[]'"
	}
	type row struct {
		League
		skipped []byte
	}
	// Unlike a join, the subquery does not hide a league whose conditions are missing.
	rows, err := queryAll(db, func(r *row) []any {
		return []any{&r.ID, &r.Digest, &r.Conditions, &r.Seed, &r.Rounds, &r.Started, &r.Name, &r.FreshSeed, &r.skipped}
	}, `SELECT id, digest, (SELECT description FROM conditions WHERE conditions.id = leagues.conditions), seed, rounds, started, `+
		addedColumns+" FROM leagues ORDER BY started DESC, digest")
	leagues := make([]League, len(rows))
	for i := 0; err == nil && i < len(rows); i++ {
		leagues[i] = rows[i].League
		err = json.Unmarshal(rows[i].skipped, &leagues[i].Skipped)
		if err == nil && version > 1 {
			leagues[i].Maps, err = db.maps(leagues[i])
		}
	}
	return leagues, asDamage(err)
}

func (db *DB) maps(league League) ([]Map, error) {
	return queryAll(db, func(m *Map) []any { return []any{&m.Name, &m.Conditions} },
		"SELECT name, description FROM maps JOIN conditions ON conditions.id = maps.conditions WHERE league = ? ORDER BY position", league.ID)
}

// Entries returns a league's teams in order of name.
func (db *DB) Entries(league League) ([]Entry, error) {
	// The digest is matched too, since a writer may have given the ID to another league.
	entries, err := queryAll(db, func(e *Entry) []any { return []any{&e.Name, &e.Lineup, &e.Robots} },
		`SELECT name, fingerprint, robots FROM entries JOIN lineups ON lineups.id = lineup
		WHERE league = (SELECT id FROM leagues WHERE id = ? AND digest = ?) ORDER BY name`, league.ID, league.Digest)
	if err == nil && len(entries) == 0 {
		err = Damaged("a league has no teams")
	}
	return entries, err
}
