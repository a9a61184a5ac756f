package view

import (
	"image"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/control"
	"github.com/rw1g/rw1/arena/viewer/internal/layout"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// hint paints a few words around a point, and keeps them in the window. If they take
// several lines, it grows upwards.
func (p *painter) hint(centre image.Point, text string) {
	const mostLines = 5
	font, window, lineHeight := p.Font(paint.Regular, 13), p.layout.Window, p.Px(18)
	lines, width := []string{text}, p.Width(font, text)+p.Px(20)
	if width > window.Dx() {
		lines, width = wrap(text, max(window.Dx()/font.Pitch(), 1), mostLines), window.Dx()
	}
	card := paint.Around(centre, width, p.Px(26))
	card.Min.Y -= (len(lines) - 1) * lineHeight
	card = paint.Inside(card, window)
	p.Card(card, paint.Raised, paint.Outline)
	card = paint.Pad(card, 0, p.Px(4))
	for _, line := range lines {
		p.Label(paint.CutTop(&card, lineHeight), paint.Centre, font, paint.Foreground, line)
	}
}

func (p *painter) buttonHint(button layout.Button) {
	if button.Command == layout.CloseDebugger {
		button.Command = layout.Dismiss
	}
	for _, binding := range control.Bindings {
		if binding.Command != button.Command {
			continue
		}
		text := binding.Meaning
		if !p.model.Host.Touch {
			text += "  (" + binding.Label + ")"
		}
		p.hint(image.Pt(paint.Middle(button.Area).X, button.Area.Min.Y-p.Px(18)), text)
	}
}

// rowHint shows the whole of a row under the pointer, if its pane is too narrow to.
func (p *painter) rowHint() {
	for i, shown := range p.layout.Debugger.Panes {
		if !p.pointer.In(shown.Area) {
			continue
		}
		pane, columns, room := model.Pane(i), math.MaxInt, shown.Columns-model.GutterColumns
		if pane == model.MemoryPane { // it has no gutter, and its rows depend on its width
			columns, room = shown.Columns, shown.Columns
		}
		d, place := p.model.Debugger, (p.pointer.Y-shown.Area.Min.Y)/shown.RowHeight
		list, index := d.List(pane, columns), d.FirstRow(pane)+place
		if index >= list.Rows {
			return
		}
		var text strings.Builder
		for _, span := range list.Row(index).Spans {
			text.WriteString(span.Text)
		}
		if utf8.RuneCountInString(strings.TrimRight(text.String(), " ")) > room {
			p.hint(image.Pt(paint.Middle(shown.Area).X, shown.Row(place).Min.Y-p.Px(15)), strings.Join(strings.Fields(text.String()), " "))
		}
	}
}

func (p *painter) notice() {
	notice, field := p.model.Notice, p.layout.Field
	if !notice.IsError {
		if notice.Text != "" {
			p.hint(image.Pt(paint.Middle(field).X, field.Min.Y+p.Px(24)), notice.Text)
		}
		return
	}
	font, lineHeight, pad := p.Font(paint.Mono, 12), p.Px(17), p.Px(12)
	card := paint.Pad(field, pad, pad)
	lines := wrap(notice.Text, max((card.Dx()-2*pad)/font.Pitch(), 1), (card.Dy()-2*pad)/lineHeight-2)
	card = paint.CutTop(&card, (len(lines)+1)*lineHeight+5*pad/2)
	p.Card(card, paint.Background, paint.Danger)
	card = paint.Pad(card, pad, pad)
	footer := "The battle is as it was. Esc closes this."
	if p.model.Host.Touch {
		footer = "The battle is as it was. A tap closes this."
	}
	p.Label(paint.CutBottom(&card, lineHeight), paint.Left, p.Font(paint.Bold, 12), paint.Danger, footer)
	for _, line := range lines {
		p.Label(paint.CutTop(&card, lineHeight), paint.Left, font, paint.Foreground, line)
	}
}

// wrap returns as many lines of a text as there is room for.
func wrap(text string, columns, room int) []string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		for rest := model.ExpandTabs(line); len(rest) > 0; {
			if len(lines) >= room {
				return append(lines, "…")
			}
			end := lineEnd(rest, columns)
			lines = append(lines, string(rest[:end]))
			rest = rest[end:]
		}
	}
	return lines
}

// lineEnd breaks after a space, unless a word fills half the line.
func lineEnd(text []rune, columns int) int {
	if len(text) <= columns {
		return len(text)
	}
	for end := columns; end > columns/2; end-- {
		if text[end-1] == ' ' {
			return end
		}
	}
	return columns
}
