package control

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/internal/render"
	"github.com/rw1g/rw1/arena/viewer/internal/layout"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

func start(t *testing.T) *Controller {
	t.Helper()
	m, err := model.New(battletest.Record(t, battletest.Brawl(t, 200)), nil)
	require.NoError(t, err)
	c := New(m)
	c.Resize(image.Pt(2560, 1600), 2)
	return c
}

func (c *Controller) click(area image.Rectangle) {
	c.Press(paint.Middle(area))
	c.Release(paint.Middle(area))
}

func TestKeys(t *testing.T) {
	c := start(t)
	for _, step := range [][2]string{
		{"ArrowRight", "tick 1 of 200"}, {"Shift+ArrowRight", "tick 11 of 200"}, {"ArrowLeft", "tick 10 of 200"},
		{"Space", "playing 10 ticks a second"}, {"ArrowUp", "playing 20 ticks a second"},
		{"Backspace", "playing -20 ticks a second"}, {"Space", "tick 10 of 200"},
		{"End", "tick 200 of 200"}, {"ArrowRight", "tick 200 of 200"}, {"Home", "tick 0 of 200"}, {"ArrowLeft", "tick 0 of 200"},
		{"Shift+Tab", "robot 10"}, {"Tab", "robot 1"}, {"Tab", "robot 2"}, {"F", "robot 2 | zoomed"}, {"Digit0", "robot 2"},
		{"R", "error"}, {"Shift+Slash", "help | error"}, {"Escape", "robot 2 | error"}, {"Escape", "robot 2"}, {"Escape", "of 200"},
	} {
		name, shift := strings.CutPrefix(step[0], "Shift+")
		c.Key(name, shift)
		require.True(t, strings.HasSuffix(c.Model.Status(), step[1]), "after %s: %s", step[0], c.Model.Status())
	}
}

func TestCanDismissWhileSomethingIsOpen(t *testing.T) {
	c := start(t)
	for _, opening := range []string{"Enter", "H", "R"} {
		c.Key(opening, false)
		assert.True(t, c.CanDismiss(), opening)
		c.Key("Escape", false)
		assert.False(t, c.CanDismiss(), opening)
	}
}

func TestACancelledDragMovesNothing(t *testing.T) {
	c := start(t)
	c.Press(c.Layout.Timeline.Min)
	c.CancelDrag()
	c.Move(c.Layout.Timeline.Max)
	assert.Zero(t, c.Model.Tick())
}

func TestEveryCommandHasAKey(t *testing.T) {
	bound := map[layout.Command]bool{layout.CloseDebugger: true}
	for _, binding := range Bindings {
		for _, key := range binding.Keys {
			name, shift := strings.CutPrefix(key, "Shift+")
			assert.Equal(t, binding.Command, commandFor(name, shift), key)
		}
		bound[binding.Command] = true
	}
	assert.Len(t, bound, int(layout.Help))
}

func TestDraggingTheTimeline(t *testing.T) {
	c := start(t)
	c.Key("Space", false)
	c.Press(image.Pt(c.Layout.X(50), c.Layout.Timeline.Min.Y))
	assert.Equal(t, []int{50, 0}, []int{c.Model.Tick(), c.Model.Direction()})
	c.Move(image.Pt(c.Layout.X(120), 0))
	assert.Equal(t, 120, c.Model.Tick())
	c.Release(image.Pt(-99, 0))
	c.Move(image.Pt(c.Layout.X(80), c.Layout.Timeline.Min.Y))
	assert.Equal(t, 0, c.Model.Tick())
	c.Wheel(-0.6)
	c.Wheel(-0.6)
	assert.Equal(t, 1, c.Model.Tick())
}

func TestClicks(t *testing.T) {
	c := start(t)
	m := c.Model
	c.click(paint.Around(c.Layout.Camera.Pixel(m.Place(7)), 2, 2))
	require.Equal(t, 7, m.Selected)

	source := c.Layout.Debugger.Panes[model.SourcePane]
	c.click(source.Row(11 - m.Debugger.FirstRow(model.SourcePane)))
	assert.True(t, m.Debugger.List(model.SourcePane, 80).Row(11).Breakpoint)
	press := func(command layout.Command) {
		for _, button := range c.Layout.Buttons {
			if button.Command == command {
				c.click(button.Area)
			}
		}
	}
	press(layout.NextBreakpoint)
	assert.Equal(t, m.Debugger.BreakpointTicks[0], m.Tick())
	c.click(c.Layout.Debugger.Tabs[model.MailTab])
	assert.Equal(t, model.MailTab, m.Debugger.Tab)

	press(layout.CloseDebugger)
	press(layout.ToEnd)
	hit := c.Layout.Feed[1]
	c.click(hit.Area)
	assert.Equal(t, hit.Tick, m.Tick())
	c.click(c.Layout.Roster[3].Area)
	assert.Equal(t, 3, m.Selected)
}

func TestZoomAndPan(t *testing.T) {
	c := start(t)
	at := paint.Middle(c.Layout.Field).Add(image.Pt(200, 100))
	under, fitting := c.Layout.Camera.Spot(at), c.Layout.Camera
	c.Move(at)
	c.Wheel(2)
	assert.Greater(t, c.Layout.Camera.Cell, fitting.Cell)
	assert.Less(t, under.Distance(c.Layout.Camera.Spot(at)), 0.02, "what is under the pointer stays there")

	c.Press(at)
	c.Release(at.Add(image.Pt(40, 30)))
	assert.Less(t, under.Distance(c.Layout.Camera.Spot(c.Pointer)), 0.02)
	assert.Zero(t, c.Model.Selected, "a drag is no click")

	for range 50 {
		c.Key("A", false)
		c.Key("W", false)
	}
	assert.Less(t, c.Layout.Camera.Spot(c.Layout.Field.Min).Distance(render.Spot{X: -0.5, Y: -0.5}), 0.02)
	c.Wheel(-9)
	assert.Equal(t, fitting, c.Layout.Camera)
}
