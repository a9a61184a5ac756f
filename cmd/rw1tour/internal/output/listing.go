package output

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/summary"
)

// Listing prints battles as they come, since there can be millions.
type Listing interface {
	Add(battle summary.Outcome) error
	End() error
}

// NewListing begins a listing of battles of a league.
func (f Format) NewListing(out *bufio.Writer, league tournaments.League) Listing {
	switch {
	case f.JSON:
		fmt.Fprint(out, "[")
		return &jsonListing{out: out}
	case f.CSV:
		heading := "id,team,opponent,outcome,seed,place,ticks,command"
		if len(league.Maps) > 0 {
			heading += ",map"
		}
		fmt.Fprintln(out, heading)
		return csvListing{csv.NewWriter(out)}
	}
	return newTextListing(out, league)
}

type jsonListing struct {
	out       *bufio.Writer
	separator string
}

func (j *jsonListing) Add(battle summary.Outcome) error {
	var line bytes.Buffer
	if err := cli.WriteJSON(&line, battle); err != nil {
		return err
	}
	_, err := fmt.Fprintf(j.out, "%s\n%s", j.separator, bytes.TrimSpace(line.Bytes()))
	j.separator = ","
	return err
}

func (j *jsonListing) End() error {
	_, err := j.out.WriteString("\n]\n")
	return err
}

type csvListing struct{ out *csv.Writer }

func (c csvListing) Add(b summary.Outcome) error {
	row := []string{
		b.ID, spreadsheetText(b.Team), spreadsheetText(b.Opponent), b.Outcome,
		strconv.FormatUint(b.Seed, 10), strconv.Itoa(b.Place), strconv.Itoa(b.Ticks), spreadsheetText(b.Command),
	}
	if b.Map != "" {
		row = append(row, spreadsheetText(b.Map))
	}
	return c.out.Write(row)
}

func (c csvListing) End() error {
	c.out.Flush()
	return c.out.Error()
}

// textListing takes its widths from the league, where a cli.Table would hold every row.
type textListing struct {
	out                  *bufio.Writer
	nameWidth, seedWidth int
	mapWidth             int // 0 if the league has no maps
	begun                bool
}

func newTextListing(out *bufio.Writer, league tournaments.League) *textListing {
	first := league.Conditions.Seed
	greatestSeed := max(first, first+uint64(league.Rounds-1))
	t := &textListing{out: out, nameWidth: len("Opponent"), seedWidth: max(len("Seed"), len(strconv.FormatUint(greatestSeed, 10)))}
	for _, team := range league.Teams {
		t.nameWidth = max(t.nameWidth, cli.Width(cli.Printable(team.Name)))
	}
	for _, m := range league.Maps {
		t.mapWidth = max(t.mapWidth, len("Map"), cli.Width(cli.Printable(m.Name)))
	}
	return t
}

func (t *textListing) Add(b summary.Outcome) error {
	const layout = "%s  %s  %-7s  %s%*v  %5v  %5v  %s\n"
	if !t.begun {
		fmt.Fprintf(t.out, layout, t.nameCell("Team"), t.nameCell("Opponent"), "Outcome", t.mapCell("Map"), t.seedWidth, "Seed", "Place", "Ticks", "Replay")
		t.begun = true
	}
	_, err := fmt.Fprintf(t.out, layout,
		t.nameCell(b.Team), t.nameCell(b.Opponent), b.Outcome, t.mapCell(b.Map), t.seedWidth, b.Seed, b.Place, b.Ticks, cli.Printable(b.Command))
	return err
}

func (t *textListing) nameCell(name string) string { return padded(name, t.nameWidth) }

// mapCell includes the gap after it, so that it can be nothing at all.
func (t *textListing) mapCell(name string) string {
	if t.mapWidth == 0 {
		return ""
	}
	return padded(name, t.mapWidth+2)
}

func padded(text string, width int) string {
	text = cli.Printable(text)
	return text + strings.Repeat(" ", width-cli.Width(text))
}

func (t *textListing) End() (err error) {
	if !t.begun {
		_, err = fmt.Fprintln(t.out, "No stored battle matches.")
	}
	return err
}
