package view

import (
	"image"
	"strings"
	"testing"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/internal/picturetest"
)

// namedBrawlers returns a robot for each team that is named. One with no team fights alone.
func namedBrawlers(t *testing.T, teams ...string) arena.Setup {
	t.Helper()
	var named []arena.Entrant
	for _, name := range []string{"Қыран", "龙王", "Rồng lửa", "Walker", "Night Hunter", "Şəki", "Codebreaker"} {
		named = append(named, arena.Entrant{Program: battletest.Compile(t, strings.Replace(battletest.Brawler, "Забияка", name, 1))})
	}
	setup := battletest.Duel(t, 2000)
	for i, team := range teams {
		setup.Robots = append(setup.Robots, arena.Entrant{Program: named[i%len(named)].Program, Team: team})
	}
	return setup
}

func TestRosterPictures(t *testing.T) {
	desktop, small, phone := image.Pt(1280, 800), image.Pt(560, 480), image.Pt(360, 740)
	alone, twoTeams := make([]string, arena.MaxRobots), strings.Fields(strings.Repeat("Қазақтар Hornets ", arena.MaxRobots/2))
	for _, test := range []struct {
		name    string
		size    image.Point
		teams   []string
		tick    int
		pointAt int // a slot, unless 0
	}{
		{"roster-desktop", desktop, alone, 60, 0},
		{"roster-small", small, twoTeams, 60, 0},
		{"roster-phone", phone, alone, 60, 20},
		{"roster-lone-team", small, []string{"Қазақтар", "Қазақтар", "Việt Nam"}, 0, 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := pausedAt(t, namedBrawlers(t, test.teams...), test.size, 1, test.tick)
			if test.pointAt != 0 {
				c.Move(paint.Middle(c.Layout.Roster[test.pointAt].Area))
			}
			picturetest.Match(t, test.name, painted(new(View), c).SubImage(c.Layout.Panel))
		})
	}
}

func TestDuelFeedPicture(t *testing.T) {
	setup := namedBrawlers(t, "", "")
	setup.Width, setup.Height = 6, 6
	c := pausedAt(t, setup, image.Pt(1280, 500), 1, 0, "End")
	picturetest.Match(t, "roster-duel", painted(new(View), c).SubImage(c.Layout.Panel))
}
