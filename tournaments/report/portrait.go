package report

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html/template"
	"image"
	"image/color"
	"image/png"

	"github.com/rw1g/rw1/vm"
)

const (
	portraitSide = 8
	plainColor   = 0xAAAAAA
)

// portrait is a robot's IMAGE, to be framed in its COLOR.
type portrait struct {
	Picture template.URL
	Color   string
}

func portraitOf(program *vm.Program) portrait {
	header := program.Bytecode().Header
	if !header.HasColor {
		header.Color = plainColor
	}
	palette := ega()
	if !header.HasImage {
		header.Image = emblem(program)
		paler := func(shift int) byte { return 0x3F + byte(header.Color>>shift)/4*3 } // or a dark one would not show
		palette = color.Palette{color.Black, color.RGBA{paler(16), paler(8), paler(0), 0xFF}}
	}
	picture := image.NewPaletted(image.Rect(0, 0, portraitSide, portraitSide), palette)
	for y, row := range header.Image {
		copy(picture.Pix[y*picture.Stride:], row[:])
	}
	var data bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&data, picture) // memory takes every write
	return portrait{
		Picture: template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(data.Bytes())),
		Color:   fmt.Sprintf("#%06x", header.Color),
	}
}

// ega returns the 16 colours, whose bits are intensity, red, green and blue.
func ega() (palette color.Palette) {
	const brown = 6 // which the hardware made of dark yellow
	for i := range byte(16) {
		level := func(bit int) byte { return i>>bit&1*0xAA + i>>3*0x55 }
		palette = append(palette, color.RGBA{level(2), level(1), level(0), 0xFF})
	}
	palette[brown] = color.RGBA{0xAA, 0x55, 0, 0xFF}
	return palette
}

// emblem gives a robot with no IMAGE a symmetrical figure of its own.
func emblem(program *vm.Program) (figure [portraitSide][portraitSide]uint8) {
	bits := program.Fingerprint()
	for y := 1; y < portraitSide-1; y++ {
		for x := 1; x < portraitSide/2; x++ {
			figure[y][x] = bits[y] >> x & 1
			figure[y][portraitSide-1-x] = figure[y][x]
		}
	}
	return figure
}
