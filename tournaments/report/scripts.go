package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"sync"

	"github.com/rw1g/rw1/tournaments"
)

// teamScripts renders the script of each team, which the page of battles loads:
//
//	rw1Team(ROSTER, {"OPPONENT": [[ROUND, PLACE, WINNER, TICKS], ...], ...});
//
// A pair's results are only in the script of the team whose name sorts first.
// The store yields battles pair by pair in that same order, so the scripts are
// consecutive parts of one pass over the league, and a single script needs only
// its own part. Neither way holds a script in memory.
type teamScripts struct {
	league     tournaments.League // with its teams in order of name
	byName     map[string]*team
	byPath     map[string]int // indexes in league.Teams
	withSource bool

	storeMutex sync.Mutex // a store is not safe for concurrent use
	store      *tournaments.Store
}

func newTeamScripts(l *league, store *tournaments.Store, withSource bool) *teamScripts {
	s := &teamScripts{league: l.League, byName: map[string]*team{}, byPath: map[string]int{}, withSource: withSource, store: store}
	for _, t := range l.Teams {
		s.byName[t.Team.Name] = t
	}
	for i, entry := range s.league.Teams {
		s.byPath[s.byName[entry.Name].scriptPath()] = i
	}
	return s
}

func (t *team) scriptPath() string { return inFolder(t.ID + ".js") }

// find returns what renders the script at a path, if there is one.
func (s *teamScripts) find(path string) (_ renderFunc, found bool) {
	index, found := s.byPath[path]
	if !found {
		return nil, false
	}
	// In a league without the earlier teams, the team has only its script's battles.
	later := s.league
	later.Teams = later.Teams[index:]
	name := later.Teams[0].Name
	return func(w io.Writer) error {
		battles := s.openCursor(later, name)
		defer battles.close()
		return s.render(w, s.byName[name], battles)
	}, true
}

// renderAll creates every script from one call of the store. A call for each team
// would look up every other team's lineup again.
func (s *teamScripts) renderAll(create createFunc) error {
	battles := s.openCursor(s.league, "")
	defer battles.close()
	for _, entry := range s.league.Teams {
		t := s.byName[entry.Name]
		if err := create(t.scriptPath(), func(w io.Writer) error { return s.render(w, t, battles) }); err != nil {
			return err
		}
	}
	return nil
}

// render writes a team's script, taking battles for as long as the team is in them.
func (s *teamScripts) render(w io.Writer, t *team, battles *cursor) error {
	roster, err := json.Marshal(t.roster(s.withSource))
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, "rw1Team(%s, {", roster); err != nil {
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
	_, err = io.WriteString(w, "});\n")
	return err
}

// renderPair writes a team's results against its opponent in the current battle.
func (s *teamScripts) renderPair(w io.Writer, t *team, battles *cursor) error {
	opponent := s.byName[battles.current.Teams[2-battles.place(t)].Name]
	if _, err := fmt.Fprintf(w, "\n%q:[", opponent.ID); err != nil {
		return err
	}
	for battles.place(t) != 0 && battles.place(opponent) != 0 {
		battle := &battles.current
		round := battle.Seed - s.league.Conditions.Seed
		if _, err := fmt.Fprintf(w, "[%d,%d,%d,%d],", round, battles.place(t), battle.Winner, battle.Ticks); err != nil {
			return err
		}
		battles.advance()
	}
	_, err := io.WriteString(w, "],")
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
	next, stop := iter.Pull2(s.store.Battles(league, team, ""))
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
	Programs [][]byte `json:"programs"`
	Robots   []int    `json:"robots"` // indexes into Programs
}

func (t *team) roster(withSource bool) roster {
	r := roster{ID: t.ID, Label: t.Name, Name: t.Team.Name}
	for _, program := range t.Team.Robots {
		if !withSource {
			program = program.Strip()
		}
		file := program.Encode()
		index := slices.IndexFunc(r.Programs, func(earlier []byte) bool { return bytes.Equal(earlier, file) })
		if index < 0 {
			index = len(r.Programs)
			r.Programs = append(r.Programs, file)
		}
		r.Robots = append(r.Robots, index)
	}
	return r
}
