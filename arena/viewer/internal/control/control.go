// Package control turns keys and the pointer into changes to the viewer's model.
//
// A key and a button both become a [layout.Command]. The pointer is tested against
// the layout that was last painted, which is made again after every change. Nothing
// here knows the window system, so tests drive it as a user would.
package control

import (
	"image"
	"time"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/layout"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// Controller applies input to one model. Its Layout is up to date after each of its methods.
type Controller struct {
	Model   *model.Model
	Layout  *layout.Layout
	Pointer image.Point

	drag    drag
	fingers []finger
	clock   time.Duration // all that Advance has been given
	shift   layoutShift
	wheel   float64 // notches not yet acted on
	changed bool
}

// New returns a controller for a window of no size yet.
func New(m *model.Model) *Controller {
	return &Controller{Model: m, Layout: layout.New(m, image.Point{}, 1), Pointer: nowhere, changed: true}
}

// Resize sets the window's size in pixels, and its scale.
func (c *Controller) Resize(size image.Point, scale paint.Scale) {
	if size != c.Layout.Window.Max || scale != c.Layout.Scale {
		c.Layout.Window.Max, c.Layout.Scale = size, scale
		c.Refresh()
	}
}

// Advance lets time pass. It reports whether the window needs painting, for this
// or for any input since the last call.
func (c *Controller) Advance(elapsed time.Duration) bool {
	c.clock += elapsed
	advanced := c.Model.Advance(elapsed)
	if advanced {
		c.Refresh()
	}
	changed := c.changed
	c.changed = false
	return changed
}

// Refresh updates the layout after a change that was made to the Model directly.
func (c *Controller) Refresh() {
	c.Layout = layout.New(c.Model, c.Layout.Window.Max, c.Layout.Scale)
	c.changed = true
	if c.Model.Debugger != nil {
		for i, pane := range c.Layout.Debugger.Panes {
			c.Model.Debugger.UpdateScroll(model.Pane(i), pane.Extent)
		}
	}
}

// Key acts on one press of a key; see [Binding] for the names.
func (c *Controller) Key(name string, shift bool) {
	c.do(commandFor(name, shift))
	c.Refresh()
}

func (c *Controller) do(command layout.Command) {
	m := c.Model
	switch command {
	case layout.Dismiss:
		c.dismiss()
	case layout.Help:
		m.Help = !m.Help
	default:
		c.doPlayback(command)
		c.doViewport(command)
		c.doDebugger(command)
	}
}

// CanDismiss reports whether anything is open that Esc would close.
func (c *Controller) CanDismiss() bool {
	return c.Model.Help || c.Model.Notice.IsError || c.Model.Selected != 0
}

// dismiss closes the topmost thing that is open.
func (c *Controller) dismiss() {
	switch m := c.Model; {
	case m.Help:
		m.Help = false
	case m.Notice.IsError:
		m.Notice = model.Notice{}
	default:
		m.Select(0)
	}
}

func (c *Controller) doPlayback(command layout.Command) {
	const skip = 10
	m := c.Model
	switch command {
	case layout.Play:
		c.playOrPause(1, m.Direction() != 0)
	case layout.PlayBackwards:
		c.playOrPause(-1, m.Direction() < 0)
	case layout.StepForward:
		m.Seek(m.Tick() + 1)
	case layout.StepBack:
		m.Seek(m.Tick() - 1)
	case layout.SkipForward:
		m.Seek(m.Tick() + skip)
	case layout.SkipBack:
		m.Seek(m.Tick() - skip)
	case layout.ToStart:
		m.Seek(0)
	case layout.ToEnd:
		m.Seek(m.Replay.Ticks())
	case layout.NextEvent:
		m.SeekEvent(1)
	case layout.PreviousEvent:
		m.SeekEvent(-1)
	case layout.Faster:
		m.ChangeSpeed(1)
	case layout.Slower:
		m.ChangeSpeed(-1)
	}
}

func (c *Controller) playOrPause(direction int, pause bool) {
	if pause {
		c.Model.Pause()
	} else {
		c.Model.Play(direction)
	}
}

func (c *Controller) doDebugger(command layout.Command) {
	m, page := c.Model, c.Layout.Debugger.Panes[model.SourcePane].Rows-1
	switch command {
	case layout.NextRobot:
		m.Select(m.Selected%len(m.Robots) + 1)
	case layout.PreviousRobot:
		m.Select((max(m.Selected, 1)+len(m.Robots)-2)%len(m.Robots) + 1)
	case layout.CloseDebugger:
		m.Select(0)
	case layout.NextBreakpoint:
		m.SeekBreakpoint(1)
	case layout.PreviousBreakpoint:
		m.SeekBreakpoint(-1)
	case layout.Recompile:
		m.Recompile()
	}
	switch d := m.Debugger; {
	case d == nil:
	case command == layout.NextTab:
		d.ShowTab((d.Tab + 1) % model.TabCount)
	case command == layout.PageUp:
		d.Scroll(model.SourcePane, -page)
	case command == layout.PageDown:
		d.Scroll(model.SourcePane, page)
	}
}
