package picturetest

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDifference(t *testing.T) {
	a, b := image.NewRGBA(image.Rect(0, 0, 8, 8)), image.NewRGBA(image.Rect(0, 0, 8, 8))
	a.SetRGBA(0, 0, color.RGBA{tolerance, tolerance, tolerance, tolerance})
	a.SetRGBA(2, 5, color.RGBA{B: tolerance + 1})
	b.SetRGBA(4, 3, color.RGBA{A: tolerance + 1})
	count, area := difference(a, b)
	assert.Equal(t, 2, count)
	assert.Equal(t, image.Rect(2, 3, 5, 6), area)
}
