package main

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
)

// format is the choice between tables for people, JSON and CSV.
type format struct{ json, csv bool }

func (f *format) addFlags(flags *cli.Flags) {
	flags.BoolVar(&f.json, "json", false, "print JSON")
	flags.BoolVar(&f.csv, "csv", false, "print CSV")
}

func (f format) check() error {
	if f.json && f.csv {
		return cli.Usagef("--json and --csv cannot go together")
	}
	return nil
}

func (f format) writeResults(out io.Writer, results *tournaments.Results, skipped []string) error {
	switch {
	case f.json:
		return cli.WriteJSON(out, resultsAsJSON(results, skipped))
	case f.csv:
		return csv.NewWriter(out).WriteAll(standingsAsCSV(results))
	}
	writeTables(out, results, skipped)
	return nil
}

// spreadsheetText keeps a stranger's text from being run as a formula, also by
// spreadsheets that split cells at semicolons.
func spreadsheetText(text string) string {
	return formulaStart.ReplaceAllString(cli.Printable(text), "$1'$2")
}

var formulaStart = regexp.MustCompile(`(^|;)([\s\p{Z}"]*[-=+@＝＋－＠])`)

var plainWord = regexp.MustCompile(`^[\pL\pN_@%+=:,./-]+$`)

// shellWord quotes a word for a POSIX shell, if it needs that.
func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func whole(n int64) string { return strconv.FormatInt(n, 10) }

func percent(score float64) string { return fmt.Sprintf("%.1f%%", 100*score) }

// rounded keeps six decimals, which are the same on every processor.
func rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

func winsDrawsLosses(t tournaments.Tally) string {
	return fmt.Sprintf("%d-%d-%d", t.Wins, t.Draws, t.Losses)
}
