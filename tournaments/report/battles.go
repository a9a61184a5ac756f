package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/conditions"
)

// The site stores no battle. One page rebuilds any of them in the player, from
// the scripts of the two teams that its address names. They are scripts because
// a page from file:// can fetch nothing else.
const (
	battlesName = "battles.html"
	playerName  = "player.html"
)

// battlesDetails is what the page of battles needs beside the teams' scripts.
type battlesDetails struct {
	Conditions string // as package conditions encodes them
	FirstSeed  uint64 // written as text, since a number in JavaScript would lose its low bits
	HasPlayer  bool
}

func (l *league) battlesPage(hasPlayer bool) page {
	p := l.innerPage("Battles")
	setup := l.League.Conditions
	p.Battles = &battlesDetails{Conditions: conditions.Encode(setup), FirstSeed: setup.Seed, HasPlayer: hasPlayer}
	return p
}

// BattlesWith returns the address, within the site's folder, of the battles against a team.
func (t *team) BattlesWith(opponent *team) string {
	return battlesName + "#" + t.ID + "/" + opponent.ID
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
			index, r.Programs = len(r.Programs), append(r.Programs, file)
		}
		r.Robots = append(r.Robots, index)
	}
	return r
}

// writeScripts gives each team a script with its roster and some results. The
// store yields battles pair by pair, so a pair's results go to whichever team comes
// first in the league, and one pass writes them all.
func (s Site) writeScripts(d draft, l *league) error {
	teams := map[string]*team{}
	for _, t := range l.Teams {
		teams[t.Team.Name] = t
	}
	next, stop := iter.Pull2(s.Store.Battles(l.League, "", ""))
	defer stop()
	results := resultWriter{next: next, teams: teams, firstSeed: l.League.Conditions.Seed}
	results.advance()
	for _, entry := range l.League.Teams {
		t := teams[entry.Name]
		described, err := json.Marshal(t.roster(s.WithSource))
		if err != nil {
			return err
		}
		err = d.create(folderName+"/"+t.ID+".js", func(out io.Writer) error {
			fmt.Fprintf(out, "rw1Team(%s, {", described)
			results.write(out, t)
			fmt.Fprintln(out, "});")
			return results.err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// resultWriter reads one battle ahead.
type resultWriter struct {
	next      func() (tournaments.Battle, error, bool)
	teams     map[string]*team // by name
	firstSeed uint64

	battle tournaments.Battle // zero after the last
	err    error
}

func (w *resultWriter) advance() { w.battle, w.err, _ = w.next() }

// write takes battles for as long as a team is in them. By opponent, it writes
// the round of each, the team's place in it, the winner and the ticks.
func (w *resultWriter) write(out io.Writer, t *team) {
	var listed *team
	for closing := ""; ; w.advance() {
		place := slices.IndexFunc(w.battle.Teams[:], func(each tournaments.Team) bool { return each.Name == t.Team.Name })
		if place < 0 {
			fmt.Fprint(out, closing)
			return
		}
		if opponent := w.teams[w.battle.Teams[1-place].Name]; opponent != listed {
			fmt.Fprintf(out, "%s\n%q:[", closing, opponent.ID)
			listed, closing = opponent, "],"
		}
		fmt.Fprintf(out, "[%d,%d,%d,%d],", w.battle.Seed-w.firstSeed, place+1, w.battle.Winner, w.battle.Ticks)
	}
}
