package control

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
	"github.com/rw1g/rw1/vm"
)

func TestATapLeavesNothingHighlighted(t *testing.T) {
	c := start(t)
	button := c.Layout.Buttons[len(c.Layout.Buttons)-1]
	c.FingerDown(5, paint.Middle(button.Area))
	assert.Equal(t, button, c.Hovered())
	c.FingerUp(5, paint.Middle(button.Area))
	assert.Equal(t, 20, c.Model.Speed())
	assert.Equal(t, nowhere, c.Pointer)
}

func TestHoldingALineSetsNoBreakpoint(t *testing.T) {
	c := start(t)
	c.Key("Enter", false)
	line := paint.Middle(c.Layout.Debugger.Panes[model.SourcePane].Row(11))
	c.FingerDown(1, line)
	c.Advance(holdTime)
	c.FingerUp(1, line)
	assert.NotContains(t, c.Model.Status(), "breakpoints")

	c.FingerDown(2, line)
	c.FingerUp(2, line)
	assert.Contains(t, c.Model.Status(), "breakpoints: 1")
}

func TestPinch(t *testing.T) {
	c := start(t)
	middle, fitting := paint.Middle(c.Layout.Field).Add(image.Pt(100, 50)), c.Layout.Camera
	under := fitting.Spot(middle)
	spread := func(act func(int, image.Point), half int) {
		act(1, middle.Sub(image.Pt(half, 0)))
		act(2, middle.Add(image.Pt(half, 0)))
	}
	assert.False(t, c.TakesSwipe(middle))
	spread(c.FingerDown, 100)
	spread(c.FingerMove, 200)
	assert.Equal(t, 2*fitting.Cell, c.Layout.Camera.Cell)
	assert.Less(t, under.Distance(c.Layout.Camera.Spot(middle)), 0.02, "what is between the fingers stays there")
	assert.True(t, c.TakesSwipe(middle))

	spread(c.FingerMove, 50)
	spread(c.FingerUp, 50)
	assert.Equal(t, fitting, c.Layout.Camera)
	assert.Zero(t, c.Model.Selected, "a pinch is no tap")
}

func TestSmallWindowsLeaveRoomForEveryPane(t *testing.T) {
	for _, test := range []struct {
		size   image.Point
		editor bool
	}{
		{image.Pt(844, 340), false}, {image.Pt(667, 320), false}, {image.Pt(360, 640), false},
		{image.Pt(480, 420), true}, {image.Pt(640, 420), true}, {image.Pt(480, 800), true},
	} {
		c := start(t)
		if test.editor {
			c.Model.AttachEditor(map[int][]vm.Position{1: nil})
		}
		c.Resize(test.size, 1)
		c.Key("Enter", false)
		for i, pane := range c.Layout.Debugger.Panes {
			if !test.editor || model.Pane(i) != model.SourcePane {
				assert.GreaterOrEqual(t, pane.Rows, 4, "pane %d at %v", i, test.size)
			}
		}
		require.GreaterOrEqual(t, min(c.Layout.Field.Dx(), c.Layout.Field.Dy()), 150, "the field at %v", test.size)
	}
}
