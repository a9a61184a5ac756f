package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// teamsOf returns teams of these sizes, whose robots are all called Surveyor.
func teamsOf(t *testing.T, sizes ...int) *Playback {
	t.Helper()
	setup, program := battletest.Duel(t, 1), battletest.Compile(t, "ROBOT \"Surveyor\"\nSTART:\nLEFT\nEND\n")
	for i, size := range sizes {
		setup.Robots = append(setup.Robots, slices.Repeat([]arena.Entrant{{Program: program, Team: fmt.Sprint("Team ", i+1)}}, size)...)
	}
	return playbackOf(t, setup)
}

func headings(slots []Slot) (names []string) {
	for _, slot := range slots {
		if slot.isHeading() {
			names = append(names, slot.Side.Name)
		}
	}
	return names
}

func TestEveryTeamHasAHeading(t *testing.T) {
	area := image.Rect(0, 0, 198, 344)
	assert.Equal(t, []string{"Team 1", "Team 2", "Team 3"}, headings(teamsOf(t, 1, 3, 1).Roster(area, 1)))
	assert.Equal(t, []string{"Team 1", "Team 2"}, headings(teamsOf(t, 63, 1).Roster(area, 1)))
	assert.Empty(t, headings(teamsOf(t, 1, 1).Roster(area, 1)), "in a duel the header names the sides")
	assert.Empty(t, headings(teamsOf(t, slices.Repeat([]int{2}, 32)...).Roster(area, 1)), "the robots' names come first")
}

func TestFullRosterKeepsItsNames(t *testing.T) {
	pen := paint.Pen{Scale: 1, Cache: new(paint.Cache)}
	for _, sizes := range [][]int{slices.Repeat([]int{1}, 64), {32, 32}, {63, 1}, slices.Repeat([]int{4}, 16)} {
		playback := teamsOf(t, sizes...)
		for area, want := range map[image.Rectangle]string{
			paint.Box(979, 44, 295, 538):                       "Surveyor", // in a window of 1280 by 800
			paint.Box(6, 412, 348, 220):                        "Surve",    // on a phone
			paint.Box(356, 44, 198, 344):                       "Surve",    // beside the playground's editor
			paint.Box(0, 0, playback.RosterWidth(312, 1), 312): "Surveyor", // in the lowest PNG
		} {
			for _, slot := range slices.DeleteFunc(playback.Roster(area, 1), Slot.isHeading) {
				e := slot.Robot.layEntry(pen, slot.content(1))
				shown := pen.Abbreviate(e.nameFont, slot.Robot.caption, e.name.Dx())
				require.True(t, strings.HasPrefix(shown, want), "%d sides in %v show %q", len(sizes), area, shown)
				require.GreaterOrEqual(t, e.nameFont.Size, 10)
			}
		}
	}
}

func TestRosterHasRoomForEveryone(t *testing.T) {
	for _, sizes := range [][]int{{1, 1}, {5, 5}, {1, 20, 1, 7}, {32, 32}, slices.Repeat([]int{2}, 32), slices.Repeat([]int{1}, 64)} {
		playback := teamsOf(t, sizes...)
		for height := 2 * leastSlotHeight; height < 700; height += 23 {
			area := paint.Box(10, 10, 230, height)
			slots := playback.Roster(area, 1)
			require.Len(t, slots, len(playback.Robots)+len(headings(slots)))
			for i, slot := range slots {
				require.True(t, slot.Area.In(area) && slot.Area.Dy() >= leastSlotHeight, "%v in %v", slot.Area, area)
				require.False(t, slices.ContainsFunc(slots[:i], func(other Slot) bool { return other.Area.Overlaps(slot.Area) }))
				if slot.isHeading() {
					require.Equal(t, slot.Area.Min.X, slots[i+1].Area.Min.X, "a heading ends a column in %v", area)
				}
			}
		}
	}
}

func TestRosterHint(t *testing.T) {
	frame, pen := Frame{Playback: teamsOf(t, 2, 1)}, paint.Pen{Scale: 1, Cache: new(paint.Cache)}
	hintIn := func(width, height int) string {
		return frame.RosterHint(pen, Slot{paint.Box(0, 0, width, height), frame.Sides[1], frame.Robot(3)})
	}
	assert.Equal(t, "Surveyor (Team 2), energy 5, missiles 40", hintIn(66, 15))
	assert.Empty(t, hintIn(220, 48))
}
