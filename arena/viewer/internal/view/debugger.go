package view

import (
	"image"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/layout"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
	"github.com/rw1g/rw1/vm"
)

var toneColors = [model.ToneCount]paint.Color{
	model.Plain: paint.Ink, model.Quiet: paint.Muted, model.Comment: 0x7C89A6FF, model.Keyword: paint.Crystal,
	model.Number: paint.Signal, model.Quoted: 0x9BE3A4FF, model.Changed: paint.Backdrop, model.Alarming: 0xFF8585FF,
}

func (f *frame) debugger() {
	parts := &f.layout.Debugger
	f.model.PaintEntry(f.Pen, parts.Robot, f.model.Actor(f.model.Selected))
	for r, area := range parts.Registers {
		f.register(paint.Pad(area, f.Px(1), f.Px(1)), vm.Register(r))
	}
	f.Label(parts.MemoryTitle, paint.Left, f.Font(paint.Bold, 12), paint.Muted, " Variables")
	for tab, area := range parts.Tabs {
		f.tab(area, model.Tab(tab))
	}
	for pane, shown := range parts.Panes {
		within := *f
		within.Pen = f.Within(shown.Area)
		within.pane(model.Pane(pane), shown)
	}
}

func (f *frame) register(area image.Rectangle, r vm.Register) {
	value, changed := f.model.Debugger.Register(r)
	fill, name, ink := paint.Raised, paint.Muted, paint.Ink
	if changed {
		fill, name, ink = paint.Accent, paint.Backdrop, paint.Backdrop
	}
	f.Round(area, f.Px(4), fill)
	area = paint.Pad(area, 0, f.Px(2))
	f.Label(paint.CutTop(&area, f.Px(12)), paint.Centre, f.Font(paint.Bold, 10), name, r.String())
	f.Label(area, paint.Centre, f.Font(paint.Mono, 12), ink, strconv.Itoa(int(value)))
}

func (f *frame) tab(area image.Rectangle, tab model.Tab) {
	d, font, color, title := f.model.Debugger, f.Font(paint.Bold, 12), paint.Muted, tab.String()
	if tab == d.Tab {
		color = paint.Ink
		f.Fill(paint.Box(area.Min.X, area.Max.Y-f.Px(2), area.Dx(), f.Px(2)), paint.Accent)
	}
	columns := f.layout.Debugger.Panes[model.TabPane].Columns
	if count := d.TabSheet(tab, columns).Rows; count > 0 && tab != model.LogTab && tab != model.CommandsTab {
		if counted := title + " " + strconv.Itoa(count); f.Width(font, counted) <= area.Dx() {
			title = counted
		}
		if tab == model.FaultsTab {
			color = paint.Danger
		}
	}
	f.Label(area, paint.Centre, font, color, title)
}

func (f *frame) pane(pane model.Pane, shown layout.Pane) {
	f.Round(shown.Area, f.Px(4), paint.Backdrop)
	sheet, first := f.model.Debugger.Sheet(pane, shown.Columns), f.model.Debugger.FirstRow(pane)
	if sheet.Rows == 0 {
		f.Label(shown.Area, paint.Centre, f.Font(paint.Regular, 12), paint.Faint, sheet.Empty)
	}
	for i := range min(shown.Rows+1, sheet.Rows-first) {
		row, area := sheet.Row(first+i), shown.Row(i)
		if f.pointer.In(area.Intersect(shown.Area)) && !row.Heading && (pane == model.SourcePane || row.Tick != 0) {
			f.Fill(area, paint.Panel)
			if pane == model.SourcePane {
				f.breakpoint(area, paint.Danger.Fade(0.35))
			}
		}
		f.row(area, shown.Font, row, pane == model.SourcePane)
	}
	if sheet.Rows > shown.Rows {
		track := paint.CutRight(&shown.Area, f.Px(4))
		length := max(track.Dy()*shown.Rows/sheet.Rows, f.Px(12))
		offset := int64(track.Dy()-length) * int64(first) / int64(sheet.Rows-shown.Rows)
		f.Round(paint.Box(track.Min.X, track.Min.Y+int(offset), track.Dx(), length), f.Px(2), paint.Outline)
	}
}

// rowHint shows the whole of a row under the pointer, if its pane is too narrow to.
func (f *frame) rowHint() {
	for i, shown := range f.layout.Debugger.Panes {
		if !f.pointer.In(shown.Area) || model.Pane(i) == model.MemoryPane {
			continue
		}
		d, place := f.model.Debugger, (f.pointer.Y-shown.Area.Min.Y)/shown.RowHeight
		sheet, index := d.Sheet(model.Pane(i), math.MaxInt), d.FirstRow(model.Pane(i))+place
		if index >= sheet.Rows {
			return
		}
		var text strings.Builder
		for _, span := range sheet.Row(index).Spans {
			text.WriteString(span.Text)
		}
		if utf8.RuneCountInString(text.String()) > shown.Columns-model.GutterColumns {
			f.hint(image.Pt(paint.Middle(shown.Area).X, shown.Row(place).Min.Y-f.Px(15)), strings.Join(strings.Fields(text.String()), " "))
		}
	}
}

func (f *frame) breakpoint(row image.Rectangle, color paint.Color) {
	size := f.Px(10)
	f.Round(paint.Around(image.Pt(row.Min.X+size, paint.Middle(row).Y), size, size), size, color)
}

func (f *frame) row(area image.Rectangle, font paint.Font, row model.Row, isSource bool) {
	f.rowMarks(area, row)
	if isSource && !row.Heading {
		paint.CutLeft(&area, font.Pitch())
	}
	if row.Gutter != "" {
		f.Label(paint.CutLeft(&area, model.GutterColumns*font.Pitch()-f.Px(4)), paint.Right, font, paint.Faint, row.Gutter)
	}
	if isSource && !row.Heading {
		if arrow := paint.CutLeft(&area, font.Pitch()); row.Next {
			f.Icon(iconOf(layout.Play), image.Pt(arrow.Max.X, paint.Middle(arrow).Y), f.Px(10), paint.Crystal)
		}
	}
	at := image.Pt(area.Min.X+font.Pitch(), paint.Middle(area).Y)
	for _, span := range row.Spans {
		color := toneColors[span.Tone]
		if span.Tone == model.Changed {
			blank := utf8.RuneCountInString(span.Text) - utf8.RuneCountInString(strings.TrimSpace(span.Text))
			marked := paint.Box(at.X+blank*font.Pitch(), area.Min.Y, f.Width(font, span.Text)-blank*font.Pitch(), area.Dy())
			f.Round(paint.Pad(marked, -f.Px(3), f.Px(1)), f.Px(3), paint.Accent)
		}
		if row.NeverRun {
			color = color.Fade(0.5)
		}
		at.X = f.Text(at, font, color, span.Text)
	}
}

func (f *frame) rowMarks(area image.Rectangle, row model.Row) {
	color := paint.Accent
	if row.Faulted {
		color = paint.Danger
	}
	if row.Heading {
		f.Fill(area, paint.Raised)
	}
	if row.Ran {
		f.Fill(area, color.Fade(0.2))
		f.Fill(paint.Box(area.Min.X, area.Min.Y, f.Px(3), area.Dy()), color)
	}
	if row.Breakpoint {
		f.breakpoint(area, paint.Danger)
	}
}
