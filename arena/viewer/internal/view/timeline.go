package view

import (
	"image"
	"slices"
	"strconv"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// graph is the part of the timeline that stays the same as the battle plays.
type graph struct {
	history *model.History
	picture *image.RGBA
}

func (p *painter) timeline(g *graph) {
	area := p.layout.Timeline
	if area.Empty() {
		return
	}
	if g.history != p.model.History || g.picture.Rect != area {
		raster, offscreen := paint.NewRaster(area), *p
		offscreen.Canvas = raster
		offscreen.graph()
		*g = graph{p.model.History, raster.RGBA}
	}
	p.Blit(g.picture, image.Point{}, paint.White)
	p.breakpointTicks()

	x := p.layout.X(p.model.Tick())
	p.Fill(image.Rect(x, area.Min.Y, area.Max.X, area.Max.Y), paint.Panel.Fade(0.4))
	p.Fill(paint.Box(x-p.Px(1), area.Min.Y, p.Px(2), area.Dy()), paint.Accent)
	p.Icon(&markerIcon, image.Pt(x, area.Min.Y), p.Px(14), paint.Accent)
	if p.pointer.In(area) && !p.model.Help {
		p.Fill(paint.Box(p.pointer.X, area.Min.Y, p.Px(1), area.Dy()), paint.Foreground.Fade(0.5))
		tick, _ := p.layout.TickUnder(p.model, p.pointer)
		p.hint(image.Pt(p.pointer.X, area.Min.Y-p.Px(18)), "tick "+strconv.Itoa(tick))
	}
}

// graph paints each side's energy, and over it the hits and deaths.
func (p *painter) graph() {
	area, history := p.layout.Timeline, p.model.History
	p.Round(area, p.Px(4), paint.Background)
	paint.CutTop(&area, p.layout.MarkStrip().Dy()+p.Px(3))
	for i, energy := range history.Energy {
		p.curve(area, energy, p.model.Sides[i].Color)
	}
	p.Text(image.Pt(area.Min.X+p.Px(5), area.Max.Y-p.Px(8)), p.Font(paint.Regular, 10), paint.Muted, "energy")
	for _, kind := range [...]arena.EventKind{arena.EventHit, arena.EventDeath} {
		for _, mark := range history.Marks {
			if mark.Kind == kind {
				p.mark(mark)
			}
		}
	}
}

func (p *painter) curve(area image.Rectangle, energy []int32, color paint.Color) {
	thickness := p.Px(1.5)
	y := func(value int32) int {
		return area.Max.Y - thickness - int(value)*(area.Dy()-thickness)/p.model.History.MostEnergy
	}
	for x := area.Min.X; x < area.Max.X; x++ {
		// A column may stand for many ticks, and shows the range of them all.
		column := energy[p.layout.TickAt(x-1) : p.layout.TickAt(x)+1]
		top, bottom := y(slices.Max(column)), y(slices.Min(column))+thickness
		if len(p.model.Sides) == 2 {
			p.Fill(image.Rect(x, bottom, x+1, area.Max.Y), color.Fade(0.15))
		}
		p.Fill(image.Rect(x, top, x+1, bottom), color)
	}
}

func (p *painter) mark(mark model.Mark) {
	area, color := p.layout.MarkArea(mark), p.model.Robot(mark.Robot).Side.Color
	if mark.Kind == arena.EventHit {
		p.Fill(area, color.Mix(paint.Background, 0.25))
		return
	}
	p.Round(area, p.Px(3), paint.Background)
	p.Icon(&deathIcon, paint.Middle(area), p.Px(9), color)
}

// breakpointTicks marks the ticks in which a breakpoint is reached.
func (p *painter) breakpointTicks() {
	if p.model.Debugger == nil {
		return
	}
	painted := -1
	for _, tick := range p.model.Debugger.BreakpointTicks {
		if area := p.layout.BreakpointArea(tick); area.Min.X >= painted {
			p.Fill(area, paint.Danger)
			painted = area.Max.X
		}
	}
}
