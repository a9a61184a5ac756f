// Package scene makes pictures of a replay, with no display: a PNG of one tick,
// or a GIF of many. They are painted by the same code as the viewer's window.
package scene

import (
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/internal/stage"
	"github.com/rw1g/rw1/arena/replay"
)

// WritePNG writes a picture of the end of a tick. Tick 0 is the start, and the
// last tick shows the result.
func WritePNG(out io.Writer, recorded *replay.Replay, tick int) error {
	s, err := newStudio(recorded, tick)
	if err != nil {
		return err
	}
	phase := 1.0
	if tick == recorded.Ticks() {
		phase = stage.BannerPhase
	}
	return png.Encode(out, s.shoot(tick, phase))
}

// studio paints moments of one replay, all at one size.
type studio struct {
	reel                 *stage.Reel
	raster               paint.Raster
	kit                  paint.Kit
	header, field, aside image.Rectangle
	camera               stage.Camera
}

// newStudio also checks that the battle has the ticks that are wanted.
func newStudio(recorded *replay.Replay, wanted ...int) (*studio, error) {
	for _, tick := range wanted {
		if tick < 0 || tick > recorded.Ticks() {
			return nil, fmt.Errorf("there is no tick %d: the battle has ticks 0..%d", tick, recorded.Ticks())
		}
	}
	reel, err := stage.NewReel(recorded)
	if err != nil {
		return nil, err
	}
	const headerHeight, asideWidth, leastCell, mostCell = 40, 232, 4, 48
	width, height := reel.Battle().Size()
	cell := min(max(stage.FittingCell(image.Pt(1080, 640), width, height), leastCell), mostCell)
	rest := image.Rect(0, 0, max((width+1)*cell, 400)+asideWidth, max((height+1)*cell, 320)+headerHeight)

	s := &studio{reel: reel, raster: paint.NewRaster(rest)}
	s.header, s.aside = paint.CutTop(&rest, headerHeight), paint.CutRight(&rest, asideWidth)
	s.field, s.camera = rest, stage.Aim(rest, stage.Spot{X: float64(width) / 2, Y: float64(height) / 2}, cell)
	return s, nil
}

// shoot paints a moment. The picture is valid until the next call.
func (s *studio) shoot(tick int, phase float64) *image.RGBA {
	s.reel.Seek(tick)
	moment := stage.Moment{Reel: s.reel, Phase: phase}
	pen := paint.Pen{Canvas: s.raster, Scale: 1, Kit: &s.kit}
	pen.Fill(s.field, paint.Backdrop)
	moment.PaintField(pen.Within(s.field), s.camera)
	moment.PaintBanner(pen, s.field, s.camera)
	moment.PaintHeader(pen, s.header)
	pen.Fill(s.aside, paint.Panel)
	moment.PaintRoster(pen, s.reel.Roster(paint.Pad(s.aside, 6, 4), pen.Scale))
	return s.raster.RGBA
}
