package view

import (
	"errors"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/control"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

func controllerOf(t testing.TB, setup arena.Setup) *control.Controller {
	t.Helper()
	m, err := model.New(battletest.Record(t, setup), func() (arena.Setup, error) {
		return setup, errors.New("robot.rw1:12:8: error: there is no label FIGTH; did you mean FIGHT?\n\tGOTO FIGTH\n\t     ^")
	})
	require.NoError(t, err)
	return control.New(m)
}

func painted(v *View, c *control.Controller) *image.RGBA {
	raster := paint.NewRaster(c.Layout.Window)
	v.Paint(raster, c)
	return raster.RGBA
}

// A frame is painted over the one before, so it must leave no pixel uncovered.
func TestAnyInputAtAnySize(t *testing.T) {
	c, v, chance := controllerOf(t, battletest.Brawl(t, 300)), new(View), rand.New(rand.NewPCG(1, 2))
	for step := range 1000 {
		size := c.Layout.Window.Max
		at := image.Pt(chance.IntN(size.X+40)-20, chance.IntN(size.Y+40)-20)
		switch kind := chance.IntN(40); {
		case kind == 0:
			c.Resize(image.Pt(1+chance.IntN(1<<chance.IntN(11)), 1+chance.IntN(700)), paint.Scale(0.5+2*chance.Float64()))
		case kind < 16:
			name, shift := strings.CutPrefix(control.Bindings[chance.IntN(len(control.Bindings))].Keys[0], "Shift+")
			c.Key(name, shift)
		case kind < 24:
			[]func(int, image.Point){c.FingerDown, c.FingerMove, c.FingerUp}[kind%3](chance.IntN(3), at)
		case kind < 36:
			[]func(image.Point){c.Press, c.Move, c.Release}[kind%3](at)
		default:
			c.Wheel(4*chance.Float64() - 2)
		}
		c.Advance(time.Duration(chance.IntN(200)) * time.Millisecond)
		require.True(t, painted(v, c).Opaque(), "step %d at %v", step, c.Layout.Window)
	}
}

// BenchmarkSeekAndPaint times a frame after a jump, painted without a graphics card.
func BenchmarkSeekAndPaint(b *testing.B) {
	c, v := controllerOf(b, battletest.Brawl(b, 10000)), new(View)
	c.Resize(image.Pt(1280, 800), 1)
	c.Key("Tab", false)
	raster := paint.NewRaster(c.Layout.Window)
	for tick := 0; b.Loop(); tick += 997 {
		c.Model.Seek(tick % c.Model.Replay.Ticks())
		c.Refresh()
		v.Paint(raster, c)
	}
}
