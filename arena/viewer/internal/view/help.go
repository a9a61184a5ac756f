package view

import (
	"image"

	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/control"
	"github.com/rw1g/rw1/arena/viewer/internal/layout"
)

// helpTable is the help's entries in columns.
type helpTable struct {
	columns, rows           int
	rowHeight               int
	labelFont, meaningFont  paint.Font
	labelWidth, columnWidth int
}

func (t helpTable) size() image.Point { return image.Pt(t.columns*t.columnWidth, t.rows*t.rowHeight) }

// fitHelp returns the table with the largest text that fits some room.
func (p *painter) fitHelp(entries []control.HelpEntry, room image.Point) (table helpTable) {
	const largest, smallest = 13, 7
	for points := float64(largest); points >= smallest; points-- {
		for _, columns := range [...]int{2, 3, 1} {
			table = p.measureHelp(entries, columns, points)
			table.rowHeight = min(p.Px(25), room.Y/table.rows)
			if table.size().X <= room.X && table.rowHeight >= p.Px(points+3) {
				return table
			}
		}
	}
	return table
}

func (p *painter) measureHelp(entries []control.HelpEntry, columns int, points float64) helpTable {
	t := helpTable{
		columns: columns, rows: (len(entries) + columns - 1) / columns,
		labelFont: p.Font(paint.Bold, points), meaningFont: p.Font(paint.Regular, points),
	}
	meaningWidth := 0
	for _, entry := range entries {
		t.labelWidth = max(t.labelWidth, p.Width(t.labelFont, entry.Label))
		meaningWidth = max(meaningWidth, p.Width(t.meaningFont, entry.Meaning))
	}
	t.columnWidth = t.labelWidth + meaningWidth + p.Px(14)
	return t
}

func (p *painter) help(entries []control.HelpEntry) {
	window, margins := p.layout.Window, image.Pt(p.Px(20), p.Px(76))
	table := p.fitHelp(entries, window.Inset(p.Px(4)).Size().Sub(margins))
	size := table.size().Add(margins)
	card := paint.Around(paint.Middle(window), size.X, size.Y)
	p.Fill(window, paint.Background.Fade(0.7))
	p.Card(card, paint.Panel, paint.Outline)

	card = paint.Pad(card, margins.X/2, p.Px(10))
	p.Label(paint.CutTop(&card, p.Px(32)), paint.Centre, p.Font(paint.Bold, 17), paint.Foreground, "Robot Warfare 1")
	p.Label(paint.CutBottom(&card, p.Px(20)), paint.Centre, p.Font(paint.Regular, 11), paint.Muted,
		"After the game by Alexander Shabarshin")
	for i, entry := range entries {
		row := paint.Box(card.Min.X+i/table.rows*table.columnWidth, card.Min.Y+i%table.rows*table.rowHeight, table.columnWidth, table.rowHeight)
		label := paint.CutLeft(&row, table.labelWidth)
		if entry.Button == layout.NoCommand {
			p.Label(label, paint.Right, table.labelFont, paint.Accent, entry.Label)
		} else {
			p.Icon(iconOf(entry.Button), image.Pt(label.Max.X-p.Px(8), paint.Middle(label).Y), p.Px(14), paint.Accent)
		}
		paint.CutLeft(&row, p.Px(9))
		p.Label(row, paint.Left, table.meaningFont, paint.Foreground, entry.Meaning)
	}
}
