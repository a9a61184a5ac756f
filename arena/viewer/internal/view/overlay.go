package view

import (
	"image"
	"slices"
	"strings"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/control"
	"github.com/rw1g/rw1/arena/viewer/internal/layout"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

// hint paints a few words around a point, and keeps them in the window.
func (p *painter) hint(centre image.Point, text string) {
	font, window := p.Font(paint.Regular, 13), p.layout.Window
	card := paint.Inside(paint.Around(centre, min(p.Width(font, text)+p.Px(20), window.Dx()), p.Px(26)), window)
	p.Card(card, paint.Raised, paint.Outline)
	p.Label(card, paint.Centre, font, paint.Foreground, text)
}

func (p *painter) buttonHint(button layout.Button) {
	if button.Command == layout.CloseDebugger {
		button.Command = layout.Dismiss
	}
	for _, binding := range control.Bindings {
		if binding.Command == button.Command {
			p.hint(image.Pt(paint.Middle(button.Area).X, button.Area.Min.Y-p.Px(18)), binding.Meaning+"  ("+binding.Label+")")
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
	p.Label(paint.CutBottom(&card, lineHeight), paint.Left, p.Font(paint.Bold, 12), paint.Danger, "The battle is as it was. Esc closes this.")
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

// otherHelp explains what is not bound to a command.
var otherHelp = []control.Binding{
	{Label: "F11", Meaning: "Full screen"},
	{Label: "Click a robot", Meaning: "Debug it"},
	{Label: "Click a line", Meaning: "Set or clear a breakpoint"},
	{Label: "Drag", Meaning: "Move in time, or pan"},
	{Label: "Wheel", Meaning: "Zoom, scroll or step"},
	{Label: "Drop a file", Meaning: "Open it"},
}

func (p *painter) help() {
	entries := slices.DeleteFunc(slices.Concat(control.Bindings, otherHelp), func(b control.Binding) bool {
		return b.Meaning == "" || b.Command == layout.Recompile && !p.model.CanRecompile()
	})
	window, columns := p.layout.Window, 2
	if window.Dx() < p.Px(560) {
		columns = 1
	}
	rows, margins := (len(entries)+columns-1)/columns, p.Px(76)
	rowHeight := min(p.Px(25), (window.Dy()-margins-p.Px(8))/rows)
	card := paint.Around(paint.Middle(window), min(columns*p.Px(330), window.Dx()-p.Px(16)), rows*rowHeight+margins)
	p.Fill(window, paint.Background.Fade(0.7))
	p.Card(card, paint.Panel, paint.Outline)

	card = paint.Pad(card, p.Px(16), p.Px(10))
	p.Label(paint.CutTop(&card, p.Px(32)), paint.Centre, p.Font(paint.Bold, 17), paint.Foreground, "Robot Warfare 1")
	p.Label(paint.CutBottom(&card, p.Px(20)), paint.Centre, p.Font(paint.Regular, 11), paint.Muted,
		"After the game by Alexander Shabarshin")
	size := min(p.Px(13), max(rowHeight*4/5, 1))
	for i, entry := range entries {
		row := paint.Box(card.Min.X+i/rows*card.Dx()/columns, card.Min.Y+i%rows*rowHeight, card.Dx()/columns, rowHeight)
		p.Label(paint.CutLeft(&row, p.Px(92)), paint.Right, paint.Font{Style: paint.Bold, Size: size}, paint.Accent, entry.Label)
		paint.CutLeft(&row, p.Px(12))
		p.Label(row, paint.Left, paint.Font{Style: paint.Regular, Size: size}, paint.Foreground, entry.Meaning)
	}
}
