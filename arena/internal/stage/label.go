package stage

import (
	"image"
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// labels gives each robot a plate with its tag and its two bars, and a bubble
// with what it has lately said.
func (s *set) labels() {
	font := paint.Font{Style: paint.Bold, Size: min(max(s.camera.Cell*5/16, s.pen.Px(9)), s.pen.Px(14))}
	plates := s.placePlates(font)
	for i, plate := range plates {
		if plate.Empty() {
			continue
		}
		actor, line := s.Actors[i], max(font.Size/8, 1)
		s.pen.Round(plate.Inset(-line), plate.Dy()/4+line, paint.Backdrop.Fade(0.85))
		plate.Min.X = actor.PaintTag(s.pen, plate, font)
		actor.paintBars(s.pen, paint.Pad(plate, 2*line, 2*line), s.battle.Robot(actor.Number))
	}
	for i, said := range s.said {
		if said.text != "" && s.age(said.tick) < Afterglow && !plates[i].Empty() {
			at := s.camera.Pixel(s.Place(i + 1))
			s.bubble(image.Pt(at.X, min(at.Y-s.robotCell()*10/16, plates[i].Min.Y)), said.text)
		}
	}
}

// placePlates returns the plate of each robot in view, on the side of it where
// it hides least. That is judged at the tick's end, so it holds for the whole tick.
func (s *set) placePlates(font paint.Font) []image.Rectangle {
	cell := s.robotCell()
	var taken []image.Rectangle
	for _, actor := range s.Actors {
		if status := s.battle.Robot(actor.Number); status.Alive {
			at := s.camera.Pixel(Centre(status.Point))
			nose := Camera{Origin: at, Cell: cell}.Pixel(Spot{}.away(float64(status.Facing)/4, 0.8))
			taken = append(taken, paint.Around(at, cell, cell), paint.Around(nose, cell/2, cell/2))
		}
	}
	plates := make([]image.Rectangle, len(s.Actors))
	for i, actor := range s.Actors {
		now, end := s.camera.Pixel(s.Place(i+1)), s.camera.Pixel(Centre(s.battle.Robot(i+1).Point))
		if !s.standing(actor) || !now.In(s.pen.Bounds()) {
			continue
		}
		size := actor.tagSize(s.pen, font)
		if s.camera.Cell >= s.pen.Px(16) {
			size.X = max(cell-s.pen.Px(2), size.X+font.Size*8/5) // with room for the bars
		}
		best := slices.MinFunc(placesAround(end, size, cell), func(a, b image.Rectangle) int { return covered(a, taken) - covered(b, taken) })
		taken, plates[i] = append(taken, best), paint.Inside(best.Add(now.Sub(end)), s.pen.Bounds())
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

func (s *set) bubble(tip image.Point, text string) {
	font, pad := s.pen.Font(paint.Bold, 11), s.pen.Px(5)
	text = s.pen.Shorten(font, text, s.pen.Px(240))
	bubble := paint.Around(tip, s.pen.Width(font, text)+2*pad, font.Size+pad*3/2)
	bubble = paint.Inside(bubble.Sub(image.Pt(0, bubble.Dy()/2+pad)), s.pen.Bounds())
	s.pen.Round(bubble.Inset(-s.pen.Px(1)), pad+s.pen.Px(1), paint.Backdrop)
	s.pen.Icon(&bubbleTail, image.Pt(tip.X, bubble.Max.Y), 2*pad, paint.Ink)
	s.pen.Round(bubble, pad, paint.Ink)
	s.pen.Label(bubble, paint.Centre, font, paint.Backdrop, text)
}
