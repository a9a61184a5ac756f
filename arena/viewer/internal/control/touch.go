package control

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/internal/render"
)

// holdTime is how long a finger rests on a row to read it, and not to tap it.
const holdTime = 700 * time.Millisecond

// finger is one that is on the screen.
type finger struct {
	id int
	at image.Point
}

// pinch is how things stood when a second finger came down on the field.
type pinch struct {
	anchor render.Spot // stays midway between the fingers
	spread float64
	cell   int
}

// FingerDown acts on a finger touching the screen. The first is the pointer, a
// second on the field begins a pinch, and any other is ignored.
func (c *Controller) FingerDown(id int, at image.Point) {
	c.Model.Host.Touch = true
	switch {
	case len(c.fingers) == 0:
		c.fingers = []finger{{id, at}}
		c.Press(at)
	case len(c.fingers) == 1 && c.drag.kind == fieldDrag:
		c.fingers = append(c.fingers, finger{id, at})
		middle, spread := c.betweenFingers()
		c.drag = drag{kind: pinchDrag, pinch: pinch{c.Layout.Camera.Spot(middle), spread, c.Layout.Camera.Cell}}
	}
}

// FingerMove acts on a finger being at a place.
func (c *Controller) FingerMove(id int, to image.Point) {
	i := c.fingerIndex(id)
	if i < 0 {
		return
	}
	c.fingers[i].at = to
	if c.drag.kind != pinchDrag {
		c.Move(to)
		return
	}
	middle, spread := c.betweenFingers()
	start := c.drag.pinch
	c.zoomTo(int(math.Round(float64(start.cell)*spread/start.spread)), start.anchor, middle)
	c.Refresh()
}

// FingerUp acts on a finger leaving the screen. One that remains of a pinch goes on to pan.
func (c *Controller) FingerUp(id int, at image.Point) {
	i := c.fingerIndex(id)
	if i < 0 {
		return
	}
	c.fingers = slices.Delete(c.fingers, i, i+1)
	if len(c.fingers) > 0 {
		c.Pointer = c.fingers[0].at
		c.drag = drag{kind: fieldDrag, moved: true}
		return
	}
	if c.drag.kind == paneDrag && c.clock-c.drag.began >= holdTime {
		c.drag.moved = true
	}
	c.Release(at)
	c.Leave()
}

// TakesSwipe reports whether a vertical swipe from a place would move anything.
func (c *Controller) TakesSwipe(at image.Point) bool {
	if pane, inPane := c.paneAt(at); inPane {
		shown := c.Layout.Debugger.Panes[pane]
		return c.Model.Debugger.List(pane, shown.Columns).Rows > shown.Rows
	}
	return at.In(c.Layout.Field) && c.Layout.Camera.Cell > c.Layout.FittingCell
}

func (c *Controller) fingerIndex(id int) int {
	return slices.IndexFunc(c.fingers, func(f finger) bool { return f.id == id })
}

func (c *Controller) betweenFingers() (middle image.Point, spread float64) {
	span := image.Rectangle{Min: c.fingers[0].at, Max: c.fingers[1].at}
	return paint.Middle(span), max(math.Hypot(float64(span.Dx()), float64(span.Dy())), 1)
}
