package scene

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/render"
)

func TestPNGShowsTheRobotWhereItIs(t *testing.T) {
	const magenta = 0xFF55FF
	source := "ROBOT \"Pink\"\n" + string(bytes.Repeat([]byte("IMAGE D D D D D D D D\n"), 8)) + "START:\nSTEP\nSTEP\nLEFT\nEND\n"
	recorded := battletest.Record(t, battletest.Duel(t, 20, source, battletest.Idler))
	r, err := newRenderer(recorded)
	require.NoError(t, err)

	seen := map[image.Point]bool{}
	for _, tick := range []int{0, 2, 5} {
		var file bytes.Buffer
		require.NoError(t, WritePNG(&file, recorded, tick))
		picture, err := png.Decode(&file)
		require.NoError(t, err)
		r.playback.Seek(tick)
		at := r.camera.Pixel(render.Centre(r.playback.Battle().Robot(1).Point))
		rgba := picture.(*image.RGBA)
		assert.Equal(t, rgb(magenta), rgbOf(rgba.Pix[rgba.PixOffset(at.X, at.Y):]), "tick %d", tick)
		seen[at] = true
	}
	assert.Greater(t, len(seen), 1, "the robot must move for this to prove anything")
}

func TestGIFDecodesToTheSamePictures(t *testing.T) {
	recorded := battletest.Record(t, battletest.Brawl(t, 60))
	var file bytes.Buffer
	require.NoError(t, WriteGIF(&file, recorded, 50, 60))
	animation, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	frames := planFrames(50, 60, maxFrames, true)
	require.Len(t, animation.Image, len(frames))
	assert.Equal(t, 0, animation.LoopCount)

	r, err := newRenderer(recorded)
	require.NoError(t, err)
	shown := image.NewRGBA(r.raster.Rect)
	for i, f := range frames {
		draw.Draw(shown, animation.Image[i].Rect, animation.Image[i], animation.Image[i].Rect.Min, draw.Over)
		want, worst := r.render(f.tick, f.phase), 0
		for at := 0; at < len(want.Pix); at += 4 {
			worst = max(worst, rgbOf(want.Pix[at:]).distance(rgbOf(shown.Pix[at:])))
		}
		require.Less(t, worst, 64*64, "frame %d", i)
		require.Equal(t, f.delay, animation.Delay[i])
	}
}

func TestPlanFrames(t *testing.T) {
	assert.Equal(t, []frame{{7, 1, 5}, {8, 0.5, 5}, {8, 1, 5}, {9, 0.5, 5}, {9, 1, 250}}, planFrames(7, 9, maxFrames, false))
	assert.Equal(t, []frame{{7, 1, 250}}, planFrames(7, 7, maxFrames, false))
	long := planFrames(0, 32767, maxFrames, false)
	assert.Len(t, long, maxFrames+1)
	assert.Equal(t, frame{32767, 1, 250}, long[maxFrames])
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("full") }

func TestErrors(t *testing.T) {
	recorded := battletest.Record(t, battletest.Brawl(t, 9))
	assert.EqualError(t, WritePNG(io.Discard, recorded, 10), "there is no tick 10: the battle has ticks 0..9")
	assert.EqualError(t, WriteGIF(io.Discard, recorded, -1, 3), "there is no tick -1: the battle has ticks 0..9")
	assert.EqualError(t, WriteGIF(io.Discard, recorded, 4, 3), "tick 4 comes after tick 3")
	assert.EqualError(t, WriteGIF(fullDisk{}, recorded, 3, 3), "full")
}
