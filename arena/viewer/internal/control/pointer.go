package control

import (
	"image"
	"time"

	"github.com/rw1g/rw1/arena/viewer/internal/layout"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// nowhere is the place of a pointer that is not over the window.
var nowhere = image.Pt(-1, -1)

// drag is what the held pointer is doing.
type drag struct {
	kind  dragKind
	start image.Point
	began time.Duration
	pane  model.Pane
	pinch pinch
	moved bool // far enough that letting go is no click
}

type dragKind int

const (
	noDrag dragKind = iota
	timelineDrag
	markDrag // on the timeline, but held by a mark until it has moved
	fieldDrag
	paneDrag
	pinchDrag
)

// Press acts on the main button going down.
func (c *Controller) Press(at image.Point) {
	defer c.Refresh()
	c.Pointer = at
	c.drag = drag{start: at, began: c.clock}
	if c.repeatsShift(at) {
		return
	}
	pane, inPane := c.paneAt(at)
	m, l := c.Model, c.Layout
	switch {
	case m.Help, m.Notice.IsError && at.In(l.Field):
		c.dismiss()
		c.noteShift()
	case at.In(l.Timeline.Inset(-l.Px(5))):
		c.pressTimeline(at)
	case at.In(l.Field):
		c.drag.kind = fieldDrag
	case inPane:
		c.drag.kind, c.drag.pane = paneDrag, pane
	default:
		c.pressPanel(at)
	}
}

func (c *Controller) pressTimeline(at image.Point) {
	tick, onMark := c.Layout.TickUnder(c.Model, at)
	c.Model.Seek(tick)
	c.drag.kind = timelineDrag
	if onMark {
		c.drag.kind = markDrag
	}
}

func (c *Controller) pressPanel(at image.Point) {
	m, l := c.Model, c.Layout
	for _, slot := range l.Roster {
		if at.In(slot.Area) && slot.Robot != nil {
			m.Select(slot.Robot.Number)
			c.noteShift()
		}
	}
	for _, row := range l.Feed {
		if at.In(row.Area) {
			m.Seek(row.Tick)
			c.noteShift()
		}
	}
	for tab, area := range l.Debugger.Tabs {
		if at.In(area) {
			m.Debugger.ShowTab(model.Tab(tab))
		}
	}
	command := c.Hovered().Command
	c.do(command)
	if command == layout.CloseDebugger || command == layout.Help {
		c.noteShift()
	}
}

// Hovered returns the button under the pointer, or the zero Button.
func (c *Controller) Hovered() layout.Button {
	for _, button := range c.Layout.Buttons {
		if c.Pointer.In(button.Area) {
			return button
		}
	}
	return layout.Button{}
}

// Move acts on the pointer being at a place.
func (c *Controller) Move(to image.Point) {
	from := c.Pointer
	if to == from {
		return
	}
	defer c.Refresh()
	c.Pointer = to
	if !c.drag.moved {
		from = c.drag.start
		c.drag.moved = !to.Sub(c.drag.start).In(image.Rectangle{}.Inset(-c.Layout.Px(5)))
	}
	switch {
	case c.drag.kind == timelineDrag, c.drag.kind == markDrag && c.drag.moved:
		c.Model.Seek(c.Layout.TickAt(to.X))
	case !c.drag.moved:
	case c.drag.kind == fieldDrag:
		c.pan(from.Sub(to))
	case c.drag.kind == paneDrag && c.Model.Debugger != nil:
		height := c.Layout.Debugger.Panes[c.drag.pane].RowHeight
		c.Model.Debugger.Scroll(c.drag.pane, from.Y/height-to.Y/height)
	}
}

// Release acts on the main button coming up.
func (c *Controller) Release(at image.Point) {
	defer c.Refresh()
	c.Move(at)
	switch {
	case c.drag.moved:
	case c.drag.kind == fieldDrag:
		c.selectNear(at)
	case c.drag.kind == paneDrag && c.Model.Debugger != nil:
		c.clickRow(c.drag.pane, c.drag.start)
	}
	c.drag = drag{}
}

// CancelDrag acts on the system taking a finger over, as it does to scroll a page.
func (c *Controller) CancelDrag() {
	c.drag, c.fingers = drag{}, nil
	c.Leave()
}

// Leave acts on the pointer leaving the window, so that nothing stays highlighted.
func (c *Controller) Leave() {
	if c.drag.kind == noDrag {
		c.Pointer = nowhere
		c.changed = true
	}
}

// selectNear prefers a living robot to a wreck, and is forgiving where cells are small.
func (c *Controller) selectNear(at image.Point) {
	camera := c.Layout.Camera
	reach := max(1, float64(c.Layout.Px(14))/float64(camera.Cell))
	nearest, least := 0, 2*reach
	for _, robot := range c.Model.Robots {
		distance := c.Model.Place(robot.Number).Distance(camera.Spot(at))
		if distance > reach {
			continue
		}
		if !c.Model.Battle().Robot(robot.Number).Alive {
			distance += reach / 2
		}
		if distance < least {
			nearest, least = robot.Number, distance
		}
	}
	if nearest != 0 {
		c.Model.Select(nearest)
		c.noteShift()
	}
}

func (c *Controller) clickRow(pane model.Pane, at image.Point) {
	d, shown := c.Model.Debugger, c.Layout.Debugger.Panes[pane]
	list, index := d.List(pane, shown.Columns), d.FirstRow(pane)+(at.Y-shown.Area.Min.Y)/shown.RowHeight
	if index < 0 || index >= list.Rows {
		return
	}
	switch row := list.Row(index); {
	case row.Tick != 0:
		c.Model.Seek(row.Tick)
		c.noteShift()
	case row.Fold != model.NoFold:
		d.ToggleFold(index)
		c.noteShift()
	case pane == model.SourcePane && !row.Heading:
		d.ToggleBreakpoint(index)
	}
}

func (c *Controller) paneAt(at image.Point) (model.Pane, bool) {
	for i, pane := range c.Layout.Debugger.Panes {
		if at.In(pane.Area) {
			return model.Pane(i), true
		}
	}
	return 0, false
}

// Wheel acts on the wheel turning by some notches, which are positive upwards.
// It zooms the field, scrolls a pane, and steps the timeline.
func (c *Controller) Wheel(notches float64) {
	c.wheel += notches
	whole := int(c.wheel)
	c.wheel -= float64(whole)
	if whole == 0 {
		return
	}
	defer c.Refresh()
	const rowsPerNotch = 3
	switch pane, inPane := c.paneAt(c.Pointer); {
	case inPane:
		c.Model.Debugger.Scroll(pane, -rowsPerNotch*whole)
	case c.Pointer.In(c.Layout.Field):
		c.zoom(whole, c.Pointer)
	case c.Pointer.In(c.Layout.Bar):
		c.Model.Seek(c.Model.Tick() - whole)
	}
}
