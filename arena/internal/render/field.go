package render

import (
	"image"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/art"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// maxTiles is the most cells in view for which floor and walls have sprites.
// Beyond it they are flat, which is as clear and far quicker.
const maxTiles = 5000

// fieldPainter paints one frame through one camera.
type fieldPainter struct {
	Frame
	pen    paint.Pen
	camera Camera
	battle *arena.Battle
	inView image.Rectangle // cells
}

// PaintField paints the field and all that is on it, from the lowest layer up.
func (f Frame) PaintField(pen paint.Pen, camera Camera) {
	width, height := f.Battle().Size()
	field := image.Rect(0, 0, width, height)
	p := fieldPainter{Frame: f, camera: camera, battle: f.Battle(), pen: pen.Within(camera.area(field).Inset(-camera.Cell / 2))}
	p.inView = camera.cells(p.pen.Bounds()).Intersect(field.Inset(-1))

	p.floor()
	p.floorMarks()
	p.things()
	p.effects(p.effectBelow)
	p.headlights()
	p.missiles()

	p.pen = pen // the rest may reach over the wall
	p.robots()
	p.effects(p.effectAbove)
	p.labels()
	p.effects(p.effectCaption)
}

func (f *fieldPainter) tiled() bool { return f.inView.Dx()*f.inView.Dy() <= maxTiles }

func (f *fieldPainter) cells(yield func(arena.Point) bool) {
	for row := f.inView.Min.Y; row < f.inView.Max.Y; row++ {
		for column := f.inView.Min.X; column < f.inView.Max.X; column++ {
			if !yield(arena.Point{Column: column, Row: row}) {
				return
			}
		}
	}
}

func (f *fieldPainter) floor() {
	f.pen.Fill(f.pen.Bounds(), art.FloorColor)
	if !f.tiled() {
		return
	}
	for p := range f.cells {
		f.tile(f.sprites.Floors[variant(p, len(f.sprites.Floors))], p)
	}
}

func variant(p arena.Point, kinds int) int {
	return int(art.Noise(p.Column, p.Row, kinds) * float64(kinds))
}

// floorMarks paints what lies flat: wrecks, and the glow under each robot.
func (f *fieldPainter) floorMarks() {
	for _, robot := range f.Robots {
		at := f.Place(robot.Number)
		if !f.intact(robot) {
			f.sprite(f.sprites.Wreck, at, robot.Number*paint.Turns/4, paint.White)
			continue
		}
		f.sprite(f.sprites.Glow, at, 0, robot.Side.Color.Fade(0.24))
	}
}

func (f *fieldPainter) things() {
	stoneHits := f.battle.Rules().StoneHits
	for p := range f.cells {
		switch cell := f.battle.At(p); cell.Thing {
		case arena.Wall:
			f.wall(p)
		case arena.Stone:
			cracks := ((stoneHits-cell.HitsLeft)*art.Cracks + stoneHits - 1) / stoneHits
			f.tile(f.sprites.Stones[variant(p, len(f.sprites.Stones))][cracks], p)
		case arena.Box:
			f.tile(f.sprites.Box, p)
		case arena.Reactor:
			const ticksPerPulse = 8
			f.sprite(f.sprites.Glow, Centre(p), 0, paint.Energy.Fade(0.12))
			f.tile(f.sprites.Reactor[f.Tick()/ticksPerPulse%len(f.sprites.Reactor)], p)
		}
	}
}

func (f *fieldPainter) wall(p arena.Point) {
	switch {
	case !f.tiled():
		f.flatWall(p)
	case f.battle.At(p.Toward(arena.South, 1)).Thing == arena.Wall:
		f.tile(f.sprites.Wall, p)
	default:
		f.tile(f.sprites.WallFace, p)
		below := f.camera.area(paint.Box(p.Column, p.Row+1, 1, 1))
		f.pen.Fill(paint.CutTop(&below, f.pixels(2)), paint.Black.Fade(0.3))
	}
}

// flatWall paints a whole run of wall at once, when it comes to the run's first cell.
func (f *fieldPainter) flatWall(p arena.Point) {
	if p.Column > f.inView.Min.X && f.battle.At(p.Toward(arena.West, 1)).Thing == arena.Wall {
		return
	}
	length := 1
	for p.Column+length < f.inView.Max.X && f.battle.At(p.Toward(arena.East, length)).Thing == arena.Wall {
		length++
	}
	f.pen.Fill(f.camera.area(paint.Box(p.Column, p.Row, length, 1)), art.WallColor)
}

func (f *fieldPainter) missiles() {
	for p, missile := range f.battle.Missiles() {
		at := Centre(p.Toward(missile.Direction, -1)).toward(Centre(p), min(f.Phase, 1))
		f.missile(at, missile.Direction, float64(f.Tick()-missile.FiredAt)+min(f.Phase, 1), f.Robot(missile.Robot))
	}
}

// missile paints one that has flown some cells, with a trail in its owner's colour.
func (f *fieldPainter) missile(at Spot, direction arena.Facing, flown float64, owner *Robot) {
	const longest, segments = 2.4, 6
	back := float64(direction)/4 + 0.5
	for i := range segments {
		near, far := 0.25+longest*float64(i)/segments, 0.25+longest*float64(i+1)/segments
		if near < flown {
			strength := 1 - float64(i)/segments
			f.beam(at.away(back, near), at.away(back, min(far, flown)), 1+2*strength, owner.Side.Color.Fade(0.85*strength))
		}
	}
	f.beam(at, at.away(back, min(0.5, flown)), 2, paint.Accent)
	f.sprite(f.sprites.Missile, at, int(direction)*paint.Turns/4, paint.White)
}

func (f *fieldPainter) tile(sprite *image.RGBA, p arena.Point) {
	f.sprite(sprite, Centre(p), 0, paint.White)
}

func (f *fieldPainter) sprite(sprite *image.RGBA, at Spot, turn int, tint paint.Color) {
	f.pen.Sprite(sprite, f.camera.Pixel(at), f.camera.Cell, turn, tint)
}

// pixels converts pixels of art to pixels of the canvas, and is never 0.
func (f *fieldPainter) pixels(art float64) int {
	return max(int(art*float64(f.camera.Cell)/paint.Tile+0.5), 1)
}

// dot paints a square whose size is in pixels of art.
func (f *fieldPainter) dot(at Spot, size float64, color paint.Color) {
	f.pen.Fill(paint.Around(f.camera.Pixel(at), f.pixels(size), f.pixels(size)), color)
}

// beam paints a line along a row or a column.
func (f *fieldPainter) beam(from, to Spot, thickness float64, color paint.Color) {
	line, across := image.Rectangle{Min: f.camera.Pixel(from), Max: f.camera.Pixel(to)}.Canon(), f.pixels(thickness)
	if line.Dx() > line.Dy() {
		f.pen.Fill(paint.Box(line.Min.X, line.Min.Y-across/2, line.Dx(), across), color)
	} else {
		f.pen.Fill(paint.Box(line.Min.X-across/2, line.Min.Y, across, line.Dy()), color)
	}
}
