package control

import (
	"image"
	"time"
)

// doubleClickTime is the most time between the clicks of a double click.
const doubleClickTime = 500 * time.Millisecond

// layoutShift is a click that put something else under the pointer, which the
// second half of a double click is not meant for.
type layoutShift struct {
	around image.Rectangle
	until  time.Duration
}

// noteShift must follow each click that changes what is under the pointer.
func (c *Controller) noteShift() {
	reach := c.Layout.Px(6)
	if c.Model.Host.Touch {
		reach = c.Layout.Px(24)
	}
	c.shift = layoutShift{image.Rectangle{Min: c.Pointer, Max: c.Pointer}.Inset(-reach), c.clock + doubleClickTime}
}

// repeatsShift reports whether a press is the second half of a double click that shifted the layout.
func (c *Controller) repeatsShift(at image.Point) bool {
	return at.In(c.shift.around) && c.clock < c.shift.until
}
