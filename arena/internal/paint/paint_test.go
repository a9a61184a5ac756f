package paint

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestShorten(t *testing.T) {
	cache, font := new(Cache), Font{Mono, 10}
	assert.Equal(t, "робот", cache.Shorten(font, "робот", 30))
	assert.Equal(t, "роб…", cache.Shorten(font, "робот", 29))
	assert.Empty(t, cache.Shorten(font, strings.Repeat("x", 1<<20), 5))
}

func TestFirstFitting(t *testing.T) {
	cache, font, wordings := new(Cache), Font{Mono, 10}, []string{"робот", "бот", "б"}
	for width, want := range map[int]string{30: "робот", 29: "бот", 17: "б", 0: "б"} {
		assert.Equal(t, want, cache.FirstFitting(font, wordings, width))
	}
}

func TestFillBlendsWithinItsClip(t *testing.T) {
	raster := NewRaster(image.Rect(0, 0, 2, 1))
	raster.Fill(raster.Rect, 0x0000FFFF)
	raster.Clip(image.Rect(1, 0, 9, 9)).Fill(image.Rect(-5, -5, 5, 5), 0xFF000033)
	assert.Equal(t, []uint8{0, 0, 255, 255, 51, 0, 204, 255}, raster.Pix)
}

func TestSpriteTurnsClockwiseAndStaysSharp(t *testing.T) {
	northEast := Plot(image.Rect(0, -8, 8, 0), func(int, int) Color { return White })
	for turn, want := range map[int]image.Rectangle{0: image.Rect(0, -24, 24, 0), Turns / 4: image.Rect(0, 0, 24, 24)} {
		raster := NewRaster(image.Rect(-30, -30, 30, 30))
		Pen{raster, 1, new(Cache)}.Sprite(northEast, image.Point{}, 3*Tile, turn, White)
		expected := NewRaster(raster.Rect)
		expected.Fill(want, White)
		assert.Equal(t, expected.Pix, raster.Pix)
	}
}

func TestCacheIsBounded(t *testing.T) {
	var c pictureCache[int]
	picture := image.NewRGBA(image.Rect(0, 0, 1024, 1024))
	for key := range 100 {
		c.get(key, func() *image.RGBA { return picture })
	}
	assert.LessOrEqual(t, len(c.pictures)*len(picture.Pix), cacheBudget+len(picture.Pix))
}

func TestColor(t *testing.T) {
	assert.Equal(t, Color(0x808080FF), Black.Mix(White, 0.5))
	assert.Equal(t, color.RGBA{R: 127, G: 127, B: 127, A: 127}, White.Fade(0.5).Premultiplied())
}
