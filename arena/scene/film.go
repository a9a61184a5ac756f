package scene

import (
	"fmt"
	"io"

	"github.com/rw1g/rw1/arena/internal/stage"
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

// frame is a moment to shoot, and how long it stays.
type frame struct {
	tick  int
	phase float64
	delay int
}

// WriteGIF writes a looping animation from the end of one tick to the end of
// another. It runs at ten ticks a second, or as much faster as keeps it within about
// twenty seconds; on the largest fields, within seven.
func WriteGIF(out io.Writer, recorded *replay.Replay, from, to int) error {
	s, err := newStudio(recorded, from, to)
	if err != nil {
		return err
	}
	if from > to {
		return fmt.Errorf("tick %d comes after tick %d", from, to)
	}
	width, height := s.reel.Battle().Size()
	frames := storyboard(from, to, min(maxFrames, maxCells/(width*height)), to == recorded.Ticks())

	const samples = 24
	colors := census{}
	for i := range samples {
		sample := frames[(len(frames)-1)*i/(samples-1)]
		colors.count(s.shoot(sample.tick, sample.phase))
	}
	film := newGIFWriter(out, s.raster.Rect, colors.palette())
	for _, f := range frames {
		film.add(s.shoot(f.tick, f.phase), f.delay)
	}
	return film.close()
}

func storyboard(from, to, mostFrames int, withResult bool) []frame {
	frames := []frame{{from, 1, frameDelay}}
	halves := 2 * (to - from)
	count := min(halves, mostFrames)
	for i := 1; i <= count; i++ {
		half := halves * i / count
		frames = append(frames, frame{from + (half+1)/2, 1 - float64(half%2)/2, frameDelay})
	}
	for phase := 1.5; withResult && phase <= stage.BannerPhase+4; phase += 0.5 {
		frames = append(frames, frame{to, phase, frameDelay})
	}
	frames[len(frames)-1].delay = lastDelay
	return frames
}
