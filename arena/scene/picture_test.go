package scene

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/battletest"
	"github.com/rw1g/rw1/arena/internal/picturetest"
	"github.com/rw1g/rw1/arena/replay"
)

// smallBrawl has a small field, for the sake of small reference pictures.
func smallBrawl(t *testing.T) *replay.Replay {
	t.Helper()
	setup := battletest.Brawl(t, 5000)
	setup.Width, setup.Height = 10, 8
	return battletest.Record(t, setup)
}

func TestPNGPicture(t *testing.T) {
	recorded := smallBrawl(t)
	var file bytes.Buffer
	require.NoError(t, WritePNG(&file, recorded, recorded.Ticks()))
	picture, err := png.Decode(&file)
	require.NoError(t, err)
	picturetest.Match(t, "result", picture)
}

// The picture grows wider to hold the names of the most robots, here with a team of one among them.
func TestFullRosterPicture(t *testing.T) {
	setup := battletest.Duel(t, 1)
	named := func(name, team string) arena.Entrant {
		return arena.Entrant{Program: battletest.Compile(t, strings.Replace(battletest.Idler, "Idler", name, 1)), Team: team}
	}
	names := []string{"Қыран", "Rồng lửa", "龙王", "猛虎", "Night Hunter"}
	for i := range arena.MaxRobots - 1 {
		setup.Robots = append(setup.Robots, named(names[i%len(names)], "Қазақтар"))
	}
	setup.Robots = append(setup.Robots, named("Walker", "Solo"))
	r, err := newRenderer(battletest.Record(t, setup))
	require.NoError(t, err)
	picturetest.Match(t, "full-roster", r.render(0, 1).SubImage(r.roster))
}

// The last frame of a GIF is seen through all those before it.
func TestGIFPicture(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, WriteGIF(&file, smallBrawl(t), 60, 62))
	animation, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	shown := image.NewRGBA(animation.Image[0].Rect)
	for _, changes := range animation.Image {
		draw.Draw(shown, changes.Rect, changes, changes.Rect.Min, draw.Over)
	}
	picturetest.Match(t, "gif-frame", shown)
}
