// Package view paints the viewer's window, and changes nothing.
//
// Each frame is painted whole and over the one before, so it must cover every pixel.
// Package render paints the battle itself; this adds the feed, the debugger, the
// timeline, the buttons and what overlays them.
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
	cache paint.Cache
	graph graph
}

// painter paints the window once.
type painter struct {
	paint.Pen
	model   *model.Model
	layout  *layout.Layout
	pointer image.Point
}

// Paint paints the whole window.
func (v *View) Paint(canvas paint.Canvas, c *control.Controller) {
	m, l := c.Model, c.Layout
	p := painter{paint.Pen{Canvas: canvas, Scale: l.Scale, Cache: &v.cache}, m, l, c.Pointer}
	p.Fill(l.Field, paint.Background)
	m.PaintField(p.Within(l.Field), l.Camera)
	m.PaintBanner(p.Within(l.Field), l.Field, l.Camera)
	m.PaintHeader(p.Pen, l.Header)

	p.Fill(l.Panel, paint.Panel)
	if m.Debugger != nil {
		p.debugger()
	} else {
		p.roster()
		p.feed()
	}
	p.Fill(l.Bar, paint.Panel)
	p.timeline(&v.graph)
	p.buttons()
	p.notice()
	if m.Help {
		p.help(c.Help())
	} else {
		p.buttonHint(c.Hovered())
		p.rowHint()
		p.rosterHint()
	}
}

// highlight marks something that can be clicked, while the pointer is on it.
func (p *painter) highlight(area image.Rectangle) {
	if p.pointer.In(area) {
		p.Round(area, p.Px(5), paint.Raised)
	}
}

func (p *painter) roster() {
	for _, slot := range p.layout.Roster {
		if slot.Robot != nil {
			p.highlight(slot.Area)
		}
	}
	p.model.PaintRoster(p.Pen, p.layout.Roster)
}

// rosterHint shows what the slot under the pointer has no room for.
func (p *painter) rosterHint() {
	for _, slot := range p.layout.Roster {
		if slot.Robot == nil || !p.pointer.In(slot.Area) {
			continue
		}
		if text := p.model.RosterHint(p.Pen, slot); text != "" {
			p.hint(image.Pt(paint.Middle(slot.Area).X, slot.Area.Min.Y-p.Px(15)), text)
		}
	}
}

func (p *painter) feed() {
	font, bold := p.Font(paint.Regular, 12), p.Font(paint.Bold, 12)
	for i, row := range p.layout.Feed {
		if i == 0 {
			p.Fill(paint.Box(row.Area.Min.X+p.Px(6), row.Area.Min.Y-p.Px(5), row.Area.Dx()-p.Px(12), p.Px(1)), paint.Outline)
		}
		p.highlight(row.Area)
		area, robot, color := row.Area, p.model.Robot(row.Robot), paint.Muted
		if row.Kind == arena.EventDeath {
			color = paint.Foreground
		}
		p.Label(paint.CutLeft(&area, p.Px(38)), paint.Right, font, paint.Faint, strconv.Itoa(row.Tick))
		p.Label(paint.CutLeft(&area, max(p.Px(34), p.Width(bold, robot.Tag)+p.Px(6))), paint.Centre, bold, robot.Side.Color, robot.Tag)
		p.Label(area, paint.Left, font, color, p.FirstFitting(font, row.Wordings, area.Dx()))
	}
}

func (p *painter) buttons() {
	for _, button := range p.layout.Buttons {
		icon, color := iconOf(button.Command), paint.Muted
		if p.pointer.In(button.Area) {
			color = paint.Foreground
		}
		p.highlight(button.Area)
		switch direction := p.model.Direction(); {
		case button.Command == layout.Play:
			p.Round(paint.Pad(button.Area, p.Px(1), 0), p.Px(6), paint.Accent)
			color = paint.Background
			if direction != 0 {
				icon = &pauseIcon
			}
		case button.Command == layout.PlayBackwards && direction < 0:
			color = paint.Accent
		}
		if icon == nil {
			p.Label(button.Area, paint.Centre, p.Font(paint.Bold, 17), color, "?")
		} else {
			p.Icon(icon, paint.Middle(button.Area), p.Px(16), color)
		}
	}
	p.Label(p.layout.Speed, paint.Centre, p.Font(paint.Regular, 12), paint.Foreground, fmt.Sprintf("%d ticks/s", p.model.Speed()))
}
