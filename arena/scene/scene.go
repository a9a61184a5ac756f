// Package scene makes pictures of a replay, with no display: a PNG of one tick,
// or a GIF of many. They are painted by the same code as the viewer's window.
package scene

import (
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/internal/render"
	"github.com/rw1g/rw1/arena/replay"
)

// WritePNG writes a picture of the end of a tick. Tick 0 is the start, and the
// last tick shows the result.
func WritePNG(out io.Writer, recorded *replay.Replay, tick int) error {
	r, err := newRenderer(recorded, tick)
	if err != nil {
		return err
	}
	phase := 1.0
	if tick == recorded.Ticks() {
		phase = render.BannerPhase
	}
	return png.Encode(out, r.render(tick, phase))
}

const rosterMarginX, rosterMarginY = 6, 4

// renderer paints frames of one replay, all at one size.
type renderer struct {
	playback              *render.Playback
	raster                paint.Raster
	cache                 paint.Cache
	header, field, roster image.Rectangle
	camera                render.Camera
}

// newRenderer also checks that the battle has the ticks that are wanted.
func newRenderer(recorded *replay.Replay, wanted ...int) (*renderer, error) {
	for _, tick := range wanted {
		if tick < 0 || tick > recorded.Ticks() {
			return nil, fmt.Errorf("there is no tick %d: the battle has ticks 0..%d", tick, recorded.Ticks())
		}
	}
	playback, err := render.NewPlayback(recorded)
	if err != nil {
		return nil, err
	}
	const headerHeight, leastRosterWidth, leastCell, mostCell = 40, 232, 4, 48
	width, height := playback.Battle().Size()
	cell := min(max(render.FittingCell(image.Pt(1080, 640), width, height), leastCell), mostCell)
	field := image.Pt(max((width+1)*cell, 400), max((height+1)*cell, 320))
	rosterWidth := max(playback.RosterWidth(field.Y-2*rosterMarginY, 1)+2*rosterMarginX, leastRosterWidth)
	rest := image.Rectangle{Max: field.Add(image.Pt(rosterWidth, headerHeight))}

	r := &renderer{playback: playback, raster: paint.NewRaster(rest)}
	r.header = paint.CutTop(&rest, headerHeight)
	r.roster = paint.CutRight(&rest, rosterWidth)
	r.field = rest
	r.camera = render.CentredCamera(rest, render.Spot{X: float64(width) / 2, Y: float64(height) / 2}, cell)
	return r, nil
}

// render paints a frame. The picture is valid until the next call.
func (r *renderer) render(tick int, phase float64) *image.RGBA {
	r.playback.Seek(tick)
	frame := render.Frame{Playback: r.playback, Phase: phase}
	pen := paint.Pen{Canvas: r.raster, Scale: 1, Cache: &r.cache}
	pen.Fill(r.field, paint.Background)
	frame.PaintField(pen.Within(r.field), r.camera)
	frame.PaintBanner(pen, r.field, r.camera)
	frame.PaintHeader(pen, r.header)
	pen.Fill(r.roster, paint.Panel)
	frame.PaintRoster(pen, r.playback.Roster(paint.Pad(r.roster, rosterMarginX, rosterMarginY), pen.Scale))
	return r.raster.RGBA
}
