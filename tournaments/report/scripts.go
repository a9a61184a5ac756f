package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"sync"

	"github.com/rw1g/rw1/tournaments"
)

// teamScripts renders the script of each team, which the page of battles loads:
//
//	rw1Team(ROSTER, site.unpack({"OPPONENT":[[ROUND,WINNER,TICKS,WINNER,TICKS,...],...],...}));
//
// OPPONENT is the hash that ends a team's ID, or the whole ID if another ends alike. It has
// a list for each map, with five numbers for each round. The script's team is listed first
// in a round's first battle.
//
// A pair's results are only in the script of the team whose name sorts first.
// The store yields battles pair by pair in that same order, so the scripts are
// consecutive parts of one pass over the league, and a single script needs only
// its own part. Neither way holds a script in memory.
type teamScripts struct {
	league *league
	byName map[string]*team
	byHash map[string]int // how many of the site's teams have each

	storeMutex sync.Mutex // a store is not safe for concurrent use
}

func newTeamScripts(l *league) *teamScripts {
	s := &teamScripts{league: l, byName: map[string]*team{}, byHash: map[string]int{}}
	for _, t := range l.Teams {
		s.byName[t.Team.Name] = t
	}
	for _, t := range l.byID {
		s.byHash[t.hash()]++
	}
	return s
}

// keyOf returns a team's OPPONENT.
func (s *teamScripts) keyOf(t *team) string {
	if hash := t.hash(); s.byHash[hash] == 1 {
		return hash
	}
	return t.ID
}

func (t *team) scriptPattern() string { return t.ID + "-*.js" }

// nameAll names every team's script, and returns by path what renders each again.
// It calls the store once, as a call for each team would look up every other
// team's lineup again.
func (s *teamScripts) nameAll(name nameFunc) (map[string]renderFunc, error) {
	files := map[string]renderFunc{}
	battles := s.openCursor(s.league.League, "")
	defer battles.close()
	for i, entry := range s.league.League.Teams {
		t := s.byName[entry.Name]
		file, err := name(t.scriptPattern(), func(w io.Writer) error { return s.render(w, t, battles) })
		if err != nil {
			return nil, err
		}
		t.script = file
		files[inFolder(file)] = func(w io.Writer) error {
			name, err := renderHashed(w, t.scriptPattern(), s.alone(i))
			if err == nil && name != file {
				return errors.New("the league's battles have changed since its pages were made")
			}
			return err
		}
	}
	return files, nil
}

// onRequest is nameAll for a hosted site. Each script has a lasting name, and the
// battles that are stored when it is rendered.
func (s *teamScripts) onRequest() map[string]renderFunc {
	files := map[string]renderFunc{}
	for i, entry := range s.league.League.Teams {
		t := s.byName[entry.Name]
		t.script = t.ID + ".js"
		files[inFolder(t.script)] = s.alone(i)
	}
	return files
}

// alone returns what renders the script of one team, by its index in the league.
func (s *teamScripts) alone(index int) renderFunc {
	return func(w io.Writer) error {
		// In a league without the earlier teams, the team has only its script's battles.
		later := s.league.League
		later.Teams = later.Teams[index:]
		t := s.byName[later.Teams[0].Name]
		battles := s.openCursor(later, t.Team.Name)
		defer battles.close()
		return s.render(w, t, battles)
	}
}

// render writes a team's script, taking battles for as long as the team is in them.
func (s *teamScripts) render(w io.Writer, t *team, battles *cursor) error {
	roster, err := json.Marshal(s.league.roster(t))
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, "rw1Team(%s, site.unpack({", roster); err != nil {
		return err
	}
	for battles.place(t) != 0 {
		if err := s.renderPair(w, t, battles); err != nil {
			return err
		}
	}
	if battles.err != nil {
		return battles.err
	}
	_, err = io.WriteString(w, "}));\n")
	return err
}

// renderPair writes a team's results against its opponent in the current battle.
// It does without package fmt, which would be much of the time of a large site.
func (s *teamScripts) renderPair(w io.Writer, t *team, battles *cursor) error {
	opponent := s.byName[battles.current.Teams[2-battles.place(t)].Name]
	text := append(make([]byte, 0, 64), `"`+s.keyOf(opponent)+`":[[`...)
	onMap, separator := 0, ""
	for battles.place(t) != 0 && battles.place(opponent) != 0 {
		battle := &battles.current
		for ; onMap < battle.Map; onMap++ {
			text = append(text, "],["...)
			separator = ""
		}
		text = append(text, separator...)
		separator = ","
		if battles.place(t) == 1 {
			text = append(strconv.AppendUint(text, battle.Seed-s.league.League.Conditions.Seed, 10), ',')
		}
		text = append(strconv.AppendInt(text, int64(battle.Winner), 10), ',')
		text = strconv.AppendInt(text, int64(battle.Ticks), 10)
		if _, err := w.Write(text); err != nil {
			return err
		}
		text = text[:0]
		battles.advance()
	}
	_, err := w.Write(append(text, "]],"...))
	return err
}

// cursor steps through stored battles, so that one script can stop at the first
// battle of the next.
type cursor struct {
	current tournaments.Battle // zero after the last battle, or an error
	err     error

	storeMutex *sync.Mutex
	next       func() (tournaments.Battle, error, bool)
	close      func()
}

// openCursor returns a cursor at the first of a team's battles in a league, or
// with an empty name, of all its battles.
func (s *teamScripts) openCursor(league tournaments.League, team string) *cursor {
	if len(league.Teams) < 2 {
		return &cursor{close: func() {}}
	}
	next, stop := iter.Pull2(s.league.site.Store.Battles(league, team, ""))
	c := &cursor{storeMutex: &s.storeMutex, next: next, close: stop}
	c.advance()
	return c
}

// advance holds the mutex for one battle only, so that a slow writer does not block
// other scripts. The store has no query open between two battles.
func (c *cursor) advance() {
	c.storeMutex.Lock()
	defer c.storeMutex.Unlock()
	c.current, c.err, _ = c.next()
}

// place returns 1 or 2 if a team is listed first or second in the current battle, and otherwise 0.
func (c *cursor) place(t *team) int {
	switch t.Team.Name {
	case c.current.Teams[0].Name:
		return 1
	case c.current.Teams[1].Name:
		return 2
	}
	return 0
}

// roster is a team as the player takes it, with each different program once.
type roster struct {
	ID       string   `json:"id"`
	Label    string   `json:"label"`
	Name     string   `json:"name"`
	Lineup   string   `json:"lineup"` // a hash of how the robots play, for the addresses of battles
	Programs [][]byte `json:"programs,omitempty"`
	Robots   []int    `json:"robots,omitempty"` // indexes into Programs
}

func (l *league) roster(t *team) roster {
	var fingerprints []byte
	for _, program := range t.Team.Robots {
		fingerprint := program.Fingerprint()
		fingerprints = append(fingerprints, fingerprint[:]...)
	}
	r := roster{ID: t.ID, Label: t.Name, Name: t.Team.Name, Lineup: hashOf(fingerprints)}
	if !l.HasBytecode {
		if l.Host != nil {
			r.Lineup = hashOf(nil) // or an entrant could test a guess at a rival's code by submitting it
		}
		return r
	}
	for _, file := range l.encodePrograms(t) {
		index := slices.IndexFunc(r.Programs, func(earlier []byte) bool { return bytes.Equal(earlier, file) })
		if index < 0 {
			index = len(r.Programs)
			r.Programs = append(r.Programs, file)
		}
		r.Robots = append(r.Robots, index)
	}
	return r
}
