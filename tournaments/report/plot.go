package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A plot of rank over time has a line for each team, through the earlier tables
// to the current one, and the team's name where the line ends. It must fit any
// width with no script, and keep the size of its text. So x is in percent of the
// width, and y is in pixels.

const (
	maxTeamsInPlot = 64
	colouredLines  = 10 // the style sheet has classes c0 to c9; more cannot be told apart

	rankHeight     = 22  // enough for a name
	plotMargin     = 14  // above the best rank and below the worst
	teamPlotHeight = 132 // at most, between a team's best and worst ranks
	majorColumns   = 4   // whose numbers fit on a phone
)

type plot struct {
	Description string
	Height      int
	NameLength  int // of the longest name, in characters; 0 leaves the names out
	Ranks       []rankTick
	Tables      []tableTick
	Lines       []plotLine // the leader last, so that it is drawn on top
}

type rankTick struct {
	Y    int
	Text string
}

type tableTick struct {
	X, Text string
	Minor   bool
}

type plotLine struct {
	Team        *team
	Class       string
	Path, Dots  string // SVG path data
	EndY, NameY int
}

// rankScale places ranks from best to worst. Any worse rank is placed with the worst.
type rankScale struct {
	best, worst int
	height      int // between the two
}

func (s rankScale) y(rank int) int {
	return plotMargin + (min(rank, s.worst)-s.best)*s.height/max(s.worst-s.best, 1)
}

// ticks marks as many ranks as there is room for.
func (s rankScale) ticks() (ticks []rankTick) {
	step := 1
	if s.height > 0 {
		step = max(ceilDiv((s.worst-s.best)*rankHeight, s.height), 1)
	}
	for rank := s.best; rank <= s.worst; rank += step {
		ticks = append(ticks, rankTick{s.y(rank), fmt.Sprint(rank)})
	}
	return ticks
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// ranks returns a team's rank in each earlier table and now, with 0 where it did not play.
func (l *league) ranks(t *team) []int {
	ranks := make([]int, len(l.Earlier), len(l.Earlier)+1)
	for i, table := range l.Earlier {
		if line := table.Of(t); line != nil {
			ranks[i] = line.Rank
		}
	}
	return append(ranks, t.Rank)
}

// plotLeaders plots at most limit teams, from the top of the current standings.
func (l *league) plotLeaders(limit int) *plot {
	teams := l.Teams[:min(limit, len(l.Teams))]
	worst := len(teams)
	for _, t := range teams {
		worst = max(worst, slices.Max(l.ranks(t)))
	}
	scale := rankScale{best: 1, worst: min(worst, limit+1)}
	scale.height = (scale.worst - 1) * rankHeight
	p := l.plot(teams, scale)
	for _, t := range teams {
		p.NameLength = max(p.NameLength, utf8.RuneCountInString(t.Short))
	}
	if worst > scale.worst {
		p.Ranks[len(p.Ranks)-1].Text += "+"
	}
	p.Description = "The rank of each current team, from table to table."
	if len(teams) < len(l.Teams) {
		p.Description = fmt.Sprintf("The rank of each of the current top %d teams, from table to table.", len(teams))
	}
	return p
}

// plotTeam plots one team between its own best and worst ranks. It returns nil if
// the team is in no earlier table.
func (l *league) plotTeam(t *team) *plot {
	ranks := slices.DeleteFunc(l.ranks(t), func(rank int) bool { return rank == 0 })
	if len(ranks) < 2 {
		return nil
	}
	scale := rankScale{best: slices.Min(ranks), worst: slices.Max(ranks)}
	scale.height = min((scale.worst-scale.best)*rankHeight, teamPlotHeight)
	p := l.plot([]*team{t}, scale)
	p.Description = "The team’s rank, from table to table."
	return p
}

func (l *league) plot(teams []*team, scale rankScale) *plot {
	p := &plot{Height: scale.height + 2*plotMargin, Ranks: scale.ticks(), Tables: l.tableTicks()}
	nextNameY := 0
	for i, t := range teams {
		line := plotLine{Team: t, Class: "other", EndY: scale.y(t.Rank)}
		if i < colouredLines {
			line.Class = fmt.Sprint("c", i)
		}
		line.Path, line.Dots = l.trace(t, scale)
		line.NameY = max(line.EndY, nextNameY) // tied teams end at one point
		nextNameY = line.NameY + rankHeight
		p.Lines = append(p.Lines, line)
	}
	slices.Reverse(p.Lines)
	return p
}

// trace returns a team's line, which has a gap where the team did not play, and its
// dots, which are lines of no length.
func (l *league) trace(t *team, scale rankScale) (path, dots string) {
	var pathData, dotsData strings.Builder
	command := "M"
	for i, rank := range l.ranks(t) {
		if rank == 0 {
			command = "M"
			continue
		}
		point := fmt.Sprint(l.tableX(i), " ", scale.y(rank))
		pathData.WriteString(command + point)
		dotsData.WriteString("M" + point + "h0")
		command = "L"
	}
	return pathData.String(), dotsData.String()
}

func (l *league) tableX(index int) string {
	return fmt.Sprintf("%.3g", 100*float64(index)/float64(len(l.Earlier)))
}

func (l *league) tableTicks() (ticks []tableTick) {
	last := len(l.Earlier)
	step := ceilDiv(last, majorColumns-1)
	for i := range last {
		ticks = append(ticks, tableTick{l.tableX(i), fmt.Sprint(i + 1), (last-i)%step != 0})
	}
	return append(ticks, tableTick{X: l.tableX(last), Text: "now"})
}
