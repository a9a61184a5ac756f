package report

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/conditions"
)

// page is what a template is given. Only the part for its kind of page is set.
type page struct {
	Title  string
	League *league

	// Index and Folder lead from this page to the index and into the site's folder.
	Index, Folder string

	Cross   *crossTable
	Team    *teamDetails
	Battles *battlesDetails
}

// league is what all the pages share.
type league struct {
	*tournaments.Results
	Facts  []string
	Teams  []*team // in the order of the standings
	Sheets []sheet // of a cross table too large for the index
}

// team is a line of the standings.
type team struct {
	tournaments.Standing
	Name, Author string
	ID, File     string
	Portraits    []portrait
}

func newLeague(results *tournaments.Results) *league {
	l := &league{Results: results, Facts: facts(results.League)}
	for _, standing := range results.Standings {
		t := &team{
			Standing: standing, Name: legible(standing.Team.Name), Author: legible(standing.Team.Robots[0].Bytecode().Author),
			ID: teamID(standing.Team.Name),
		}
		t.File = t.ID + ".html"
		for _, program := range standing.Team.Robots {
			t.Portraits = append(t.Portraits, portraitOf(program))
		}
		l.Teams = append(l.Teams, t)
	}
	l.Sheets = sheets(len(l.Teams))
	return l
}

func (l *league) indexPage() page {
	p := page{Title: "Standings", League: l, Index: indexName, Folder: folderName + "/"}
	if len(l.Sheets) == 0 {
		p.Cross = l.crossTable(sheet{First: 1, Last: len(l.Teams)}, p.Folder)
	}
	return p
}

func (l *league) innerPage(title string) page {
	return page{Title: title, League: l, Index: "../" + indexName}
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

var notPlain = regexp.MustCompile(`[^a-z0-9]+`)

// teamID returns a file name that is safe on every system, and stays the same from
// one report to the next, so that links to a team last.
func teamID(team string) string {
	sum := sha256.Sum256([]byte(team))
	words := fmt.Sprintf("team-%.24s-%x", strings.ToLower(team), sum[:5])
	return notPlain.ReplaceAllString(words, "-")
}
