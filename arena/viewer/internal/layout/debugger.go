package layout

import (
	"image"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
	"github.com/rw1g/rw1/vm"
)

// Debugger is the parts of the debugger's panel.
type Debugger struct {
	Robot, MemoryTitle image.Rectangle
	Registers          [vm.S + 1]image.Rectangle
	Tabs               [model.TabCount]image.Rectangle
	Panes              [model.PaneCount]Pane
}

// Pane is a list of rows in a fixed-width font.
type Pane struct {
	model.Extent
	Area      image.Rectangle
	Font      paint.Font
	RowHeight int
}

// Row returns the area of a row, counted from the top of the pane.
func (p Pane) Row(index int) image.Rectangle {
	return paint.Box(p.Area.Min.X, p.Area.Min.Y+index*p.RowHeight, p.Area.Dx(), p.RowHeight)
}

func (l *Layout) layDebugger(m *model.Model) {
	d, area, gap := &l.Debugger, paint.Pad(l.Panel, l.Px(8), l.Px(2)), l.Px(6)
	d.Robot = paint.CutTop(&area, l.Px(44))
	tools := paint.Pad(d.Robot, 0, l.Px(7))
	l.addButtons(&tools, paint.CutRight, l.Px(32), CloseDebugger)
	if m.CanRecompile() {
		l.addButtons(&tools, paint.CutRight, l.Px(32), Recompile)
	}
	l.addButtons(&tools, paint.CutRight, l.Px(32), NextBreakpoint, PreviousBreakpoint)
	d.Robot.Max.X = max(tools.Max.X-2*gap, d.Robot.Min.X)

	across := len(d.Registers)
	if area.Dx() < l.Px(520) {
		across = (across + 1) / 2
	}
	var row image.Rectangle
	for i := range d.Registers {
		if i%across == 0 {
			row = paint.CutTop(&area, l.Px(34))
		}
		d.Registers[i] = paint.CutLeft(&row, row.Dx()/(across-i%across))
	}
	paint.CutTop(&area, gap)

	var source, memory image.Rectangle
	tabs := area
	if !m.Debugger.InEditor {
		source = paint.CutTop(&tabs, area.Dy()-area.Dy()*36/100)
	}
	if m.Debugger.InEditor && tabs.Dx() < l.Px(440) && tabs.Dy() > l.Px(200) {
		memory = paint.CutTop(&tabs, tabs.Dy()*42/100)
	} else {
		memory = paint.CutLeft(&tabs, tabs.Dx()*42/100)
		paint.CutLeft(&tabs, gap)
	}
	d.MemoryTitle = paint.CutTop(&memory, l.Px(26))
	row = paint.CutTop(&tabs, l.Px(26))
	for i := range d.Tabs {
		d.Tabs[i] = paint.CutLeft(&row, row.Dx()/(len(d.Tabs)-i))
	}
	d.Panes = [...]Pane{model.SourcePane: l.pane(source, 13), model.MemoryPane: l.pane(memory, 12), model.TabPane: l.pane(tabs, 12)}
}

func (l *Layout) pane(area image.Rectangle, points float64) Pane {
	if l.Panel.Dx() < l.Px(480) {
		points--
	}
	p := Pane{Area: area, Font: l.Font(paint.Mono, points), RowHeight: l.Px(points + 4)}
	p.Extent = model.Extent{Rows: area.Dy() / p.RowHeight, Columns: max(area.Dx()/p.Font.Pitch()-2, 1)}
	return p
}
