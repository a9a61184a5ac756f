package control

import (
	"image"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/internal/render"
	"github.com/rw1g/rw1/arena/viewer/internal/layout"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

func (c *Controller) doViewport(command layout.Command) {
	middle, step := paint.Middle(c.Layout.Field), c.Layout.Field.Size().Div(4)
	switch command {
	case layout.ZoomIn:
		c.zoom(1, middle)
	case layout.ZoomOut:
		c.zoom(-1, middle)
	case layout.ZoomToFit:
		c.Model.Viewport = model.Viewport{}
	case layout.PanUp:
		c.pan(image.Pt(0, -step.Y))
	case layout.PanDown:
		c.pan(image.Pt(0, step.Y))
	case layout.PanLeft:
		c.pan(image.Pt(-step.X, 0))
	case layout.PanRight:
		c.pan(image.Pt(step.X, 0))
	case layout.Follow:
		c.follow()
	}
}

// zoom keeps what is at a pixel in its place.
func (c *Controller) zoom(steps int, pixel image.Point) {
	cell := c.Layout.Camera.Cell
	for range max(steps, -steps) {
		cell = nextCell(cell, steps > 0)
	}
	c.zoomTo(cell, c.Layout.Camera.Spot(pixel), pixel)
}

// zoomTo gives the cells a size, and puts a spot of the field at a pixel.
func (c *Controller) zoomTo(cell int, anchor render.Spot, pixel image.Point) {
	viewport := &c.Model.Viewport
	cell = min(cell, c.Layout.Px(96))
	if cell <= c.Layout.FittingCell {
		*viewport = model.Viewport{Follow: viewport.Follow}
		return
	}
	offset := render.Camera{Origin: pixel, Cell: cell}.Spot(paint.Middle(c.Layout.Field))
	viewport.Cell, viewport.Centre = cell, render.Spot{X: anchor.X + offset.X, Y: anchor.Y + offset.Y}
}

// nextCell steps through sizes that are soon whole multiples of the art.
func nextCell(cell int, larger bool) int {
	smaller := 1
	for _, size := range [...]int{2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256} {
		if larger && size > cell {
			return size
		}
		if size < cell {
			smaller = size
		}
	}
	if larger {
		return cell
	}
	return smaller
}

func (c *Controller) pan(pixels image.Point) {
	c.Model.Viewport.Centre = c.Layout.Camera.Spot(paint.Middle(c.Layout.Field).Add(pixels))
	c.Model.Viewport.Follow = false
}

func (c *Controller) follow() {
	m := c.Model
	switch {
	case m.Selected == 0:
		m.Notify("Click a robot first")
	case m.Viewport.Follow:
		c.pan(image.Point{})
	default:
		m.Viewport.Follow = true
		m.Viewport.Cell = max(m.Viewport.Cell, nextCell(c.Layout.FittingCell, true), c.Layout.Px(32))
	}
}
