package view

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/internal/picturetest"
	"github.com/rw1g/rw1/arena/viewer/internal/control"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// Ticks of the brawl that have much to show.
const (
	// A robot has just died of a friend's reactor blast, which takes the most words to say.
	deathTick = 108
	// Robot 1 has something in every tab.
	busyTick = 325
)

// pausedAt returns a window that is paused at a tick, once some keys have been pressed.
func pausedAt(t *testing.T, setup arena.Setup, size image.Point, scale paint.Scale, tick int, keys ...string) *control.Controller {
	t.Helper()
	c := controllerOf(t, setup)
	c.Resize(size, scale)
	c.Model.Seek(tick)
	c.Refresh()
	for _, key := range keys {
		c.Key(key, false)
	}
	c.Advance(time.Minute)
	return c
}

// Most sizes give the field a cell that is a whole multiple of the art, which keeps the files small.
func TestWindowPictures(t *testing.T) {
	for _, test := range []struct {
		name  string
		size  image.Point
		scale paint.Scale
		tick  int
		keys  []string
	}{
		{"field", image.Pt(890, 720), 1, deathTick, nil},
		{"help", image.Pt(640, 400), 1, 0, []string{"H"}},
		{"error", image.Pt(400, 360), 1, 0, []string{"R"}},
		{"end", image.Pt(570, 560), 1, 0, []string{"End"}},
		{"phone", image.Pt(360, 740), 1, deathTick, nil},
		{"phone-debugger", image.Pt(540, 840), 1.5, busyTick, []string{"Tab"}},
		{"phone-sideways", image.Pt(740, 330), 1, 0, []string{"Tab", "End"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := pausedAt(t, battletest.Brawl(t, 5000), test.size, test.scale, test.tick, test.keys...)
			picturetest.Match(t, test.name, painted(new(View), c))
		})
	}
}

// In a crowd the roster takes several columns, and on a large field the walls are flat.
func TestCrowdPicture(t *testing.T) {
	crowd := battletest.Crowd(t, "STEP")
	crowd.Rules.Ticks = 20
	crowd.Terrain = arena.Maze
	c := pausedAt(t, crowd, image.Pt(560, 380), 1, 10)
	const stripOfField = 100
	picturetest.Match(t, "crowd", painted(new(View), c).SubImage(c.Layout.Panel.Union(c.Layout.Panel.Sub(image.Pt(stripOfField, 0)))))
}

func TestDebuggerPictures(t *testing.T) {
	const breakpointLine = 26
	c, v := pausedAt(t, battletest.Brawl(t, 5000), image.Pt(1100, 600), 1, busyTick, "Tab"), new(View)
	c.Model.Debugger.ToggleBreakpoint(breakpointLine)
	picturetest.Match(t, "debugger", painted(v, c).SubImage(c.Layout.Panel))

	parts := c.Layout.Debugger
	tabs := parts.Tabs[model.LogTab].Union(parts.Panes[model.TabPane].Area)
	for tab := model.LogTab + 1; tab < model.TabCount; tab++ {
		c.Key("T", false)
		picturetest.Match(t, "tab-"+strings.ToLower(tab.String()), painted(v, c).SubImage(tabs))
	}
}
