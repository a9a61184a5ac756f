//go:build (window || windows) && !js

package viewer

import (
	"context"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// host is a window on the desktop.
type host struct {
	keys []ebiten.Key

	// Of the sources of the battle on display.
	saved        chan struct{}
	unwatched    chan error
	stopWatching context.CancelFunc
}

// adopt sets up the model of a new battle, and watches its sources in place of the last one's.
func (h *host) adopt(g *game, battle Battle) {
	g.controller.Model.Host = model.Host{Kind: model.Window, Drops: g.options.Open != nil, Watching: battle.Watch != nil}
	h.stop()
	saved, unwatched := make(chan struct{}, 1), make(chan error, 1)
	h.saved, h.unwatched = saved, unwatched
	if battle.Watch == nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	h.stopWatching = cancel
	battle.Watch(ctx, func(err error) {
		if err == nil {
			offer(saved, struct{}{})
		} else {
			offer(unwatched, err)
		}
	})
}

// offer sends a value unless one is waiting already.
func offer[Value any](to chan<- Value, value Value) {
	select {
	case to <- value:
	default:
	}
}

func (h *host) stop() {
	if h.stopWatching != nil {
		h.stopWatching()
	}
}

func (h *host) start(g *game) {
	width, height := ebiten.Monitor().Size()
	ebiten.SetWindowSize(min(1280, max(width*9/10, 640)), min(800, max(height*9/10, 480)))
	ebiten.SetWindowSizeLimits(400, 360, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowTitle("rw1view")

	icon := paint.NewRaster(image.Rect(0, 0, 66, 66))
	g.controller.Model.Robot(1).PaintPortrait(paint.Pen{Canvas: icon, Scale: 1, Cache: new(paint.Cache)}, icon.Rect, true)
	ebiten.SetWindowIcon([]image.Image{icon.RGBA})
}

func (h *host) showStatus(status string) { ebiten.SetWindowTitle(status + " | rw1view") }

// poll passes on the input since the last frame. Ebiten holds a press for a
// frame, however short it was.
func (h *host) poll(g *game) error {
	if dropped := ebiten.DroppedFiles(); dropped != nil && g.options.Open != nil {
		g.replace(openDropped(dropped, g.options.Open))
	}
	c := g.controller
	select {
	case <-h.saved:
		c.Model.Recompile()
		c.Refresh()
	case err := <-h.unwatched:
		c.Model.StopWatching(err)
		c.Refresh()
	default:
	}
	c.Move(image.Pt(ebiten.CursorPosition()))
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		c.Press(c.Pointer)
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		c.Release(c.Pointer)
	}
	_, notches := ebiten.Wheel()
	c.Wheel(notches)

	h.keys = inpututil.AppendJustPressedKeys(h.keys[:0])
	for _, key := range h.keys {
		switch {
		case key == ebiten.KeyQ && ebiten.IsKeyPressed(ebiten.KeyControl):
			return ebiten.Termination
		case key == ebiten.KeyF11:
			ebiten.SetFullscreen(!ebiten.IsFullscreen())
		case ebiten.IsKeyPressed(ebiten.KeyAlt), ebiten.IsKeyPressed(ebiten.KeyMeta):
			// Alt+Tab and its like are meant for the desktop.
		default:
			c.Key(key.String(), ebiten.IsKeyPressed(ebiten.KeyShift))
		}
	}
	return nil
}
