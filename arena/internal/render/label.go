package render

import (
	"image"
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// labels gives each robot a plate with its tag and its two bars, and a bubble
// with what it has lately said.
func (f *fieldPainter) labels() {
	font := paint.Font{Style: paint.Bold, Size: min(max(f.camera.Cell*5/16, f.pen.Px(9)), f.pen.Px(14))}
	plates := f.placePlates(font)
	for i, plate := range plates {
		if plate.Empty() {
			continue
		}
		robot, line := f.Robots[i], max(font.Size/8, 1)
		f.pen.Round(plate.Inset(-line), plate.Dy()/4+line, paint.Background.Fade(0.85))
		plate.Min.X = robot.PaintTag(f.pen, plate, font)
		robot.paintBars(f.pen, paint.Pad(plate, 2*line, 2*line), f.battle.Robot(robot.Number))
	}
	for i, said := range f.said {
		if said.text != "" && f.age(said.tick) < MaxEffectTicks && !plates[i].Empty() {
			at := f.camera.Pixel(f.Place(i + 1))
			f.bubble(image.Pt(at.X, min(at.Y-f.robotCell()*10/16, plates[i].Min.Y)), said.text)
		}
	}
}

// placePlates returns the plate of each robot in view, on the side of it where
// it hides least. That is judged at the tick's end, so it holds for the whole tick.
func (f *fieldPainter) placePlates(font paint.Font) []image.Rectangle {
	cell := f.robotCell()
	var taken []image.Rectangle
	for _, robot := range f.Robots {
		if status := f.battle.Robot(robot.Number); status.Alive {
			at := f.camera.Pixel(Centre(status.Point))
			nose := Camera{Origin: at, Cell: cell}.Pixel(Spot{}.away(float64(status.Facing)/4, 0.8))
			taken = append(taken, paint.Around(at, cell, cell), paint.Around(nose, cell/2, cell/2))
		}
	}
	plates := make([]image.Rectangle, len(f.Robots))
	for i, robot := range f.Robots {
		now, end := f.camera.Pixel(f.Place(i+1)), f.camera.Pixel(Centre(f.battle.Robot(i+1).Point))
		if !f.intact(robot) || !now.In(f.pen.Bounds()) {
			continue
		}
		size := robot.tagSize(f.pen, font)
		if f.camera.Cell >= f.pen.Px(16) {
			size.X = max(cell-f.pen.Px(2), size.X+font.Size*8/5) // with room for the bars
		}
		best := slices.MinFunc(placesAround(end, size, cell), func(a, b image.Rectangle) int { return covered(a, taken) - covered(b, taken) })
		taken = append(taken, best)
		plates[i] = paint.Inside(best.Add(now.Sub(end)), f.pen.Bounds())
	}
	return plates
}

// placesAround returns where a plate can go, best first.
func placesAround(robot, size image.Point, cell int) (places []image.Rectangle) {
	for _, direction := range [...]arena.Facing{arena.South, arena.North, arena.East, arena.West} {
		unit := arena.Point{}.Toward(direction, 1)
		offset := image.Pt(unit.Column*(cell*10/16+size.X/2), unit.Row*(cell*10/16+size.Y/2))
		places = append(places, paint.Around(robot.Add(offset), size.X, size.Y))
	}
	return places
}

func covered(area image.Rectangle, others []image.Rectangle) (pixels int) {
	for _, other := range others {
		common := area.Intersect(other)
		pixels += common.Dx() * common.Dy()
	}
	return pixels
}

var bubbleTail = paint.Icon{{0, 6, 16, 6, 8, 16}}

func (f *fieldPainter) bubble(tip image.Point, text string) {
	font, pad := f.pen.Font(paint.Bold, 11), f.pen.Px(5)
	text = f.pen.Shorten(font, text, f.pen.Px(240))
	bubble := paint.Around(tip, f.pen.Width(font, text)+2*pad, font.Size+pad*3/2)
	bubble = paint.Inside(bubble.Sub(image.Pt(0, bubble.Dy()/2+pad)), f.pen.Bounds())
	f.pen.Round(bubble.Inset(-f.pen.Px(1)), pad+f.pen.Px(1), paint.Background)
	f.pen.Icon(&bubbleTail, image.Pt(tip.X, bubble.Max.Y), 2*pad, paint.Foreground)
	f.pen.Round(bubble, pad, paint.Foreground)
	f.pen.Label(bubble, paint.Centre, font, paint.Background, text)
}
