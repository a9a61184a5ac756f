//go:build window || windows || js

package viewer

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/control"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
	"github.com/rw1g/rw1/arena/viewer/internal/view"
)

// longestFrame is the most time that one frame stands for, so that the battle
// does not jump ahead after a stall.
const longestFrame = 250 * time.Millisecond

// game joins the controller and the view to Ebiten's loop.
type game struct {
	options    Options
	host       host
	controller *control.Controller
	view       view.View
	textures   textures

	size       image.Point
	scale      paint.Scale
	updated    time.Time
	painted    time.Time
	status     string
	needsPaint bool
}

func run(options Options) error {
	g := &game{options: options, scale: 1, updated: time.Now()}
	if err := g.show(options.Battle); err != nil {
		return err
	}
	g.controller.Model.Greet()
	g.host.start(g)
	defer g.host.stop()
	// The model keeps its own time, and a still picture is seldom painted again.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGame(g)
}

func (g *game) show(battle Battle) error {
	if battle.Revised && g.controller != nil {
		defer g.controller.Refresh()
		return g.controller.Model.Revise(battle.Replay)
	}
	m, err := model.New(battle.Replay, battle.Recompile)
	if err != nil {
		return err
	}
	m.Seek(battle.Tick)
	if battle.Robot >= 1 && battle.Robot <= len(m.Robots) {
		m.Select(battle.Robot)
	}
	if !battle.Paused {
		m.Play(1)
	}
	g.controller = control.New(m)
	g.host.adopt(g, battle)
	g.controller.Resize(g.size, g.scale)
	return nil
}

// replace shows another battle, or else why there is none.
func (g *game) replace(battle Battle, err error) {
	if err == nil {
		err = g.show(battle)
	}
	if err != nil {
		g.showError(err)
	}
}

func (g *game) showError(err error) {
	g.controller.Model.ShowError(err)
	g.controller.Refresh()
}

// Layout gives the game every pixel of a high-DPI screen.
func (g *game) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	g.size = image.Pt(max(int(math.Round(float64(width)*scale)), 1), max(int(math.Round(float64(height)*scale)), 1))
	g.scale = paint.Scale(max(scale, 0.5))
	return g.size.X, g.size.Y
}

func (g *game) Update() error {
	select {
	case battle := <-g.options.Next:
		g.replace(battle, nil)
	default:
	}
	g.controller.Resize(g.size, g.scale)
	if err := g.host.poll(g); err != nil {
		return err
	}
	now := time.Now()
	changed := g.controller.Advance(min(now.Sub(g.updated), longestFrame))
	g.needsPaint = g.needsPaint || changed
	g.updated = now
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	// Ebiten stops presenting a picture that does not change, and a desktop with no
	// compositor forgets what another window covered.
	if !g.needsPaint && time.Since(g.painted) < time.Second {
		return
	}
	g.view.Paint(canvas{screen, &g.textures}, g.controller)
	g.textures.endFrame()
	g.needsPaint = false
	g.painted = time.Now()
	if status := g.controller.Model.Status(); status != g.status {
		g.status = status
		g.host.showStatus(status)
	}
}
