package layout

import (
	"image"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
	"github.com/rw1g/rw1/vm"
)

// Debugger is the parts of the debugger's panel.
type Debugger struct {
	Robot, Caption, MemoryTitle image.Rectangle
	Registers                   [vm.S + 1]image.Rectangle
	Tabs                        [model.TabCount]image.Rectangle
	Panes                       [model.PaneCount]Pane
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

	// In a low panel a register has its name beside its value, and the source gives way to the log.
	register, lowerPercent := image.Pt(l.Px(47), l.Px(34)), 36
	if l.Panel.Dy() < l.Px(480) {
		register, lowerPercent = image.Pt(l.Px(58), l.Px(20)), 48
	}
	across := len(d.Registers)
	if area.Dx() < across*register.X {
		across = (across + 1) / 2
	}
	var row image.Rectangle
	for i := range d.Registers {
		if i%across == 0 {
			row = paint.CutTop(&area, register.Y)
		}
		d.Registers[i] = paint.CutLeft(&row, row.Dx()/(across-i%across))
	}

	var source image.Rectangle
	if !m.Debugger.InEditor {
		source = paint.CutTop(&area, area.Dy()-area.Dy()*lowerPercent/100)
		d.Caption = paint.CutTop(&source, l.Px(22))
	}
	d.Panes[model.SourcePane] = l.pane(source, 13)
	l.layMemoryAndTabs(area, m.Debugger.InEditor && area.Dx() < l.Px(440) && area.Dy() > l.Px(170))
}

func (l *Layout) layMemoryAndTabs(tabs image.Rectangle, stacked bool) {
	d := &l.Debugger
	var memory image.Rectangle
	if stacked {
		memory = paint.CutTop(&tabs, tabs.Dy()*44/100)
	} else {
		memory = paint.CutLeft(&tabs, tabs.Dx()*42/100)
		paint.CutLeft(&tabs, l.Px(6))
	}
	d.MemoryTitle = paint.CutTop(&memory, l.Px(26))
	row := paint.CutTop(&tabs, l.Px(26))
	for i := range d.Tabs {
		d.Tabs[i] = paint.CutLeft(&row, row.Dx()/(len(d.Tabs)-i))
	}
	d.Panes[model.MemoryPane], d.Panes[model.TabPane] = l.pane(memory, 12), l.pane(tabs, 12)
}

func (l *Layout) pane(area image.Rectangle, points float64) Pane {
	if l.Panel.Dx() < l.Px(480) {
		points--
	}
	p := Pane{Area: area, Font: l.Font(paint.Mono, points), RowHeight: l.Px(points + 4)}
	p.Extent = model.Extent{Rows: area.Dy() / p.RowHeight, Columns: max(area.Dx()/p.Font.Pitch()-2, 1)}
	return p
}
