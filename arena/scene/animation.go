package scene

import (
	"fmt"
	"io"

	"github.com/rw1g/rw1/arena/internal/render"
	"github.com/rw1g/rw1/arena/replay"
)

// The pace of a GIF. Delays are in hundredths of a second.
const (
	maxFrames  = 400
	frameDelay = 5
	lastDelay  = 250

	// maxCells bounds the work on a large field: the cells of all frames together.
	maxCells = 8 << 20
)

// frame is an instant to paint, and how long the GIF shows it.
type frame struct {
	tick  int
	phase float64
	delay int
}

// WriteGIF writes a looping animation from the end of one tick to the end of
// another. It runs at ten ticks a second, or as much faster as keeps it within about
// twenty seconds; on the largest fields, within seven.
func WriteGIF(out io.Writer, recorded *replay.Replay, from, to int) error {
	r, err := newRenderer(recorded, from, to)
	if err != nil {
		return err
	}
	if from > to {
		return fmt.Errorf("tick %d comes after tick %d", from, to)
	}
	width, height := r.playback.Battle().Size()
	frames := planFrames(from, to, min(maxFrames, maxCells/(width*height)), to == recorded.Ticks())

	// One palette serves the whole GIF, and is chosen from a sample of its frames.
	const samples = 24
	colors := histogram{}
	for i := range samples {
		sample := frames[(len(frames)-1)*i/(samples-1)]
		colors.count(r.render(sample.tick, sample.phase))
	}
	animation := newGIFWriter(out, r.raster.Rect, colors.palette())
	for _, f := range frames {
		animation.add(r.render(f.tick, f.phase), f.delay)
	}
	return animation.close()
}

// planFrames gives each tick two frames, or skips evenly if that would be too many.
func planFrames(from, to, mostFrames int, withResult bool) []frame {
	frames := []frame{{from, 1, frameDelay}}
	halves := 2 * (to - from)
	count := min(halves, mostFrames)
	for i := 1; i <= count; i++ {
		half := halves * i / count
		frames = append(frames, frame{from + (half+1)/2, 1 - float64(half%2)/2, frameDelay})
	}
	for phase := 1.5; withResult && phase <= render.BannerPhase+4; phase += 0.5 {
		frames = append(frames, frame{to, phase, frameDelay})
	}
	frames[len(frames)-1].delay = lastDelay
	return frames
}
