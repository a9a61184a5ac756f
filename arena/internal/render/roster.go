package render

import (
	"fmt"
	"image"
	"slices"

	"github.com/rw1g/rw1/arena/describe"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// The sizes of a slot, in points. Rows shrink from the good height to the least before
// columns get narrower than the good width, since it is width that a name needs.
const (
	leastSlotHeight, goodSlotHeight, mostSlotHeight = 13, 19, 48
	leastSlotWidth, goodSlotWidth                   = 64, 130
)

// Slot is one entry of the roster: a robot, or else the heading of a side.
type Slot struct {
	Area  image.Rectangle
	Side  *Side
	Robot *Robot
}

// Roster lays out the robots side by side, in as many columns as an area needs. In a
// battle of teams every side has a heading, unless those would crowd out the names.
func (p *Participants) Roster(area image.Rectangle, scale paint.Scale) []Slot {
	slots := p.slots()
	columns := columnsFor(slots, area, scale)
	if area.Dx()/columns < scale.Px(leastSlotWidth) {
		robots := slices.DeleteFunc(slices.Clone(slots), Slot.isHeading)
		if fewer := columnsFor(robots, area, scale); fewer < columns {
			slots, columns = robots, fewer
		}
	}
	rows := (len(slots) + columns - 1) / columns
	for len(splitColumns(slots, rows)) > columns {
		rows++
	}
	width, height := area.Dx()/columns, min(area.Dy()/rows, scale.Px(mostSlotHeight))
	for x, column := range splitColumns(slots, rows) {
		for y := range column {
			column[y].Area = paint.Box(area.Min.X+x*width, area.Min.Y+y*height, width, height)
		}
	}
	return slots
}

// RosterWidth returns the width at which a roster of some height has good room for every slot.
func (p *Participants) RosterWidth(height int, scale paint.Scale) int {
	return len(splitColumns(p.slots(), height/scale.Px(goodSlotHeight))) * scale.Px(goodSlotWidth)
}

func (p *Participants) slots() []Slot {
	var slots []Slot
	for _, side := range p.Sides {
		if side.Letter != "" {
			slots = append(slots, Slot{Side: side})
		}
		for _, robot := range side.Members {
			slots = append(slots, Slot{Side: side, Robot: robot})
		}
	}
	return slots
}

func columnsFor(slots []Slot, area image.Rectangle, scale paint.Scale) int {
	fewest := len(splitColumns(slots, area.Dy()/scale.Px(leastSlotHeight)))
	roomy := len(splitColumns(slots, area.Dy()/scale.Px(goodSlotHeight)))
	return max(fewest, min(roomy, area.Dx()/scale.Px(goodSlotWidth)))
}

// splitColumns cuts slots into columns of up to some rows, and keeps a heading with its first robot.
func splitColumns(slots []Slot, rows int) (columns [][]Slot) {
	for len(slots) > 0 {
		end := min(max(rows, 1), len(slots))
		if end > 1 && slots[end-1].isHeading() {
			end--
		}
		columns, slots = append(columns, slots[:end]), slots[end:]
	}
	return columns
}

func (s Slot) isHeading() bool { return s.Robot == nil }

// content returns the slot's area less its margins.
func (s Slot) content(scale paint.Scale) image.Rectangle {
	return paint.Pad(s.Area, min(scale.Px(6), s.Area.Dx()/24), scale.Px(1))
}

// PaintRoster paints each robot's name and state.
func (f Frame) PaintRoster(pen paint.Pen, slots []Slot) {
	for _, slot := range slots {
		if slot.isHeading() {
			f.paintHeading(pen, slot.content(pen.Scale), slot.Side)
		} else {
			f.PaintEntry(pen, slot.content(pen.Scale), slot.Robot)
		}
	}
}

// RosterHint returns a line about a robot whose slot is too small for its name or its state, or else "".
func (f Frame) RosterHint(pen paint.Pen, slot Slot) string {
	robot := slot.Robot
	if e := robot.layEntry(pen, slot.content(pen.Scale)); !e.compact && pen.Width(e.nameFont, robot.caption) <= e.name.Dx() {
		return ""
	}
	who := robot.caption
	if robot.Side.caption != who {
		who += " (" + robot.Side.caption + ")"
	}
	if status := f.Battle().Robot(robot.Number); status.Alive {
		return fmt.Sprintf("%s, energy %d, missiles %d", who, status.Energy, status.Missiles)
	}
	return who + ", " + describe.Fate(f.Battle(), robot.Number, f.fullTagOf)[0]
}

func (f Frame) paintHeading(pen paint.Pen, area image.Rectangle, side *Side) {
	alive := 0
	for _, member := range side.Members {
		if f.Battle().Robot(member.Number).Alive {
			alive++
		}
	}
	area = paint.CutBottom(&area, pen.Px(28))
	size := max(min(pen.Px(14), area.Dy()*5/6, area.Dx()/6), pen.Px(10))
	pen.Fill(paint.CutBottom(&area, max(min(pen.Px(2), area.Dy()/8), 1)), side.Color.Fade(0.6))
	if area.Dx() > pen.Px(160) {
		count, font := fmt.Sprintf("%d of %d", alive, len(side.Members)), paint.Font{Style: paint.Regular, Size: min(size, pen.Px(12))}
		pen.Label(paint.CutRight(&area, pen.Px(52)), paint.Right, font, paint.Muted, count)
	}
	paintName(pen, area, paint.Font{Style: paint.Bold, Size: size}, side.Color, side.Letter+"  "+side.caption)
}
