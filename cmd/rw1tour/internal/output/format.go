// Package output prints the results of rw1tour as tables, JSON or CSV.
package output

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
)

// Format is the choice between tables for people, JSON and CSV.
type Format struct{ JSON, CSV bool }

// AddFlags adds --json and --csv.
func (f *Format) AddFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&f.JSON, "json", false, "print JSON")
	flags.BoolVar(&f.CSV, "csv", false, "print CSV")
}

// Check refuses two formats at once.
func (f Format) Check() error {
	if f.JSON && f.CSV {
		return cli.Usagef("--json and --csv cannot go together")
	}
	return nil
}

// IsText reports whether the output is for people.
func (f Format) IsText() bool { return !f.JSON && !f.CSV }

// spreadsheetText keeps a stranger's text from being run as a formula, also by
// spreadsheets that split cells at semicolons.
func spreadsheetText(text string) string {
	return formulaStart.ReplaceAllString(cli.Printable(text), "$1'$2")
}

var formulaStart = regexp.MustCompile(`(^|;)([\s\p{Z}"]*[-=+@＝＋－＠])`)

func whole(n int64) string { return strconv.FormatInt(n, 10) }

func winsDrawsLosses(t tournaments.Tally) string {
	return fmt.Sprintf("%d-%d-%d", t.Wins, t.Draws, t.Losses)
}
