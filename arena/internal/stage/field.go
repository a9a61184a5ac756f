package stage

import (
	"image"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/art"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// maxTiles is the most cells in view for which floor and walls have sprites.
// Beyond it they are flat, which is as clear and far quicker.
const maxTiles = 5000

// set paints one moment through one camera.
type set struct {
	Moment
	pen    paint.Pen
	camera Camera
	battle *arena.Battle
	inView image.Rectangle // cells
}

// PaintField paints the field and all that is on it.
func (m Moment) PaintField(pen paint.Pen, camera Camera) {
	width, height := m.Battle().Size()
	field := image.Rect(0, 0, width, height)
	s := set{Moment: m, camera: camera, battle: m.Battle(), pen: pen.Within(camera.area(field).Inset(-camera.Cell / 2))}
	s.inView = camera.cells(s.pen.Bounds()).Intersect(field.Inset(-1))

	s.floor()
	s.floorMarks()
	s.things()
	s.effects(s.effectBelow)
	s.headlights()
	s.missiles()

	s.pen = pen // the rest may reach over the wall
	s.robots()
	s.effects(s.effectAbove)
	s.labels()
	s.effects(s.effectCaption)
}

func (s *set) tiled() bool { return s.inView.Dx()*s.inView.Dy() <= maxTiles }

func (s *set) cells(yield func(arena.Point) bool) {
	for row := s.inView.Min.Y; row < s.inView.Max.Y; row++ {
		for column := s.inView.Min.X; column < s.inView.Max.X; column++ {
			if !yield(arena.Point{Column: column, Row: row}) {
				return
			}
		}
	}
}

func (s *set) floor() {
	s.pen.Fill(s.pen.Bounds(), art.FloorColor)
	if !s.tiled() {
		return
	}
	for p := range s.cells {
		s.tile(s.sheet.Floors[variant(p, len(s.sheet.Floors))], p)
	}
}

func variant(p arena.Point, kinds int) int {
	return int(art.Noise(p.Column, p.Row, kinds) * float64(kinds))
}

// floorMarks paints what lies flat: wrecks, and the glow under each robot.
func (s *set) floorMarks() {
	for _, actor := range s.Actors {
		at := s.Place(actor.Number)
		if !s.standing(actor) {
			s.sprite(s.sheet.Wreck, at, actor.Number*paint.Turns/4, paint.White)
			continue
		}
		s.sprite(s.sheet.Glow, at, 0, actor.Side.Color.Fade(0.24))
	}
}

func (s *set) things() {
	stoneHits := s.battle.Rules().StoneHits
	for p := range s.cells {
		switch cell := s.battle.At(p); cell.Thing {
		case arena.Wall:
			s.wall(p)
		case arena.Stone:
			cracks := ((stoneHits-cell.HitsLeft)*art.Cracks + stoneHits - 1) / stoneHits
			s.tile(s.sheet.Stones[variant(p, len(s.sheet.Stones))][cracks], p)
		case arena.Box:
			s.tile(s.sheet.Box, p)
		case arena.Reactor:
			const ticksPerPulse = 8
			s.sprite(s.sheet.Glow, Centre(p), 0, paint.Energy.Fade(0.12))
			s.tile(s.sheet.Reactor[s.Tick()/ticksPerPulse%len(s.sheet.Reactor)], p)
		}
	}
}

func (s *set) wall(p arena.Point) {
	switch {
	case !s.tiled():
		s.flatWall(p)
	case s.battle.At(p.Toward(arena.South, 1)).Thing == arena.Wall:
		s.tile(s.sheet.Wall, p)
	default:
		s.tile(s.sheet.WallFace, p)
		below := s.camera.area(paint.Box(p.Column, p.Row+1, 1, 1))
		s.pen.Fill(paint.CutTop(&below, s.pixels(2)), paint.Black.Fade(0.3))
	}
}

// flatWall paints a whole run of wall at once, when it comes to the run's first cell.
func (s *set) flatWall(p arena.Point) {
	if p.Column > s.inView.Min.X && s.battle.At(p.Toward(arena.West, 1)).Thing == arena.Wall {
		return
	}
	length := 1
	for p.Column+length < s.inView.Max.X && s.battle.At(p.Toward(arena.East, length)).Thing == arena.Wall {
		length++
	}
	s.pen.Fill(s.camera.area(paint.Box(p.Column, p.Row, length, 1)), art.WallColor)
}

func (s *set) missiles() {
	for p, missile := range s.battle.Missiles() {
		at := Centre(p.Toward(missile.Direction, -1)).toward(Centre(p), min(s.Phase, 1))
		s.missile(at, missile.Direction, float64(s.Tick()-missile.FiredAt)+min(s.Phase, 1), s.Actor(missile.Robot))
	}
}

// missile paints one that has flown some cells, with a trail in its owner's colour.
func (s *set) missile(at Spot, direction arena.Facing, flown float64, owner *Actor) {
	const longest, segments = 2.4, 6
	back := float64(direction)/4 + 0.5
	for i := range segments {
		near, far := 0.25+longest*float64(i)/segments, 0.25+longest*float64(i+1)/segments
		if near < flown {
			strength := 1 - float64(i)/segments
			s.beam(at.away(back, near), at.away(back, min(far, flown)), 1+2*strength, owner.Side.Color.Fade(0.85*strength))
		}
	}
	s.beam(at, at.away(back, min(0.5, flown)), 2, paint.Accent)
	s.sprite(s.sheet.Missile, at, int(direction)*paint.Turns/4, paint.White)
}

func (s *set) tile(sprite *image.RGBA, p arena.Point) { s.sprite(sprite, Centre(p), 0, paint.White) }

func (s *set) sprite(sprite *image.RGBA, at Spot, turn int, tint paint.Color) {
	s.pen.Sprite(sprite, s.camera.Pixel(at), s.camera.Cell, turn, tint)
}

// pixels converts pixels of art to pixels of the canvas, and is never 0.
func (s *set) pixels(art float64) int { return max(int(art*float64(s.camera.Cell)/paint.Tile+0.5), 1) }

// dot paints a square whose size is in pixels of art.
func (s *set) dot(at Spot, size float64, color paint.Color) {
	s.pen.Fill(paint.Around(s.camera.Pixel(at), s.pixels(size), s.pixels(size)), color)
}

// beam paints a line along a row or a column.
func (s *set) beam(from, to Spot, thickness float64, color paint.Color) {
	line, across := image.Rectangle{Min: s.camera.Pixel(from), Max: s.camera.Pixel(to)}.Canon(), s.pixels(thickness)
	if line.Dx() > line.Dy() {
		s.pen.Fill(paint.Box(line.Min.X, line.Min.Y-across/2, line.Dx(), across), color)
	} else {
		s.pen.Fill(paint.Box(line.Min.X-across/2, line.Min.Y, across, line.Dy()), color)
	}
}
