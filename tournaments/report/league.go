package report

import (
	"cmp"
	"strings"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/present"
)

// league is what all the pages share.
type league struct {
	*tournaments.Results
	site Site
	Host *Host // may be nil

	Title  string  // may be empty
	Teams  []*team // in the order of the standings
	Sheets []sheet // of a cross table too large for the index

	Skipped         []string // the entrants that were refused
	OnMaps, Earlier []*standings

	ids      teamIDs
	current  *standings
	departed []*team
	byID     map[string]*team // of Teams and departed

	// What the site publishes beside its tables.
	HasBattles, HasBytecode, HasSource bool

	// Scripted says that a script fills in the tables of pairs; see [grid].
	Scripted bool

	// These are known once the files are named by their content.
	Assets      assets
	Query       string // that every link to a page has
	EditionFile string
}

// team is a team that has a page. One that has left has only its names.
type team struct {
	tournaments.Standing
	Name, Short, Author string
	ID, File            string
	Portrait            *portrait // of its first robot

	script string // its file, once that is named
}

func newTeam(id, name string) *team { return &team{Name: name, ID: id, File: id + ".html"} }

// hash returns the end of the team's ID. Another team's may be the same.
func (t *team) hash() string { return t.ID[strings.LastIndexByte(t.ID, '-')+1:] }

func (t *team) isPlaying() bool { return t.Rank > 0 }

func newLeague(s Site) *league {
	l := &league{
		Results: s.Results, site: s, Host: s.Host, Title: present.Legible(cmp.Or(s.Title, s.Results.League.Name)),
		Sheets: sheets(len(s.Results.Standings)), byID: map[string]*team{},
		HasBattles: s.Store != nil, HasBytecode: s.Store != nil && !s.ResultsOnly, HasSource: s.WithSource,
		Scripted: s.Host == nil && len(s.Results.Standings) > maxUnscriptedTeams,
	}
	table := TableOf(s.Results)
	l.ids = newTeamIDs(append([]Table{table}, s.Earlier...)...)
	var names []string
	for _, standing := range l.Standings {
		t := newTeam(l.ids.of(standing.Team.Name), present.Legible(standing.Team.Name))
		t.Standing = standing
		t.Author = present.Legible(standing.Team.Robots[0].Bytecode().Author)
		t.Portrait = new(portraitOf(standing.Team.Robots[0]))
		l.Teams = append(l.Teams, t)
		l.byID[t.ID] = t
		names = append(names, t.Name)
	}
	for i, short := range shortNames(names) {
		l.Teams[i].Short = short
	}
	for _, name := range l.League.Skipped {
		l.Skipped = append(l.Skipped, present.Legible(name))
	}
	l.current = l.standingsOf(table)
	l.addMaps()
	l.addHistory()
	return l
}

// FullTitle is never empty.
func (l *league) FullTitle() string { return cmp.Or(l.Title, "Robot Warfare 1") }

// encodePrograms returns a team's robots as .rw0 files, with source if the site has it.
func (l *league) encodePrograms(t *team) (files [][]byte) {
	for _, program := range t.Team.Robots {
		if !l.HasSource {
			program = program.Strip()
		}
		files = append(files, program.Encode())
	}
	return files
}
