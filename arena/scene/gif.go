package scene

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"slices"

	"github.com/rw1g/rw1/arena/internal/paint"
)

// unchanged is the transparent index, through which the last frame shows.
const unchanged = paletteSize

// gifWriter writes each frame as it comes, and only the pixels that differ from
// the frame before. Package image/gif wants every frame in memory at once.
type gifWriter struct {
	out     *bufio.Writer
	err     error
	palette *palette
	shown   *image.RGBA     // the last frame, which is transparent at first
	changes *image.Paletted // of the frame being written
}

func newGIFWriter(out io.Writer, bounds image.Rectangle, colors *palette) *gifWriter {
	const globalPalette, loopForEver = "\xF7\x00\x00", "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"
	w := &gifWriter{out: bufio.NewWriter(out), palette: colors, shown: image.NewRGBA(bounds), changes: image.NewPaletted(bounds, nil)}
	w.write("GIF89a", bounds.Dx(), bounds.Dy())
	table := make([]byte, 0, 3*(paletteSize+1))
	for _, color := range colors.colors {
		table = append(table, byte(color>>16), byte(color>>8), byte(color))
	}
	w.write(globalPalette + string(table[:cap(table)]) + loopForEver)
	return w
}

func (w *gifWriter) add(picture *image.RGBA, delay int) {
	const keepAndShowThrough, noLocalPalette, bitsPerPixel = "\x21\xF9\x04\x05", 0, 8
	area := w.compare(picture)
	w.write(keepAndShowThrough, delay, unchanged)
	w.write(",", area.Min.X, area.Min.Y, area.Dx(), area.Dy())

	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, bitsPerPixel)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		_, err := packer.Write(w.changes.Pix[w.changes.PixOffset(area.Min.X, y):][:area.Dx()])
		w.err = cmp.Or(w.err, err)
	}
	w.err = cmp.Or(w.err, packer.Close())

	blocks := []byte{noLocalPalette, bitsPerPixel}
	for block := range slices.Chunk(packed.Bytes(), 255) {
		blocks = append(append(blocks, byte(len(block))), block...)
	}
	w.write(string(blocks) + "\x00")
}

// compare fills in the changes, and returns an area that holds them all.
func (w *gifWriter) compare(picture *image.RGBA) image.Rectangle {
	var area image.Rectangle
	for y := range picture.Rect.Dy() {
		now, before := picture.Pix[y*picture.Stride:], w.shown.Pix[y*picture.Stride:]
		row, first, last := w.changes.Pix[y*w.changes.Stride:][:w.changes.Stride], w.changes.Stride, -1
		for x := range row {
			row[x] = unchanged
			if binary.LittleEndian.Uint32(now[4*x:]) != binary.LittleEndian.Uint32(before[4*x:]) {
				row[x] = w.palette.index(rgbOf(now[4*x:]))
				first = min(first, x)
				last = x
			}
		}
		area = area.Union(paint.Box(first, y, last+1-first, 1))
	}
	copy(w.shown.Pix, picture.Pix)
	if area.Empty() {
		return image.Rect(0, 0, 1, 1) // a frame must have a pixel
	}
	return area
}

// write writes some bytes and then 16-bit numbers.
func (w *gifWriter) write(data string, numbers ...int) {
	chunk := []byte(data)
	for _, n := range numbers {
		chunk = append(chunk, byte(n), byte(n>>8))
	}
	_, err := w.out.Write(chunk)
	w.err = cmp.Or(w.err, err)
}

func (w *gifWriter) close() error {
	w.write(";")
	return cmp.Or(w.err, w.out.Flush())
}
