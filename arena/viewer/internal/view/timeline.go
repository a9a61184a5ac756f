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

func (f *frame) timeline(g *graph) {
	area := f.layout.Timeline
	if area.Empty() {
		return
	}
	if g.history != f.model.History || g.picture.Rect != area {
		raster, sketch := paint.NewRaster(area), *f
		sketch.Canvas = raster
		sketch.graph()
		*g = graph{f.model.History, raster.RGBA}
	}
	f.Blit(g.picture, image.Point{}, paint.White)
	f.stops()

	x := f.layout.X(f.model.Tick())
	f.Fill(image.Rect(x, area.Min.Y, area.Max.X, area.Max.Y), paint.Panel.Fade(0.4))
	f.Fill(paint.Box(x-f.Px(1), area.Min.Y, f.Px(2), area.Dy()), paint.Accent)
	f.Icon(&knobIcon, image.Pt(x, area.Min.Y), f.Px(14), paint.Accent)
	if f.pointer.In(area) && !f.model.Help {
		f.Fill(paint.Box(f.pointer.X, area.Min.Y, f.Px(1), area.Dy()), paint.Ink.Fade(0.5))
		f.hint(image.Pt(f.pointer.X, area.Min.Y-f.Px(18)), "tick "+strconv.Itoa(f.layout.TickAt(f.pointer.X)))
	}
}

// graph paints each side's energy, and over it the hits and deaths.
func (f *frame) graph() {
	area, history := f.layout.Timeline, f.model.History
	f.Round(area, f.Px(4), paint.Backdrop)
	marks := paint.CutTop(&area, min(f.Px(13), area.Dy()/3))
	paint.CutTop(&area, f.Px(3))
	for i, energy := range history.Energy {
		f.curve(area, energy, f.model.Sides[i].Color)
	}
	f.Text(image.Pt(area.Min.X+f.Px(5), area.Max.Y-f.Px(8)), f.Font(paint.Regular, 10), paint.Muted, "energy")
	for _, kind := range [...]arena.EventKind{arena.EventHit, arena.EventDeath} {
		for _, mark := range history.Marks {
			if mark.Kind == kind {
				f.mark(marks, mark)
			}
		}
	}
}

func (f *frame) curve(area image.Rectangle, energy []int32, color paint.Color) {
	thickness := f.Px(1.5)
	y := func(value int32) int {
		return area.Max.Y - thickness - int(value)*(area.Dy()-thickness)/f.model.History.MostEnergy
	}
	for x := area.Min.X; x < area.Max.X; x++ {
		// A column may stand for many ticks, and shows the range of them all.
		column := energy[f.layout.TickAt(x-1) : f.layout.TickAt(x)+1]
		top, bottom := y(slices.Max(column)), y(slices.Min(column))+thickness
		if len(f.model.Sides) == 2 {
			f.Fill(image.Rect(x, bottom, x+1, area.Max.Y), color.Fade(0.15))
		}
		f.Fill(image.Rect(x, top, x+1, bottom), color)
	}
}

func (f *frame) mark(strip image.Rectangle, mark model.Mark) {
	at, color := image.Pt(f.layout.X(mark.Tick), paint.Middle(strip).Y+f.Px(1)), f.model.Actor(mark.Robot).Side.Color
	if mark.Kind == arena.EventHit {
		f.Fill(paint.Around(at, f.Px(1), strip.Dy()/2), color.Mix(paint.Backdrop, 0.25))
		return
	}
	at.X = min(at.X, strip.Max.X-f.Px(6))
	f.Round(paint.Around(at, f.Px(11), f.Px(11)), f.Px(3), paint.Backdrop)
	f.Icon(&deathIcon, at, f.Px(9), color)
}

// stops marks the ticks in which a breakpoint is reached.
func (f *frame) stops() {
	if f.model.Debugger == nil {
		return
	}
	painted := -1
	for _, tick := range f.model.Debugger.Stops {
		if x := f.layout.X(tick); x >= painted {
			f.Fill(paint.Box(x, f.layout.Timeline.Max.Y-f.Px(4), f.Px(2), f.Px(4)), paint.Danger)
			painted = x + f.Px(2)
		}
	}
}
