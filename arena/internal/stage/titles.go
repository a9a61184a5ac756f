package stage

import (
	"fmt"
	"image"

	"github.com/rw1g/rw1/arena/internal/paint"
)

// Title returns who fights, such as "Wolves v Hornets".
func (c *Cast) Title() string {
	if len(c.Sides) == 2 {
		return fmt.Sprintf("%.40s v %.40s", c.Sides[0].Name, c.Sides[1].Name)
	}
	return fmt.Sprintf("%d robots on %d sides", len(c.Actors), len(c.Sides))
}

// PaintHeader paints a strip with who fights, the seed and the tick.
func (m Moment) PaintHeader(pen paint.Pen, area image.Rectangle) {
	pen.Fill(area, paint.Panel)
	area = paint.Pad(area, pen.Px(12), 0)
	bold, small := pen.Font(paint.Bold, 16), pen.Font(paint.Regular, 12)
	note := func(font paint.Font, color paint.Color, text, widest string) {
		pen.Label(paint.CutRight(&area, pen.Width(font, widest)), paint.Right, font, color, text)
	}
	total := fmt.Sprintf(" / %d", m.Replay.Ticks())
	note(small, paint.Muted, total, total)
	note(bold, paint.Ink, fmt.Sprint("tick ", m.Tick()), fmt.Sprint("tick  ", m.Replay.Ticks()))
	if seed := fmt.Sprintf("seed %d     ", m.Replay.Setup().Seed); area.Dx() > pen.Px(460) {
		note(small, paint.Muted, seed, seed)
	}

	if len(m.Sides) != 2 {
		pen.Label(area, paint.Left, bold, paint.Ink, m.Title())
		return
	}
	first := paint.Box(area.Min.X, area.Min.Y, (area.Dx()-pen.Px(24))/2, area.Dy())
	area.Min.X = pen.Label(first, paint.Left, bold, m.Sides[0].Color, m.Sides[0].Name)
	pen.Label(paint.CutLeft(&area, pen.Px(24)), paint.Centre, small, paint.Muted, "v")
	pen.Label(area, paint.Left, bold, m.Sides[1].Color, m.Sides[1].Name)
}

// BannerPhase is the phase of the last tick at which the result appears.
const BannerPhase = 6

// PaintBanner announces the result across an area, once the battle is over. It
// keeps to the half of the area that has fewer robots to hide.
func (m Moment) PaintBanner(pen paint.Pen, area image.Rectangle, camera Camera) {
	if !m.Battle().Over() || m.Phase < BannerPhase {
		return
	}
	headline, detail, color := m.result()
	large, small := pen.Font(paint.Bold, 30), pen.Font(paint.Regular, 14)
	if area.Dx() < pen.Px(480) {
		large = pen.Font(paint.Bold, 20)
	}
	centre, lean := paint.Middle(area), 0
	for _, actor := range m.Actors {
		if status := m.Battle().Robot(actor.Number); status.Alive || status.DiedAt == m.Tick() {
			lean += camera.Pixel(Centre(status.Point)).Y - centre.Y
		}
	}
	if lean > 0 {
		centre.Y -= area.Dy() / 4
	} else {
		centre.Y += area.Dy() / 4
	}
	width := max(pen.Width(large, headline), pen.Width(small, detail)) + pen.Px(72)
	card := paint.Around(centre, min(width, area.Dx()-pen.Px(16)), large.Size+pen.Px(58))
	pen.Round(card.Add(image.Pt(0, pen.Px(5))), pen.Px(8), paint.Black.Fade(0.4))
	pen.Card(card, paint.Backdrop, color)
	card = paint.Pad(card, pen.Px(10), pen.Px(12))
	pen.Label(paint.CutBottom(&card, pen.Px(22)), paint.Centre, small, paint.Muted, detail)
	pen.Label(card, paint.Centre, large, color, headline)
}

func (m Moment) result() (headline, detail string, color paint.Color) {
	alive := 0
	for _, actor := range m.Actors {
		if m.Battle().Robot(actor.Number).Alive {
			alive++
		}
	}
	if winner := m.Battle().Winner(); winner != 0 {
		side := m.Sides[winner-1]
		detail = fmt.Sprintf("robot %d, at tick %d", side.Members[0].Number, m.Tick())
		if len(side.Members) > 1 {
			detail = fmt.Sprintf("side %s, with %d of %d left at tick %d", side.Letter, alive, len(side.Members), m.Tick())
		}
		return fmt.Sprintf("Winner: %.60s", side.Name), detail, side.Color
	}
	if alive == 0 {
		return "Draw", fmt.Sprint("no robot is left at tick ", m.Tick()), paint.Ink
	}
	return "Draw", fmt.Sprint("time ran out at tick ", m.Tick()), paint.Ink
}
