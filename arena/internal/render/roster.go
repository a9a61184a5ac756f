package render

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
	Robot *Robot
}

// Roster lays out the robots side by side, in as many columns as an area needs.
func (p *Participants) Roster(area image.Rectangle, scale paint.Scale) []Slot {
	var slots []Slot
	for _, side := range p.Sides {
		if side.Letter != "" && len(side.Members) > 1 {
			slots = append(slots, Slot{Side: side})
		}
		for _, robot := range side.Members {
			slots = append(slots, Slot{Side: side, Robot: robot})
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
func (f Frame) PaintRoster(pen paint.Pen, slots []Slot) {
	for _, slot := range slots {
		area := paint.Pad(slot.Area, min(pen.Px(6), slot.Area.Dx()/16), pen.Px(1))
		if slot.Robot == nil {
			f.paintHeading(pen, area, slot.Side)
		} else {
			f.PaintEntry(pen, area, slot.Robot)
		}
	}
}

func (f Frame) paintHeading(pen paint.Pen, area image.Rectangle, side *Side) {
	alive := 0
	for _, member := range side.Members {
		if f.Battle().Robot(member.Number).Alive {
			alive++
		}
	}
	area = paint.CutBottom(&area, pen.Px(28))
	pen.Fill(paint.CutBottom(&area, pen.Px(2)), side.Color.Fade(0.6))
	if area.Dx() > pen.Px(120) {
		count := fmt.Sprintf("%d of %d", alive, len(side.Members))
		pen.Label(paint.CutRight(&area, pen.Px(52)), paint.Right, pen.Font(paint.Regular, 12), paint.Muted, count)
	}
	pen.Label(area, paint.Left, pen.Font(paint.Bold, 14), side.Color, side.Letter+"  "+side.caption)
}

// PaintEntry paints as much about one robot as an area has room for.
func (f Frame) PaintEntry(pen paint.Pen, area image.Rectangle, robot *Robot) {
	status, gap := f.Battle().Robot(robot.Number), pen.Px(6)
	if area.Dx() > pen.Px(110) {
		robot.PaintPortrait(pen, paint.CutLeft(&area, area.Dy()), status.Alive)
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
	name.Min.X = min(robot.PaintTag(pen, name, pen.Font(paint.Bold, 11))+gap, name.Max.X)
	if !status.Alive {
		pen.Label(name, paint.Left, pen.Font(paint.Regular, 13), paint.Faint, robot.caption)
		font := pen.Font(paint.Regular, 11)
		fate := pen.FirstFitting(font, describe.Fate(f.Battle(), robot.Number, f.TagOf), state.Dx())
		pen.Label(state, paint.Left, font, paint.Faint, fate)
		return
	}
	pen.Label(name, paint.Left, pen.Font(paint.Regular, 13), paint.Foreground, robot.caption)
	robot.paintSupplies(pen, state, status)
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
