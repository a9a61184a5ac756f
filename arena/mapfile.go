package arena

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// The version of a map stands in a comment, so that a map drawn by hand needs
// none. A map without one is version 1.
const (
	mapVersion     = 1
	mapVersionMark = "RW1 map, version "
	mapSymbols     = ".#obr" // by Thing
)

// ParseMap reads the text of a map file. Errors begin with name and a line.
func ParseMap(name, text string) (*Field, error) {
	p := mapParser{taken: map[Point]bool{}}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := p.line(line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	if p.field.Height == 0 {
		return nil, fmt.Errorf("%s:%d: the map has no rows", name, max(number, 1))
	}
	return &p.field, nil
}

type mapParser struct {
	field Field
	taken map[Point]bool
}

func (p *mapParser) line(line string) error {
	line, comment, _ := strings.Cut(line, "%")
	line = strings.TrimSpace(line)
	const start = "start"
	switch {
	case line == "":
		return checkMapVersion(comment)
	case len(line) >= len(start) && strings.EqualFold(line[:len(start)], start):
		return p.start(line[len(start):])
	}
	return p.row(line)
}

func checkMapVersion(comment string) error {
	digits, marked := strings.CutPrefix(strings.TrimSpace(comment), mapVersionMark)
	if version, err := strconv.Atoi(digits); marked && err == nil && version > mapVersion {
		return fmt.Errorf("the map has format version %d, and this release reads up to %d", version, mapVersion)
	}
	return nil
}

func (p *mapParser) row(line string) error {
	f := &p.field
	if len(f.Starts) > 0 {
		return errors.New("want another start line; the rows come before the first one")
	}
	// Word processors and mail programs turn three dots into an ellipsis.
	width := 0
	for _, symbol := range strings.ReplaceAll(line, "…", "...") {
		thing := strings.IndexRune(mapSymbols, unicode.ToLower(symbol))
		if thing < 0 {
			return fmt.Errorf("column %d holds %+q; want . (nothing), # (wall), o (stone), b (box) or r (reactor)", width, symbol)
		}
		width++
		if width > MaxFieldSide {
			return fmt.Errorf("the row is over the limit of %d columns", MaxFieldSide)
		}
		f.Cells = append(f.Cells, Thing(thing))
	}
	if f.Height > 0 && width != f.Width {
		return fmt.Errorf("this row has %d cells, and those above have %d", width, f.Width)
	}
	f.Width = width
	f.Height++
	if f.Height > MaxFieldSide {
		return fmt.Errorf("the map is over the limit of %d rows", MaxFieldSide)
	}
	return nil
}

func (p *mapParser) start(arguments string) error {
	const form = "want start COLUMN ROW FACING"
	if p.field.Height == 0 {
		return errors.New("a start comes before any row")
	}
	words := strings.Fields(arguments)
	if len(words) != 3 {
		return errors.New(form)
	}
	column, columnErr := strconv.Atoi(words[0])
	row, rowErr := strconv.Atoi(words[1])
	if columnErr != nil || rowErr != nil {
		return fmt.Errorf("%s, with whole numbers for %.20q and %.20q", form, words[0], words[1])
	}
	start := Start{Point: Point{column, row}}
	if err := start.Facing.UnmarshalText([]byte(strings.ToLower(words[2]))); err != nil {
		return err
	}
	if err := p.field.checkStart(start); err != nil {
		return err
	}
	if p.taken[start.Point] {
		return fmt.Errorf("start %d %d is on an earlier start", column, row)
	}
	p.taken[start.Point] = true
	p.field.Starts = append(p.field.Starts, start)
	return nil
}

// Map returns a valid field as the text of a map file.
func (f *Field) Map() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%% %s%d\n", mapVersionMark, mapVersion)
	for i, thing := range f.Cells {
		text.WriteByte(mapSymbols[thing])
		if (i+1)%f.Width == 0 {
			text.WriteByte('\n')
		}
	}
	text.WriteByte('\n')
	for _, start := range f.Starts {
		fmt.Fprintf(&text, "start %d %d %v\n", start.Column, start.Row, start.Facing)
	}
	return text.String()
}
