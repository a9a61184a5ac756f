package render

import (
	"image"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// intact reports whether a robot is seen to be whole. One that dies stays
// until the missile is seen to reach it.
func (f *fieldPainter) intact(robot *Robot) bool {
	status := f.battle.Robot(robot.Number)
	return status.Alive || f.age(status.DiedAt) < strikePhase
}

// heading returns the way that a robot is seen to face, in [paint.Turns].
func (f *fieldPainter) heading(robot *Robot) int {
	const quarter = paint.Turns / 4
	was := int(f.before[robot.Number-1].Facing)
	turned := (int(f.battle.Robot(robot.Number).Facing)-was+5)%4 - 1
	return was*quarter + turned*int(min(f.Phase, 1)*quarter+0.5)
}

// robotCell is the size of cell that robots are scaled to. On a large field it is
// more than the real one, or they would be too small to find.
func (f *fieldPainter) robotCell() int { return max(f.camera.Cell, f.pen.Px(12)) }

// headlights shows each robot's facing, over whatever stands in its way.
func (f *fieldPainter) headlights() {
	for _, robot := range f.Robots {
		if f.intact(robot) {
			f.pen.Sprite(f.sprites.Headlight, f.camera.Pixel(f.Place(robot.Number)), f.robotCell(), f.heading(robot), robot.light().Fade(0.3))
		}
	}
}

func (r *Robot) light() paint.Color { return r.Side.Color.Mix(paint.White, 0.6) }

func (f *fieldPainter) robots() {
	size := f.robotCell()
	for _, robot := range f.Robots {
		if f.intact(robot) {
			robot.paint(f.pen, f.camera.Pixel(f.Place(robot.Number)), size, f.heading(robot), paint.White)
		}
	}
	for _, robot := range f.Robots {
		at := f.camera.Pixel(f.Place(robot.Number))
		if f.intact(robot) {
			f.pen.Sprite(f.sprites.Pointer, at, size, f.heading(robot), robot.light())
		}
		if robot.Number == f.Selected {
			f.pen.Sprite(f.sprites.Brackets, at, max(size, f.pen.Px(16)), 0, paint.Accent)
		}
	}
}

func (r *Robot) paint(pen paint.Pen, at image.Point, cell, heading int, tint paint.Color) {
	pen.Sprite(r.sprites.Body, at, cell, heading, tint)
	pen.Sprite(r.sprites.Face, at, cell, 0, tint)
}

// PaintPortrait paints the robot to fit an area, dimmed if it is dead.
func (r *Robot) PaintPortrait(pen paint.Pen, area image.Rectangle, alive bool) {
	tint := paint.White
	if !alive {
		tint = paint.Faint
	}
	cell := min(area.Dx(), area.Dy()) * paint.Tile / r.sprites.Body.Rect.Dx()
	r.paint(pen, paint.Middle(area), FittingCell(image.Pt(cell, cell), 0, 0), 0, tint)
}

// PaintTag paints the robot's tag at the left of an area, and returns where it ends.
func (r *Robot) PaintTag(pen paint.Pen, area image.Rectangle, font paint.Font) int {
	size := r.tagSize(pen, font)
	tag := paint.Box(area.Min.X, paint.Middle(area).Y-size.Y/2, size.X, size.Y)
	pen.Round(tag, size.Y/4, r.Side.Color)
	pen.Label(tag, paint.Centre, font, paint.Background, r.Tag)
	return tag.Max.X
}

func (r *Robot) tagSize(pen paint.Pen, font paint.Font) image.Point {
	height := font.Size * 5 / 4
	return image.Pt(max(pen.Width(font, r.Tag)+font.Size/2, height), height)
}

// paintBars paints energy above missiles.
func (r *Robot) paintBars(pen paint.Pen, area image.Rectangle, status arena.Status) {
	gap := max(area.Dy()/8, 1)
	paintBar(pen, paint.CutTop(&area, (area.Dy()-gap)*5/8+1), status.Energy, r.full.Energy, energyColor(status.Energy))
	paint.CutTop(&area, gap)
	paintBar(pen, area, status.Missiles, r.full.Missiles, paint.Missiles)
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
