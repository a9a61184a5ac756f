package control

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

func (c *Controller) doubleClick(area image.Rectangle) {
	c.click(area)
	c.Advance(doubleClickTime / 4)
	c.click(area)
}

func TestADoubleClickOnARobotOnlyOpensTheDebugger(t *testing.T) {
	for number := 1; number <= 10; number++ {
		c := start(t)
		for _, slot := range c.Layout.Roster {
			if slot.Robot != nil && slot.Robot.Number == number {
				c.doubleClick(slot.Area)
			}
		}
		assert.Regexp(t, fmt.Sprintf(`tick 0 of 200 \| robot %d$`, number), c.Model.Status())
	}
}

func TestALaterClickAtTheSamePlaceCounts(t *testing.T) {
	c := start(t)
	area := c.Layout.Roster[8].Area
	c.click(area)
	c.Advance(doubleClickTime)
	c.click(area)
	assert.Contains(t, c.Model.Status(), "breakpoints: 1")
}

func TestADoubleClickOnAnEventGoesToItsTick(t *testing.T) {
	c := start(t)
	c.Key("End", false)
	hit := c.Layout.Feed[3]
	c.doubleClick(hit.Area)
	assert.Equal(t, hit.Tick, c.Model.Tick())
}

func TestAClickOnACrossGoesToTheDeath(t *testing.T) {
	m, err := model.New(battletest.Record(t, battletest.Brawl(t, 5000)), nil)
	require.NoError(t, err)
	c := New(m)
	c.Resize(image.Pt(1000, 700), 1)
	first := slices.IndexFunc(m.History.Marks, func(mark model.Mark) bool { return mark.Kind == arena.EventDeath })
	death := m.History.Marks[first]
	cross := c.Layout.MarkArea(death)
	require.NotEqual(t, death.Tick, c.Layout.TickAt(cross.Min.X))

	for x := cross.Min.X; x <= paint.Middle(cross).X; x++ {
		c.Press(image.Pt(x, cross.Min.Y))
		c.Release(image.Pt(x+1, cross.Min.Y))
		assert.Equal(t, death.Tick, m.Tick(), "at %d", x)
	}
	c.Press(paint.Middle(cross))
	c.Release(image.Pt(500, cross.Min.Y))
	assert.Equal(t, c.Layout.TickAt(500), m.Tick(), "a drag leaves the mark")
}

func TestTheClickThatClosesAMessageDoesNothingElse(t *testing.T) {
	c := start(t)
	c.Model.ShowError(errors.New("no"))
	c.doubleClick(paint.Around(c.Layout.Camera.Pixel(c.Model.Place(7)), 2, 2))
	assert.Regexp(t, "tick 0 of 200$", c.Model.Status())

	c.Key("H", false)
	c.doubleClick(c.Layout.Timeline)
	assert.Regexp(t, "tick 0 of 200$", c.Model.Status())
}
