// Package layout says where everything is in the viewer's window. The controller
// and the view share it, so what is clicked is what was painted.
package layout

import (
	"image"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/internal/render"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// Layout is the window's parts, in pixels.
type Layout struct {
	paint.Scale
	Window, Header, Field, Panel, Bar image.Rectangle

	Camera      render.Camera
	FittingCell int

	Timeline, Speed image.Rectangle
	Buttons         []Button

	// The panel holds the roster and the feed, or else the debugger.
	Roster   []render.Slot
	Feed     []FeedRow
	Debugger Debugger

	ticks int
}

// Button is where a click gives a command.
type Button struct {
	Area    image.Rectangle
	Command Command
}

// FeedRow is a line of the feed, which lists the latest hits, blasts and deaths.
type FeedRow struct {
	Area image.Rectangle
	model.Mark
}

// New lays out a window of a size in pixels.
func New(m *model.Model, size image.Point, scale paint.Scale) *Layout {
	l := &Layout{Scale: scale, Window: image.Rectangle{Max: size}, ticks: m.Replay.Ticks()}
	rest := l.Window
	// A phone on its side has too little height for the debugger between the header and the bar.
	sideways := m.Debugger != nil && size.Y < l.Px(480) && size.X >= l.Px(600)
	if sideways {
		l.Panel = l.cutTallPanel(&rest, m.Debugger.InEditor)
	}
	l.Header = paint.CutTop(&rest, l.Px(40))
	l.Bar = paint.CutBottom(&rest, l.Px(40)+min(l.Px(64), size.Y/10))
	l.Field = rest
	if !sideways {
		l.splitPanel(m, rest)
	}
	l.layBar()
	if m.Debugger != nil {
		l.layDebugger(m)
	} else {
		l.layRoster(m)
	}
	l.placeCamera(m)
	return l
}

// splitPanel puts the panel beside the field, or below it in a window that is upright
// or too narrow for both.
func (l *Layout) splitPanel(m *model.Model, area image.Rectangle) {
	width, height := m.Battle().Size()
	switch upright := area.Dx() < max(area.Dy(), l.Px(440)); {
	case m.Debugger != nil && m.Debugger.InEditor:
		l.Panel = l.cutSmallPanel(&area, width, height)
	case upright && m.Debugger != nil:
		l.Panel = paint.CutBottom(&area, area.Dy()*2/3)
	case upright:
		l.Panel = paint.CutBottom(&area, max(area.Dy()-area.Dx()*(height+1)/(width+1)-l.Px(8), area.Dy()/3))
	case m.Debugger != nil:
		l.Panel = paint.CutRight(&area, min(max(area.Dx()*44/100, l.Px(360)), l.Px(760), area.Dx()*2/3))
	default:
		l.Panel = paint.CutRight(&area, min(max(area.Dx()*24/100, l.Px(210)), l.Px(360), area.Dx()/2))
	}
	l.Field = area
}

// cutTallPanel takes the whole height for the debugger, and leaves the bar room for its buttons.
func (l *Layout) cutTallPanel(window *image.Rectangle, inEditor bool) image.Rectangle {
	width := window.Dx() * 56 / 100
	if inEditor {
		width = max(window.Dx()*30/100, l.Px(300))
	}
	return paint.CutRight(window, min(width, window.Dx()-l.Px(310)))
}

// cutSmallPanel takes room for a debugger without its source, on the side that leaves the field larger.
func (l *Layout) cutSmallPanel(area *image.Rectangle, width, height int) image.Rectangle {
	beside, above := *area, *area
	right := paint.CutRight(&beside, min(max(area.Dx()*30/100, l.Px(300)), area.Dx()))
	bottom := paint.CutBottom(&above, min(max(area.Dy()*36/100, l.Px(230)), area.Dy()))
	if render.FittingCell(beside.Size(), width, height) > render.FittingCell(above.Size(), width, height) {
		*area = beside
		return right
	}
	*area = above
	return bottom
}

func (l *Layout) layBar() {
	bar := paint.Pad(l.Bar, l.Px(12), 0)
	paint.CutTop(&bar, l.Px(6))
	row := paint.Pad(paint.CutBottom(&bar, l.Px(40)), 0, l.Px(5))
	l.Timeline = bar

	playback := []Command{ToStart, PreviousEvent, StepBack, PlayBackwards, Play, StepForward, NextEvent, ToEnd}
	tools := []Command{Help, ZoomIn, ZoomToFit, ZoomOut}
	if row.Dx() < l.Px(600) {
		playback = []Command{PreviousEvent, StepBack, Play, StepForward, NextEvent}
		tools = []Command{Help, ZoomIn, ZoomOut}
	}
	const speedButtons, speedWidth = 2, 74
	width := min(l.Px(36), (row.Dx()-l.Px(speedWidth))/(len(playback)+len(tools)+speedButtons))
	l.addButtons(&row, paint.CutRight, width, tools...)
	l.addButtons(&row, paint.CutLeft, width, playback...)
	paint.CutLeft(&row, min(l.Px(20), row.Dx()-l.Px(speedWidth)-speedButtons*width))
	l.addButtons(&row, paint.CutLeft, width, Slower)
	l.Speed = paint.CutLeft(&row, l.Px(speedWidth))
	l.addButtons(&row, paint.CutLeft, width, Faster)
}

func (l *Layout) addButtons(row *image.Rectangle, cut func(*image.Rectangle, int) image.Rectangle, width int, commands ...Command) {
	for _, command := range commands {
		l.Buttons = append(l.Buttons, Button{cut(row, width), command})
	}
}

// layRoster gives the feed whatever the roster leaves.
func (l *Layout) layRoster(m *model.Model) {
	area := paint.Pad(l.Panel, l.Px(6), l.Px(4))
	roster := area
	if area.Dy() > l.Px(560) {
		paint.CutBottom(&roster, l.Px(110))
	}
	l.Roster = m.Roster(roster, l.Scale)
	for _, slot := range l.Roster {
		area.Min.Y = max(area.Min.Y, slot.Area.Max.Y+l.Px(10))
	}
	marks := m.Feed()
	for i := len(marks) - 1; i >= 0 && area.Dy() >= l.Px(19); i-- {
		l.Feed = append(l.Feed, FeedRow{paint.CutTop(&area, l.Px(19)), marks[i]})
	}
}

// placeCamera keeps the field from sliding out of view.
func (l *Layout) placeCamera(m *model.Model) {
	width, height := m.Battle().Size()
	l.FittingCell = min(render.FittingCell(l.Field.Size(), width, height), l.Px(64))
	cell, centre := max(m.Viewport.Cell, l.FittingCell), m.Viewport.Centre
	if m.Viewport.Follow && m.Selected != 0 {
		centre = m.Place(m.Selected)
	}
	within := func(at float64, cells, pixels int) float64 {
		slack := max(float64(cells+1)-float64(pixels)/float64(cell), 0)
		return min(max(at, (float64(cells)-slack)/2), (float64(cells)+slack)/2)
	}
	l.Camera = render.CentredCamera(l.Field, render.Spot{X: within(centre.X, width, l.Field.Dx()), Y: within(centre.Y, height, l.Field.Dy())}, cell)
}
