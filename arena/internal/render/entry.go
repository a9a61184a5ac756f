package render

import (
	"image"
	"strconv"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/describe"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// entry is the layout of what is shown about one robot.
type entry struct {
	portrait, tag, name, state image.Rectangle
	tagFont, nameFont          paint.Font

	// A compact entry gives its whole width to the name, and underlines it with the bars.
	compact bool
}

// layEntry puts the state below the name, or else beside it, as far as that leaves the name room.
func (r *Robot) layEntry(pen paint.Pen, area image.Rectangle) entry {
	e := entry{tagFont: pen.Font(paint.Bold, 11), nameFont: pen.Font(paint.Regular, 13)}
	gap, twoLines := pen.Px(6), area.Dy() >= pen.Px(32)
	if !twoLines && area.Dx() < pen.Px(180) {
		return r.layCompactEntry(pen, area)
	}
	if area.Dx()-area.Dy() > pen.Px(120) {
		e.portrait = paint.CutLeft(&area, area.Dy())
		paint.CutLeft(&area, gap)
	}
	if twoLines {
		e.state = paint.Pad(area, 0, (area.Dy()-pen.Px(34))/2)
		e.name = paint.CutTop(&e.state, pen.Px(18))
	} else {
		e.name = area
		e.state = paint.CutRight(&e.name, min(area.Dx()*2/5, area.Dx()-pen.Px(120)))
	}
	e.tag = paint.CutLeft(&e.name, r.tagSize(pen, e.tagFont).X+gap)
	return e
}

func (r *Robot) layCompactEntry(pen paint.Pen, area image.Rectangle) entry {
	area = paint.Around(paint.Middle(area), area.Dx(), min(area.Dy(), pen.Px(19)))
	size := min(max(min(area.Dy()*3/4, area.Dx()/6), pen.Px(10)), pen.Px(13))
	e := entry{
		tagFont:  paint.Font{Style: paint.Bold, Size: max(size*6/7, pen.Px(9))},
		nameFont: paint.Font{Style: paint.Regular, Size: size},
		compact:  true,
	}
	e.tag = paint.CutLeft(&area, r.tagSize(pen, e.tagFont).X+size/4)
	e.state = paint.CutBottom(&area, max(area.Dy()/7, 1))
	e.name = area
	return e
}

// PaintEntry paints as much about one robot as an area has room for.
func (f Frame) PaintEntry(pen paint.Pen, area image.Rectangle, robot *Robot) {
	e, status := robot.layEntry(pen, area), f.Battle().Robot(robot.Number)
	if !e.portrait.Empty() {
		robot.PaintPortrait(pen, e.portrait, status.Alive)
	}
	robot.PaintTag(pen, e.tag, e.tagFont)
	color := paint.Foreground
	if !status.Alive {
		color = paint.Faint
	}
	paintName(pen, e.name, e.nameFont, color, robot.caption)

	switch {
	case status.Alive && e.compact:
		robot.paintBarsInLine(pen, e.state, status)
	case status.Alive:
		robot.paintSupplies(pen, e.state, status)
	case !e.compact:
		font := pen.Font(paint.Regular, 11)
		fate := pen.FirstFitting(font, describe.Fate(f.Battle(), robot.Number, f.TagOf), e.state.Dx())
		pen.Label(e.state, paint.Left, font, paint.Faint, fate)
	}
}

// paintName abbreviates a name where an ellipsis would take much of its room.
func paintName(pen paint.Pen, area image.Rectangle, font paint.Font, color paint.Color, name string) {
	if area.Dx() < 7*font.Size {
		name = pen.Abbreviate(font, name, area.Dx())
	}
	pen.Label(area, paint.Left, font, color, name)
}

// paintBarsInLine paints energy and then missiles.
func (r *Robot) paintBarsInLine(pen paint.Pen, area image.Rectangle, status arena.Status) {
	paintBar(pen, paint.CutLeft(&area, area.Dx()*3/5), status.Energy, r.full.Energy, energyColor(status.Energy))
	paint.CutLeft(&area, pen.Px(2))
	paintBar(pen, area, status.Missiles, r.full.Missiles, paint.Missiles)
}

func (r *Robot) paintSupplies(pen paint.Pen, area image.Rectangle, status arena.Status) {
	if area.Dx() < pen.Px(130) {
		r.paintBars(pen, paint.Around(paint.Middle(area), area.Dx(), pen.Px(8)), status)
		return
	}
	gauge := func(area image.Rectangle, letter string, value, full int, color paint.Color) {
		pen.Label(paint.CutLeft(&area, pen.Px(14+6.5*float64(len(strconv.Itoa(full))))), paint.Left,
			pen.Font(paint.Bold, 10), color, letter+" "+strconv.Itoa(value))
		paintBar(pen, paint.Around(paint.Middle(area), area.Dx(), pen.Px(5)), value, full, color)
	}
	gauge(paint.CutLeft(&area, area.Dx()/2), "E", status.Energy, r.full.Energy, energyColor(status.Energy))
	paint.CutLeft(&area, pen.Px(8))
	gauge(area, "M", status.Missiles, r.full.Missiles, paint.Missiles)
}
