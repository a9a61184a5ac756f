package stage

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/paint"
)

func reelOf(t *testing.T, setup arena.Setup) *Reel {
	t.Helper()
	reel, err := NewReel(battletest.Record(t, setup))
	require.NoError(t, err)
	return reel
}

func painted(kit *paint.Kit, reel *Reel, phase float64) []uint8 {
	raster := paint.NewRaster(image.Rect(0, 0, 340, 240))
	Moment{Reel: reel, Phase: phase}.PaintField(paint.Pen{Canvas: raster, Scale: 1, Kit: kit}, Camera{image.Pt(8, 8), 16})
	return raster.Pix
}

func TestPictureDoesNotDependOnTheWayThere(t *testing.T) {
	played, sought, kit := reelOf(t, battletest.Brawl(t, 200)), reelOf(t, battletest.Brawl(t, 200)), new(paint.Kit)
	for tick := range played.Replay.Ticks() + 1 {
		played.Seek(tick)
		sought.Seek(tick * 37 % 200)
		sought.Seek(tick)
		require.True(t, bytes.Equal(painted(kit, played, 0.75), painted(kit, sought, 0.75)), "tick %d", tick)
	}
}

func TestEveryEffectIsSeenAndThenGone(t *testing.T) {
	setup := battletest.Brawl(t, 3000)
	setup.Rules.Energy, setup.Rules.MaxEnergy, setup.Rules.Respawn = 60, 99, 20
	reel, kit := reelOf(t, setup), new(paint.Kit)
	seen := map[arena.EventKind]bool{}
	for tick := range reel.Replay.Ticks() + 1 {
		reel.Seek(tick)
		recent := reel.recent
		for _, event := range recent {
			if event.Tick != tick || seen[event.Kind] {
				continue
			}
			reel.recent = []arena.Event{event}
			with, late := painted(kit, reel, 1), painted(kit, reel, Afterglow)
			reel.recent = nil
			seen[event.Kind] = !bytes.Equal(with, painted(kit, reel, 1))
			require.True(t, bytes.Equal(late, painted(kit, reel, Afterglow)), "event kind %d lingers", event.Kind)
		}
		reel.recent = recent
	}
	for kind := range arena.EventDump + 1 {
		assert.Equal(t, lifetime(kind) > 0, seen[kind], "event kind %d", kind)
	}
}

func TestSidesAreToldApartWithoutColour(t *testing.T) {
	teams := reelOf(t, battletest.Brawl(t, 1))
	assert.Equal(t, "Красные v Blues", teams.Title())
	assert.Equal(t, []string{"A5", "B6"}, []string{teams.Actor(5).Tag, teams.Actor(6).Tag})
	assert.Equal(t, "2", reelOf(t, battletest.Duel(t, 1, battletest.Idler, battletest.Idler)).Actor(2).Tag)
	assert.Equal(t, "AB", newSide(28, true).Letter)
}

func TestRosterHasRoomForEveryone(t *testing.T) {
	reel := reelOf(t, battletest.Duel(t, 1, slices.Repeat([]string{battletest.Idler}, arena.MaxRobots)...))
	area := image.Rect(10, 10, 240, 600)
	slots := reel.Roster(area, 1)
	require.Len(t, slots, arena.MaxRobots)
	for i, slot := range slots {
		assert.True(t, slot.Area.In(area) && slot.Area.Dy() >= 19)
		assert.False(t, slices.ContainsFunc(slots[:i], func(other Slot) bool { return other.Area.Overlaps(slot.Area) }))
	}
}
