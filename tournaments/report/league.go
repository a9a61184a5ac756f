package report

import (
	"cmp"
	"fmt"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/conditions"
)

// league is what all the pages share.
type league struct {
	*tournaments.Results
	site Site

	Title  string // may be empty
	Facts  []string
	Teams  []*team // in the order of the standings
	Sheets []sheet // of a cross table too large for the index

	departed []*team
	byID     map[string]*team // of Teams and departed

	// What the site publishes beside its tables.
	HasBattles, HasBytecode, HasSource bool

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
	Portraits           []portrait

	script string // its file, once that is named
}

func newTeam(id, name string) *team { return &team{Name: name, ID: id, File: id + ".html"} }

func (t *team) isPlaying() bool { return t.Rank > 0 }

// line is a team's line in some standings.
type line struct {
	Team *team
	Rank int
	tournaments.Tally
	Rating float64
}

func newLeague(s Site) *league {
	l := &league{
		Results: s.Results, site: s, Title: legible(s.Title), Facts: facts(s.Results.League),
		Sheets: sheets(len(s.Results.Standings)), byID: map[string]*team{},
		HasBattles: s.Store != nil, HasBytecode: s.Store != nil && !s.ResultsOnly, HasSource: s.WithSource,
	}
	var names []string
	for _, standing := range l.Standings {
		t := newTeam(teamID(standing.Team.Name), legible(standing.Team.Name))
		t.Standing = standing
		t.Author = legible(standing.Team.Robots[0].Bytecode().Author)
		for _, program := range standing.Team.Robots {
			t.Portraits = append(t.Portraits, portraitOf(program))
		}
		l.Teams = append(l.Teams, t)
		l.byID[t.ID] = t
		names = append(names, t.Name)
	}
	for i, short := range shortNames(names) {
		l.Teams[i].Short = short
	}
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

func facts(league tournaments.League) []string {
	setup := league.Conditions
	rounds := fmt.Sprintf("%s rounds from seed %d", grouped(int64(league.Rounds)), setup.Seed)
	if league.Rounds == 1 {
		rounds = fmt.Sprint("1 round on seed ", setup.Seed)
	}
	terrain := "field"
	if setup.Field != nil {
		terrain = "map"
	} else if setup.Terrain == arena.Maze {
		terrain = "maze"
	}
	width, height := setup.Size()
	list := []string{
		fmt.Sprint(len(league.Teams), " teams"), rounds, grouped(league.Battles()) + " battles",
		fmt.Sprintf("%d×%d %s", width, height, terrain), "a draw at tick " + grouped(int64(setup.Rules.Ticks)),
	}
	if setup.Rules.Deathmatch {
		list = append(list, "supplies come back")
	}
	for _, rule := range conditions.ChangedRules(setup.Rules) {
		list = append(list, fmt.Sprintf("%s=%d", rule.Name, rule.Value))
	}
	return list
}
