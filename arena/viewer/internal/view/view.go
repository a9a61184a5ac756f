// Package view paints the viewer's window, and changes nothing.
package view

import (
	"fmt"
	"image"
	"strconv"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/control"
	"github.com/rw1g/rw1/arena/viewer/internal/layout"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// View keeps the pictures that can be used from one frame to the next. The zero
// View is ready.
type View struct {
	kit   paint.Kit
	graph graph
}

// frame is one painting of the window.
type frame struct {
	paint.Pen
	model   *model.Model
	layout  *layout.Layout
	pointer image.Point
}

// Paint paints the whole window.
func (v *View) Paint(canvas paint.Canvas, c *control.Controller) {
	m, l := c.Model, c.Layout
	f := frame{paint.Pen{Canvas: canvas, Scale: l.Scale, Kit: &v.kit}, m, l, c.Pointer}
	f.Fill(l.Field, paint.Backdrop)
	m.PaintField(f.Within(l.Field), l.Camera)
	m.PaintBanner(f.Within(l.Field), l.Field, l.Camera)
	m.PaintHeader(f.Pen, l.Header)

	f.Fill(l.Panel, paint.Panel)
	if m.Debugger != nil {
		f.debugger()
	} else {
		f.roster()
		f.feed()
	}
	f.Fill(l.Bar, paint.Panel)
	f.timeline(&v.graph)
	f.buttons()
	f.notice()
	if m.Help {
		f.help()
	} else {
		f.buttonHint(c.Hovered())
		f.rowHint()
	}
}

// highlight marks something that can be clicked, while the pointer is on it.
func (f *frame) highlight(area image.Rectangle) {
	if f.pointer.In(area) {
		f.Round(area, f.Px(5), paint.Raised)
	}
}

func (f *frame) roster() {
	for _, slot := range f.layout.Roster {
		if slot.Actor != nil {
			f.highlight(slot.Area)
		}
	}
	f.model.PaintRoster(f.Pen, f.layout.Roster)
}

func (f *frame) feed() {
	font := f.Font(paint.Regular, 12)
	for i, row := range f.layout.Feed {
		if i == 0 {
			f.Fill(paint.Box(row.Area.Min.X+f.Px(6), row.Area.Min.Y-f.Px(5), row.Area.Dx()-f.Px(12), f.Px(1)), paint.Outline)
		}
		f.highlight(row.Area)
		area, actor, color := row.Area, f.model.Actor(row.Robot), paint.Muted
		if row.Kind == arena.EventDeath {
			color = paint.Ink
		}
		f.Label(paint.CutLeft(&area, f.Px(38)), paint.Right, font, paint.Faint, strconv.Itoa(row.Tick))
		f.Label(paint.CutLeft(&area, f.Px(34)), paint.Centre, f.Font(paint.Bold, 12), actor.Side.Color, actor.Tag)
		f.Label(area, paint.Left, font, color, f.FirstFitting(font, row.Wordings, area.Dx()))
	}
}

func (f *frame) buttons() {
	for _, button := range f.layout.Buttons {
		icon, color := iconOf(button.Command), paint.Muted
		if f.pointer.In(button.Area) {
			color = paint.Ink
		}
		f.highlight(button.Area)
		switch direction := f.model.Direction(); {
		case button.Command == layout.Play:
			f.Round(paint.Pad(button.Area, f.Px(1), 0), f.Px(6), paint.Accent)
			if color = paint.Backdrop; direction != 0 {
				icon = &pauseIcon
			}
		case button.Command == layout.PlayBackwards && direction < 0:
			color = paint.Accent
		}
		if icon == nil {
			f.Label(button.Area, paint.Centre, f.Font(paint.Bold, 17), color, "?")
		} else {
			f.Icon(icon, paint.Middle(button.Area), f.Px(16), color)
		}
	}
	f.Label(f.layout.Speed, paint.Centre, f.Font(paint.Regular, 12), paint.Ink, fmt.Sprintf("%d ticks/s", f.model.Speed()))
}
