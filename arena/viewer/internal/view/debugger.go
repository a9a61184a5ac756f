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

var spanColors = [model.SpanKindCount]paint.Color{
	model.Plain: paint.Foreground, model.Secondary: paint.Muted, model.Comment: 0x7C89A6FF, model.Keyword: paint.LightBlue,
	model.Number: paint.Violet, model.Quoted: 0x9BE3A4FF, model.Changed: paint.Background, model.Alert: 0xFF8585FF,
}

func (p *painter) debugger() {
	parts := &p.layout.Debugger
	p.model.PaintEntry(p.Pen, parts.Robot, p.model.Robot(p.model.Selected))
	for r, area := range parts.Registers {
		p.register(paint.Pad(area, p.Px(1), p.Px(1)), vm.Register(r))
	}
	p.Label(parts.MemoryTitle, paint.Left, p.Font(paint.Bold, 12), paint.Muted, " Variables")
	for tab, area := range parts.Tabs {
		p.tab(area, model.Tab(tab))
	}
	for pane, shown := range parts.Panes {
		if shown.Area.Empty() {
			continue
		}
		within := *p
		within.Pen = p.Within(shown.Area)
		within.pane(model.Pane(pane), shown)
	}
}

func (p *painter) register(area image.Rectangle, r vm.Register) {
	value, changed := p.model.Debugger.Register(r)
	fill, name, valueColor := paint.Raised, paint.Muted, paint.Foreground
	if changed {
		fill, name, valueColor = paint.Accent, paint.Background, paint.Background
	}
	p.Round(area, p.Px(4), fill)
	area = paint.Pad(area, 0, p.Px(2))
	p.Label(paint.CutTop(&area, p.Px(12)), paint.Centre, p.Font(paint.Bold, 10), name, r.String())
	p.Label(area, paint.Centre, p.Font(paint.Mono, 12), valueColor, strconv.Itoa(int(value)))
}

func (p *painter) tab(area image.Rectangle, tab model.Tab) {
	d, font, color, title := p.model.Debugger, p.Font(paint.Bold, 12), paint.Muted, tab.String()
	if tab == d.Tab {
		color = paint.Foreground
		p.Fill(paint.Box(area.Min.X, area.Max.Y-p.Px(2), area.Dx(), p.Px(2)), paint.Accent)
	}
	columns := p.layout.Debugger.Panes[model.TabPane].Columns
	if count := d.TabList(tab, columns).Rows; count > 0 && tab != model.LogTab && tab != model.CommandsTab {
		if counted := title + " " + strconv.Itoa(count); p.Width(font, counted) <= area.Dx() {
			title = counted
		}
		if tab == model.FaultsTab {
			color = paint.Danger
		}
	}
	p.Label(area, paint.Centre, font, color, title)
}

func (p *painter) pane(pane model.Pane, shown layout.Pane) {
	p.Round(shown.Area, p.Px(4), paint.Background)
	list, first := p.model.Debugger.List(pane, shown.Columns), p.model.Debugger.FirstRow(pane)
	if list.Rows == 0 {
		p.Label(shown.Area, paint.Centre, p.Font(paint.Regular, 12), paint.Faint, list.Empty)
	}
	for i := range min(shown.Rows+1, list.Rows-first) {
		row, area := list.Row(first+i), shown.Row(i)
		if p.pointer.In(area.Intersect(shown.Area)) && !row.Heading && (pane == model.SourcePane || row.Tick != 0) {
			p.Fill(area, paint.Panel)
			if pane == model.SourcePane {
				p.breakpoint(area, paint.Danger.Fade(0.35))
			}
		}
		p.row(area, shown.Font, row, pane == model.SourcePane)
	}
	if list.Rows > shown.Rows {
		track := paint.CutRight(&shown.Area, p.Px(4))
		length := max(track.Dy()*shown.Rows/list.Rows, p.Px(12))
		offset := int64(track.Dy()-length) * int64(first) / int64(list.Rows-shown.Rows)
		p.Round(paint.Box(track.Min.X, track.Min.Y+int(offset), track.Dx(), length), p.Px(2), paint.Outline)
	}
}

// rowHint shows the whole of a row under the pointer, if its pane is too narrow to.
func (p *painter) rowHint() {
	for i, shown := range p.layout.Debugger.Panes {
		if !p.pointer.In(shown.Area) || model.Pane(i) == model.MemoryPane {
			continue
		}
		d, place := p.model.Debugger, (p.pointer.Y-shown.Area.Min.Y)/shown.RowHeight
		list, index := d.List(model.Pane(i), math.MaxInt), d.FirstRow(model.Pane(i))+place
		if index >= list.Rows {
			return
		}
		var text strings.Builder
		for _, span := range list.Row(index).Spans {
			text.WriteString(span.Text)
		}
		if utf8.RuneCountInString(text.String()) > shown.Columns-model.GutterColumns {
			p.hint(image.Pt(paint.Middle(shown.Area).X, shown.Row(place).Min.Y-p.Px(15)), strings.Join(strings.Fields(text.String()), " "))
		}
	}
}

func (p *painter) breakpoint(row image.Rectangle, color paint.Color) {
	size := p.Px(10)
	p.Round(paint.Around(image.Pt(row.Min.X+size, paint.Middle(row).Y), size, size), size, color)
}

func (p *painter) row(area image.Rectangle, font paint.Font, row model.Row, isSource bool) {
	p.rowMarks(area, row)
	if isSource && !row.Heading {
		paint.CutLeft(&area, font.Pitch())
	}
	if row.Gutter != "" {
		p.Label(paint.CutLeft(&area, model.GutterColumns*font.Pitch()-p.Px(4)), paint.Right, font, paint.Faint, row.Gutter)
	}
	if isSource && !row.Heading {
		arrow := paint.CutLeft(&area, font.Pitch())
		if row.Next {
			p.Icon(iconOf(layout.Play), image.Pt(arrow.Max.X, paint.Middle(arrow).Y), p.Px(10), paint.LightBlue)
		}
	}
	at := image.Pt(area.Min.X+font.Pitch(), paint.Middle(area).Y)
	for _, span := range row.Spans {
		color := spanColors[span.Kind]
		if span.Kind == model.Changed {
			blank := utf8.RuneCountInString(span.Text) - utf8.RuneCountInString(strings.TrimSpace(span.Text))
			marked := paint.Box(at.X+blank*font.Pitch(), area.Min.Y, p.Width(font, span.Text)-blank*font.Pitch(), area.Dy())
			p.Round(paint.Pad(marked, -p.Px(3), p.Px(1)), p.Px(3), paint.Accent)
		}
		if row.NeverRun {
			color = color.Fade(0.5)
		}
		at.X = p.Text(at, font, color, span.Text)
	}
}

func (p *painter) rowMarks(area image.Rectangle, row model.Row) {
	color := paint.Accent
	if row.Faulted {
		color = paint.Danger
	}
	if row.Heading {
		p.Fill(area, paint.Raised)
	}
	if row.Ran {
		p.Fill(area, color.Fade(0.2))
		p.Fill(paint.Box(area.Min.X, area.Min.Y, p.Px(3), area.Dy()), color)
	}
	if row.Breakpoint {
		p.breakpoint(area, paint.Danger)
	}
}
