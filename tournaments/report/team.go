package report

import (
	"fmt"
	"html/template"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/present"
	"github.com/rw1g/rw1/vm"
)

// teamDetails is what only a team's own page shows.
type teamDetails struct {
	*team
	Robots    []robot
	Opponents []opponent
	Fates     []fate
	Sources   []vm.File
	HasPast   bool // it has left, and is in an earlier table
}

// Self lets a template reach the embedded team.
func (t *teamDetails) Self() *team { return t.team }

type robot struct {
	Name     string
	Portrait portrait
	Mounts   []string
	Commands int
}

type opponent struct {
	Team  *team
	Link  string
	Cells template.HTML
}

// fate is one way that battles end for a team's robots.
type fate struct {
	Label   string
	Count   int64
	Share   float64
	ByRobot []int64
}

func (l *league) teamPage(index int) page {
	p := l.innerPage("team.html", l.Teams[index].Name)
	t := &teamDetails{team: l.Teams[index], Fates: fates(l.Teams[index].Standing)}
	for _, program := range t.Team.Robots {
		t.Robots = append(t.Robots, robot{present.Legible(program.Name()), portraitOf(program), mounts(program), len(program.Bytecode().Code) - 1})
	}
	if l.Scripted {
		p.Grid = p.grid(index, index+1, opponentCell)
	} else {
		t.Opponents = p.opponents(index)
	}
	if l.HasSource {
		t.Sources = sourceFiles(t.Team)
	}
	p.Team = t
	p.Plot = l.plotTeam(t.team)
	return p
}

func (p page) opponents(index int) (list []opponent) {
	l := p.League
	for i, other := range l.Teams {
		if i != index {
			list = append(list, opponent{other, p.Link(other.File), tallyCells(l.Between(index, i), p.battlesHref(l.Teams[index], other))})
		}
	}
	return list
}

// tallyCells ends a row of a team's page. It does without a template for the same
// reason as [page.crossCells], and without the end tags, which are optional and would
// be a twentieth of a large site.
func tallyCells(tally tournaments.Tally, href string) template.HTML {
	cells := fmt.Sprintf(`<td>%s<td>%s<td>%s`, present.Grouped(tally.Wins), present.Grouped(tally.Draws), present.Grouped(tally.Losses))
	if tally.Battles() == 0 {
		return template.HTML(cells + `<td>–<td class="wide">`)
	}
	score := tally.Score()
	return template.HTML(fmt.Sprintf(`%s<td><a class="key %s"%s>%s</a><td class="wide faint">%s`,
		cells, heatClass(tally), href, present.Percent(score.Value), present.Span(score)))
}

func mounts(program *vm.Program) (list []string) {
	for side, device := range program.Bytecode().Mounts {
		if device != vm.NoDevice {
			list = append(list, vm.Side(side).String()+"\u00a0"+[...]string{vm.Eye: "eye", vm.Gun: "gun"}[device])
		}
	}
	return list
}

func fates(standing tournaments.Standing) []fate {
	list := []fate{
		{Label: "Survived"}, {Label: "Enemy missile"}, {Label: "Friendly missile"}, {Label: "Box blast"},
		{Label: "Reactor blast"}, {Label: "Last energy on RADAR"}, {Label: "Last energy on SEND"},
	}
	robotBattles := max(1, standing.Battles()*int64(len(standing.Fates)))
	for _, f := range standing.Fates {
		for i, count := range [...]int64{f.Survived, f.EnemyMissile, f.FriendlyMissile, f.BoxBlast, f.ReactorBlast, f.Radar, f.Radio} {
			list[i].Count += count
			list[i].Share = float64(list[i].Count) / float64(robotBattles)
			list[i].ByRobot = append(list[i].ByRobot, count)
		}
	}
	return list
}

// sourceFiles returns each of a team's files once, without the organiser's folders.
func sourceFiles(team tournaments.Team) (files []vm.File) {
	for _, program := range team.Robots {
		for _, file := range program.Bytecode().Files {
			file = vm.File{Name: present.Legible(path.Base(strings.ReplaceAll(file.Name, `\`, "/"))), Text: present.LegibleLines(file.Text)}
			if file.Text != "" && !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
	}
	return files
}
