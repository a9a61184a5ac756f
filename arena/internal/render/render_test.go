package render

import (
	"bytes"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/paint"
)

func playbackOf(t *testing.T, setup arena.Setup) *Playback {
	t.Helper()
	playback, err := NewPlayback(battletest.Record(t, setup))
	require.NoError(t, err)
	return playback
}

func painted(cache *paint.Cache, playback *Playback, phase float64) []uint8 {
	raster := paint.NewRaster(image.Rect(0, 0, 340, 240))
	Frame{Playback: playback, Phase: phase}.PaintField(paint.Pen{Canvas: raster, Scale: 1, Cache: cache}, Camera{image.Pt(8, 8), 16})
	return raster.Pix
}

func TestPictureDoesNotDependOnTheWayThere(t *testing.T) {
	played, sought, cache := playbackOf(t, battletest.Brawl(t, 200)), playbackOf(t, battletest.Brawl(t, 200)), new(paint.Cache)
	for tick := range played.Replay.Ticks() + 1 {
		played.Seek(tick)
		sought.Seek(tick * 37 % 200)
		sought.Seek(tick)
		require.True(t, bytes.Equal(painted(cache, played, 0.75), painted(cache, sought, 0.75)), "tick %d", tick)
	}
}

func TestEveryEffectIsSeenAndThenGone(t *testing.T) {
	setup := battletest.Brawl(t, 3000)
	setup.Rules.Energy = 60
	setup.Rules.MaxEnergy = 99
	setup.Rules.Respawn = 20
	playback, cache := playbackOf(t, setup), new(paint.Cache)
	seen := map[arena.EventKind]bool{}
	for tick := range playback.Replay.Ticks() + 1 {
		playback.Seek(tick)
		recent := playback.recent
		for _, event := range recent {
			if event.Tick != tick || seen[event.Kind] {
				continue
			}
			playback.recent = []arena.Event{event}
			with, late := painted(cache, playback, 1), painted(cache, playback, MaxEffectTicks)
			playback.recent = nil
			seen[event.Kind] = !bytes.Equal(with, painted(cache, playback, 1))
			require.True(t, bytes.Equal(late, painted(cache, playback, MaxEffectTicks)), "event kind %d lingers", event.Kind)
		}
		playback.recent = recent
	}
	for kind := range arena.EventDump + 1 {
		assert.Equal(t, lifetime(kind) > 0, seen[kind], "event kind %d", kind)
	}
}

func TestSidesAreToldApartWithoutColour(t *testing.T) {
	teams := playbackOf(t, battletest.Brawl(t, 1))
	assert.Equal(t, "Красные v Blues", teams.Title())
	assert.Equal(t, []string{"A5", "B6"}, []string{teams.Robot(5).Tag, teams.Robot(6).Tag})
	assert.Equal(t, "2", playbackOf(t, battletest.Duel(t, 1, battletest.Idler, battletest.Idler)).Robot(2).Tag)
	assert.Equal(t, "AB", newSide(28, true).Letter)
}
