package render

import (
	"fmt"
	"image"

	"github.com/rw1g/rw1/arena/internal/paint"
)

// Title returns who fights, such as "Wolves v Hornets".
func (p *Participants) Title() string {
	if len(p.Sides) == 2 {
		return fmt.Sprintf("%.40s v %.40s", p.Sides[0].Name, p.Sides[1].Name)
	}
	return fmt.Sprintf("%d robots on %d sides", len(p.Robots), len(p.Sides))
}

// PaintHeader paints a strip with who fights, the seed and the tick.
func (f Frame) PaintHeader(pen paint.Pen, area image.Rectangle) {
	pen.Fill(area, paint.Panel)
	area = paint.Pad(area, pen.Px(12), 0)
	bold, small := pen.Font(paint.Bold, 16), pen.Font(paint.Regular, 12)
	addRight := func(font paint.Font, color paint.Color, text, widest string) {
		pen.Label(paint.CutRight(&area, pen.Width(font, widest)), paint.Right, font, color, text)
	}
	total := fmt.Sprintf(" / %d", f.Replay.Ticks())
	addRight(small, paint.Muted, total, total)
	addRight(bold, paint.Foreground, fmt.Sprint("tick ", f.Tick()), fmt.Sprint("tick  ", f.Replay.Ticks()))
	if area.Dx() > pen.Px(460) {
		seed := fmt.Sprintf("seed %d     ", f.Replay.Setup().Seed)
		addRight(small, paint.Muted, seed, seed)
	}

	if len(f.Sides) != 2 {
		pen.Label(area, paint.Left, bold, paint.Foreground, f.Title())
		return
	}
	first := paint.Box(area.Min.X, area.Min.Y, (area.Dx()-pen.Px(24))/2, area.Dy())
	area.Min.X = pen.Label(first, paint.Left, bold, f.Sides[0].Color, f.Sides[0].caption)
	pen.Label(paint.CutLeft(&area, pen.Px(24)), paint.Centre, small, paint.Muted, "v")
	pen.Label(area, paint.Left, bold, f.Sides[1].Color, f.Sides[1].caption)
}
