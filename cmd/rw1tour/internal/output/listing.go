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
		fmt.Fprintln(out, "id,team,opponent,outcome,seed,place,ticks,command")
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
	return c.out.Write([]string{
		b.ID, spreadsheetText(b.Team), spreadsheetText(b.Opponent), b.Outcome,
		strconv.FormatUint(b.Seed, 10), strconv.Itoa(b.Place), strconv.Itoa(b.Ticks), spreadsheetText(b.Command),
	})
}

func (c csvListing) End() error {
	c.out.Flush()
	return c.out.Error()
}

// textListing takes its widths from the league, where a cli.Table would hold every row.
type textListing struct {
	out                  *bufio.Writer
	nameWidth, seedWidth int
	begun                bool
}

func newTextListing(out *bufio.Writer, league tournaments.League) *textListing {
	first := league.Conditions.Seed
	greatestSeed := max(first, first+uint64(league.Rounds-1))
	t := &textListing{out: out, nameWidth: len("Opponent"), seedWidth: max(len("Seed"), len(strconv.FormatUint(greatestSeed, 10)))}
	for _, team := range league.Teams {
		t.nameWidth = max(t.nameWidth, cli.Width(cli.Printable(team.Name)))
	}
	return t
}

func (t *textListing) Add(b summary.Outcome) error {
	const layout = "%s  %s  %-7s  %*v  %5v  %5v  %s\n"
	if !t.begun {
		fmt.Fprintf(t.out, layout, t.padded("Team"), t.padded("Opponent"), "Outcome", t.seedWidth, "Seed", "Place", "Ticks", "Replay")
		t.begun = true
	}
	_, err := fmt.Fprintf(t.out, layout,
		t.padded(b.Team), t.padded(b.Opponent), b.Outcome, t.seedWidth, b.Seed, b.Place, b.Ticks, cli.Printable(b.Command))
	return err
}

func (t *textListing) padded(name string) string {
	name = cli.Printable(name)
	return name + strings.Repeat(" ", t.nameWidth-cli.Width(name))
}

func (t *textListing) End() (err error) {
	if !t.begun {
		_, err = fmt.Fprintln(t.out, "No stored battle matches.")
	}
	return err
}
