package stage

import (
	"image"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// standing reports whether a robot is seen to be whole. One that dies stays
// until the missile is seen to reach it.
func (s *set) standing(actor *Actor) bool {
	status := s.battle.Robot(actor.Number)
	return status.Alive || s.age(status.DiedAt) < strikePhase
}

// heading returns the way that a robot is seen to face, in [paint.Turns].
func (s *set) heading(actor *Actor) int {
	const quarter = paint.Turns / 4
	was := int(s.before[actor.Number-1].Facing)
	turned := (int(s.battle.Robot(actor.Number).Facing)-was+5)%4 - 1
	return was*quarter + turned*int(min(s.Phase, 1)*quarter+0.5)
}

// robotCell is the cell that robots are drawn to. On a large field it is over
// size, or they could not be found.
func (s *set) robotCell() int { return max(s.camera.Cell, s.pen.Px(12)) }

// headlights shows each robot's facing, over whatever stands in its way.
func (s *set) headlights() {
	for _, actor := range s.Actors {
		if s.standing(actor) {
			s.pen.Sprite(s.sheet.Headlight, s.camera.Pixel(s.Place(actor.Number)), s.robotCell(), s.heading(actor), actor.light().Fade(0.3))
		}
	}
}

func (a *Actor) light() paint.Color { return a.Side.Color.Mix(paint.White, 0.6) }

func (s *set) robots() {
	size := s.robotCell()
	for _, actor := range s.Actors {
		if s.standing(actor) {
			actor.paint(s.pen, s.camera.Pixel(s.Place(actor.Number)), size, s.heading(actor), paint.White)
		}
	}
	for _, actor := range s.Actors {
		at := s.camera.Pixel(s.Place(actor.Number))
		if s.standing(actor) {
			s.pen.Sprite(s.sheet.Pointer, at, size, s.heading(actor), actor.light())
		}
		if actor.Number == s.Selected {
			s.pen.Sprite(s.sheet.Brackets, at, max(size, s.pen.Px(16)), 0, paint.Accent)
		}
	}
}

func (a *Actor) paint(pen paint.Pen, at image.Point, cell, heading int, tint paint.Color) {
	pen.Sprite(a.sprites.Body, at, cell, heading, tint)
	pen.Sprite(a.sprites.Face, at, cell, 0, tint)
}

// PaintPortrait paints the robot to fit an area, dimmed if it is dead.
func (a *Actor) PaintPortrait(pen paint.Pen, area image.Rectangle, alive bool) {
	tint := paint.White
	if !alive {
		tint = paint.Faint
	}
	cell := min(area.Dx(), area.Dy()) * paint.Tile / a.sprites.Body.Rect.Dx()
	a.paint(pen, paint.Middle(area), FittingCell(image.Pt(cell, cell), 0, 0), 0, tint)
}

// PaintTag paints the robot's tag at the left of an area, and returns where it ends.
func (a *Actor) PaintTag(pen paint.Pen, area image.Rectangle, font paint.Font) int {
	size := a.tagSize(pen, font)
	tag := paint.Box(area.Min.X, paint.Middle(area).Y-size.Y/2, size.X, size.Y)
	pen.Round(tag, size.Y/4, a.Side.Color)
	pen.Label(tag, paint.Centre, font, paint.Backdrop, a.Tag)
	return tag.Max.X
}

func (a *Actor) tagSize(pen paint.Pen, font paint.Font) image.Point {
	height := font.Size * 5 / 4
	return image.Pt(max(pen.Width(font, a.Tag)+font.Size/2, height), height)
}

// paintBars paints energy above missiles.
func (a *Actor) paintBars(pen paint.Pen, area image.Rectangle, status arena.Status) {
	gap := max(area.Dy()/8, 1)
	paintBar(pen, paint.CutTop(&area, (area.Dy()-gap)*5/8+1), status.Energy, a.full.Energy, energyColor(status.Energy))
	paint.CutTop(&area, gap)
	paintBar(pen, area, status.Missiles, a.full.Missiles, paint.Arms)
}

func paintBar(pen paint.Pen, area image.Rectangle, value, full int, color paint.Color) {
	pen.Fill(area, paint.Outline)
	pen.Fill(paint.CutLeft(&area, (area.Dx()*value+full-1)/full), color)
}

func energyColor(energy int) paint.Color {
	const low = 2
	if energy <= low {
		return paint.Danger
	}
	return paint.Energy
}
