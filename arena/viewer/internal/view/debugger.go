package view

import (
	"image"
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
	if !parts.Caption.Empty() {
		p.caption(paint.Pad(parts.Caption, p.Px(3), 0))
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

func (p *painter) caption(area image.Rectangle) {
	place, remark := p.model.Debugger.Caption(p.layout.Debugger.Panes[model.SourcePane].Rows)
	area.Min.X = p.Label(area, paint.Left, p.Font(paint.Bold, 12), paint.Muted, place) + p.Px(10)
	p.Label(area, paint.Right, p.Font(paint.Regular, 12), spanColors[model.Alert], remark)
}

func (p *painter) register(area image.Rectangle, r vm.Register) {
	value, changed := p.model.Debugger.Register(r)
	fill, name, valueColor := paint.Raised, paint.Muted, paint.Foreground
	if changed {
		fill, name, valueColor = paint.Accent, paint.Background, paint.Background
	}
	p.Round(area, p.Px(4), fill)
	var nameArea image.Rectangle
	if area.Dy() < p.Px(28) {
		nameArea = paint.CutLeft(&area, p.Px(13))
	} else {
		area = paint.Pad(area, 0, p.Px(2))
		nameArea = paint.CutTop(&area, p.Px(12))
	}
	p.Label(nameArea, paint.Centre, p.Font(paint.Bold, 10), name, r.String())
	text, font := strconv.Itoa(int(value)), p.Font(paint.Mono, 12)
	for font.Size > 1 && p.Width(font, text) > area.Dx() {
		font.Size--
	}
	p.Label(area, paint.Centre, font, valueColor, text)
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
		if p.pointer.In(area.Intersect(shown.Area)) && !row.Heading && (pane == model.SourcePane || row.Tick != 0 || row.Fold != model.NoFold) {
			p.Fill(area, paint.Panel)
			if pane == model.SourcePane && !p.model.Host.Touch {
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
		centre := image.Pt(arrow.Max.X, paint.Middle(arrow).Y)
		if row.Next {
			p.Icon(iconOf(layout.Play), centre, p.Px(10), paint.LightBlue)
		} else if row.Died {
			p.Icon(&deathIcon, centre, p.Px(9), paint.Danger)
		}
	}
	if row.Fold != model.NoFold {
		arrow := paint.CutLeft(&area, font.Pitch()+p.Px(4))
		p.Icon(&foldIcons[row.Fold], image.Pt(arrow.Max.X-p.Px(2), paint.Middle(arrow).Y), p.Px(9), paint.Muted)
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
	if row.Faulted || row.Died {
		color = paint.Danger
	}
	if row.Heading {
		p.Fill(area, paint.Raised)
	}
	if row.Ran || row.Died {
		p.Fill(area, color.Fade(0.2))
		p.Fill(paint.Box(area.Min.X, area.Min.Y, p.Px(3), area.Dy()), color)
	}
	if row.Breakpoint {
		p.breakpoint(area, paint.Danger)
	}
}
