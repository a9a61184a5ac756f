package face_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/rw1g/rw1/arena/face"
	"github.com/rw1g/rw1/arena/internal/battletest"
)

func faceOf(t *testing.T, header string) image.Image {
	t.Helper()
	return face.Of(battletest.Compile(t, "ROBOT \"Face\"\n"+header+"START:\nEND\n"), 0x123456)
}

func TestImageIsInEGAColours(t *testing.T) {
	picture := faceOf(t, "COLOR D04060\n"+strings.Repeat("IMAGE 0 1 2 3 4 5 6 7\nIMAGE 8 9 A B C D E F\n", 4))
	assert.Equal(t, image.Rect(0, 0, 8, 8), picture.Bounds())
	const brown = 6 // which the hardware made of dark yellow
	for i := range uint8(16) {
		// The bits are intensity, red, green and blue.
		level := func(bit int) uint8 { return i>>bit&1*0xAA + i>>3*0x55 }
		want := color.RGBA{level(2), level(1), level(0), 0xFF}
		if i == brown {
			want.G = 0x55
		}
		assert.Equal(t, want, picture.At(int(i%8), int(i/8)), "colour %d", i)
	}
}

func TestPlainFace(t *testing.T) {
	for header, cheek := range map[string]color.RGBA{"COLOR D04060\n": {0xD0, 0x40, 0x60, 0xFF}, "": {0x12, 0x34, 0x56, 0xFF}} {
		picture := faceOf(t, header)
		assert.Equal(t, cheek, picture.At(0, 4))
		assert.Equal(t, color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}, picture.At(1, 2), "an eye")
	}
}
