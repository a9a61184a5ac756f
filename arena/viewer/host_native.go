//go:build (window || windows) && !js

package viewer

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// host is a window on the desktop.
type host struct {
	keys    []ebiten.Key
	sources watch // of the battle on display
	drop    drop
}

// adopt sets up the model of a new battle, and watches its sources in place of the last one's.
func (h *host) adopt(g *game, battle Battle) {
	g.controller.Model.Host = model.Host{Kind: model.Window, Drops: g.options.Open != nil, Watching: battle.Watch != nil}
	h.stop()
	h.sources.follow(battle)
}

func (h *host) stop() {
	h.sources.stop()
	h.drop.sources.stop()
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
	h.drop.poll(g)
	c := g.controller
	select {
	case <-h.sources.saved:
		c.Model.Recompile()
		c.Refresh()
	case err := <-h.sources.failed:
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
