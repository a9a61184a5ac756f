package stage

import (
	"fmt"
	"image"
	"strconv"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/describe"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// Slot is one entry of the roster: a robot, or else the heading of a side.
type Slot struct {
	Area  image.Rectangle
	Side  *Side
	Actor *Actor
}

// Roster lays out the robots side by side, in as many columns as an area needs.
func (c *Cast) Roster(area image.Rectangle, scale paint.Scale) []Slot {
	var slots []Slot
	for _, side := range c.Sides {
		if side.Letter != "" && len(side.Members) > 1 {
			slots = append(slots, Slot{Side: side})
		}
		for _, actor := range side.Members {
			slots = append(slots, Slot{Side: side, Actor: actor})
		}
	}
	mostRows := max(area.Dy()/scale.Px(19), 1)
	columns := (len(slots) + mostRows - 1) / mostRows
	rows := (len(slots) + columns - 1) / columns
	width, height := area.Dx()/columns, min(area.Dy()/rows, scale.Px(48))
	for i := range slots {
		slots[i].Area = paint.Box(area.Min.X+i/rows*width, area.Min.Y+i%rows*height, width, height)
	}
	return slots
}

// PaintRoster paints each robot's name and state.
func (m Moment) PaintRoster(pen paint.Pen, slots []Slot) {
	for _, slot := range slots {
		area := paint.Pad(slot.Area, min(pen.Px(6), slot.Area.Dx()/16), pen.Px(1))
		if slot.Actor == nil {
			m.paintHeading(pen, area, slot.Side)
		} else {
			m.PaintEntry(pen, area, slot.Actor)
		}
	}
}

func (m Moment) paintHeading(pen paint.Pen, area image.Rectangle, side *Side) {
	alive := 0
	for _, member := range side.Members {
		if m.Battle().Robot(member.Number).Alive {
			alive++
		}
	}
	area = paint.CutBottom(&area, pen.Px(28))
	pen.Fill(paint.CutBottom(&area, pen.Px(2)), side.Color.Fade(0.6))
	if area.Dx() > pen.Px(120) {
		count := fmt.Sprintf("%d of %d", alive, len(side.Members))
		pen.Label(paint.CutRight(&area, pen.Px(52)), paint.Right, pen.Font(paint.Regular, 12), paint.Muted, count)
	}
	pen.Label(area, paint.Left, pen.Font(paint.Bold, 14), side.Color, side.Letter+"  "+side.Name)
}

// PaintEntry paints as much about one robot as an area has room for.
func (m Moment) PaintEntry(pen paint.Pen, area image.Rectangle, actor *Actor) {
	status, gap := m.Battle().Robot(actor.Number), pen.Px(6)
	if area.Dx() > pen.Px(110) {
		actor.PaintPortrait(pen, paint.CutLeft(&area, area.Dy()), status.Alive)
		paint.CutLeft(&area, gap)
	}
	var name, state image.Rectangle
	if area.Dy() >= pen.Px(32) {
		state = paint.Pad(area, 0, (area.Dy()-pen.Px(34))/2)
		name = paint.CutTop(&state, pen.Px(18))
	} else {
		name = area
		state = paint.CutRight(&name, area.Dx()*2/5)
	}
	name.Min.X = min(actor.PaintTag(pen, name, pen.Font(paint.Bold, 11))+gap, name.Max.X)
	if !status.Alive {
		pen.Label(name, paint.Left, pen.Font(paint.Regular, 13), paint.Faint, actor.Name)
		font := pen.Font(paint.Regular, 11)
		fate := pen.FirstFitting(font, describe.Fate(m.Battle(), actor.Number, m.TagOf), state.Dx())
		pen.Label(state, paint.Left, font, paint.Faint, fate)
		return
	}
	pen.Label(name, paint.Left, pen.Font(paint.Regular, 13), paint.Ink, actor.Name)
	actor.paintSupplies(pen, state, status)
}

func (a *Actor) paintSupplies(pen paint.Pen, area image.Rectangle, status arena.Status) {
	if area.Dx() < pen.Px(130) {
		a.paintBars(pen, paint.Around(paint.Middle(area), area.Dx(), pen.Px(8)), status)
		return
	}
	gauge := func(area image.Rectangle, letter string, value, full int, color paint.Color) {
		pen.Label(paint.CutLeft(&area, pen.Px(14+6.5*float64(len(strconv.Itoa(full))))), paint.Left,
			pen.Font(paint.Bold, 10), color, letter+" "+strconv.Itoa(value))
		paintBar(pen, paint.Around(paint.Middle(area), area.Dx(), pen.Px(5)), value, full, color)
	}
	gauge(paint.CutLeft(&area, area.Dx()/2), "E", status.Energy, a.full.Energy, energyColor(status.Energy))
	paint.CutLeft(&area, pen.Px(8))
	gauge(area, "M", status.Missiles, a.full.Missiles, paint.Arms)
}
