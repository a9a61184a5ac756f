package render

import (
	"fmt"
	"image"

	"github.com/rw1g/rw1/arena/internal/paint"
)

// BannerPhase is the phase of the last tick at which the result appears.
const BannerPhase = 6

// PaintBanner announces the result across an area, once the battle is over. It
// keeps to the half of the area that has fewer robots to hide.
func (f Frame) PaintBanner(pen paint.Pen, area image.Rectangle, camera Camera) {
	if !f.Battle().Over() || f.Phase < BannerPhase {
		return
	}
	headline, detail, color := f.result()
	large, small := pen.Font(paint.Bold, 30), pen.Font(paint.Regular, 14)
	if area.Dx() < pen.Px(480) {
		large = pen.Font(paint.Bold, 20)
	}
	centre, totalOffset := paint.Middle(area), 0
	for _, robot := range f.Robots {
		if status := f.Battle().Robot(robot.Number); status.Alive || status.DiedAt == f.Tick() {
			totalOffset += camera.Pixel(Centre(status.Point)).Y - centre.Y
		}
	}
	if totalOffset > 0 {
		centre.Y -= area.Dy() / 4
	} else {
		centre.Y += area.Dy() / 4
	}
	width := max(pen.Width(large, headline), pen.Width(small, detail)) + pen.Px(72)
	card := paint.Around(centre, min(width, area.Dx()-pen.Px(16)), large.Size+pen.Px(58))
	pen.Round(card.Add(image.Pt(0, pen.Px(5))), pen.Px(8), paint.Black.Fade(0.4))
	pen.Card(card, paint.Background, color)
	card = paint.Pad(card, pen.Px(10), pen.Px(12))
	pen.Label(paint.CutBottom(&card, pen.Px(22)), paint.Centre, small, paint.Muted, detail)
	pen.Label(card, paint.Centre, large, color, headline)
}

func (f Frame) result() (headline, detail string, color paint.Color) {
	alive := 0
	for _, robot := range f.Robots {
		if f.Battle().Robot(robot.Number).Alive {
			alive++
		}
	}
	if winner := f.Battle().Winner(); winner != 0 {
		side := f.Sides[winner-1]
		detail = fmt.Sprintf("robot %s, at tick %d", side.Members[0].Tag, f.Tick())
		if len(side.Members) > 1 {
			detail = fmt.Sprintf("side %s, with %d of %d left at tick %d", side.Letter, alive, len(side.Members), f.Tick())
		}
		return fmt.Sprintf("Winner: %.60s", side.caption), detail, side.Color
	}
	if alive == 0 {
		return "Draw", fmt.Sprint("no robot is left at tick ", f.Tick()), paint.Foreground
	}
	return "Draw", fmt.Sprint("time ran out at tick ", f.Tick()), paint.Foreground
}
