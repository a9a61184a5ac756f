// Package picturetest compares what a test has painted with a reference picture
// in its testdata folder. After a deliberate change, rewrite the references with
//
//	go test ./arena/internal/paint ./arena/scene ./arena/viewer/internal/view -update
//
// and look at each one that changed.
package picturetest

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite the reference pictures")

// tolerance is how many of its 255 levels a channel may be off by. Processors
// round differently, for example where they fuse a multiply and an add, and that
// shifts the shade of a blended pixel. No pixel may be off by more.
const tolerance = 2

// Match fails the test unless a picture looks like testdata/NAME.png. It then
// keeps the picture in a temporary file, and says where.
func Match(t testing.TB, name string, picture image.Image) {
	t.Helper()
	path, got := filepath.Join("testdata", name+".png"), atOrigin(picture)
	if *update {
		require.NoError(t, os.WriteFile(path, encode(t, got), 0o666))
		return
	}
	want := read(t, path)
	if got.Rect != want.Rect {
		t.Errorf("%s: got a picture of %v, want %v; it is saved as %s", path, got.Rect.Max, want.Rect.Max, save(t, name, got))
		return
	}
	if count, area := difference(got, want); count > 0 {
		t.Errorf("%s: %d pixels differ, within %v; the actual picture is saved as %s", path, count, area, save(t, name, got))
	}
}

// difference counts the pixels that differ by more than the tolerance, and
// returns the area that holds them.
func difference(a, b *image.RGBA) (count int, area image.Rectangle) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if !alike(a.RGBAAt(x, y), b.RGBAAt(x, y)) {
				count++
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return count, area
}

func alike(a, b color.RGBA) bool {
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A)) <= tolerance
}

// atOrigin copies a picture so that its corner is at 0, 0, as it is in a file.
func atOrigin(picture image.Image) *image.RGBA {
	moved := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	draw.Draw(moved, moved.Rect, picture, picture.Bounds().Min, draw.Src)
	return moved
}

func read(t testing.TB, path string) *image.RGBA {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err, "-update writes the reference pictures")
	picture, err := png.Decode(bytes.NewReader(data))
	require.NoError(t, err, path)
	return atOrigin(picture)
}

func encode(t testing.TB, picture image.Image) []byte {
	t.Helper()
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	require.NoError(t, encoder.Encode(&data, picture))
	return data.Bytes()
}

// save writes a file that outlasts the test, which one in its TempDir would not.
func save(t testing.TB, name string, picture image.Image) (path string) {
	t.Helper()
	folder, err := os.MkdirTemp("", "rw1-picture-")
	require.NoError(t, err)
	path = filepath.Join(folder, name+".png")
	require.NoError(t, os.WriteFile(path, encode(t, picture), 0o666))
	return path
}
