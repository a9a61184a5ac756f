package output

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/summary"
)

// A cross table of more teams is too wide for a terminal in that form.
const (
	maxTeamsWithTallies = 6
	maxTeamsInCross     = 24
)

// WriteResults prints a league's results. skipped names the teams that were not admitted.
func (f Format) WriteResults(out io.Writer, results *tournaments.Results, skipped []string) error {
	switch {
	case f.JSON:
		return cli.WriteJSON(out, summary.OfLeague(results, skipped))
	case f.CSV:
		return csv.NewWriter(out).WriteAll(standingsAsCSV(summary.OfLeague(results, skipped).Standings))
	}
	writeTables(out, results, skipped)
	return nil
}

func writeTables(out io.Writer, results *tournaments.Results, skipped []string) {
	league := results.League
	fmt.Fprintf(out, "%d teams, %s from seed %d: ", len(league.Teams), cli.Count(league.Rounds, "round"), league.Conditions.Seed)
	if results.Battles < league.Battles() {
		fmt.Fprintf(out, "only %d of ", results.Battles)
	}
	fmt.Fprintf(out, "%d battles\n", league.Battles())
	if len(skipped) > 0 {
		fmt.Fprintln(out, "Skipped as invalid:", cli.Printable(strings.Join(skipped, ", ")))
	}

	fmt.Fprintln(out)
	table := cli.NewTable("rlr")
	table.Add("#", "Team", "Points", "Wins", "Draws", "Losses", "Score", "95% interval", "Rating")
	for _, s := range results.Standings {
		score, interval := "-", "-"
		if estimate := s.Score(); s.Battles() > 0 {
			score, interval = percent(estimate.Value), fmt.Sprintf("%.1f..%.1f", 100*estimate.Low, 100*estimate.High)
		}
		table.Add(strconv.Itoa(s.Rank), s.Team.Name, whole(s.Points()), whole(s.Wins), whole(s.Draws), whole(s.Losses),
			score, interval, fmt.Sprintf("%.0f", s.Rating))
	}
	table.Write(out)
	fmt.Fprint(out, "\nA win is 3 points and a draw 1. Ties go to points among the tied teams, then to wins.\n")
	if league.Rounds == 1 {
		fmt.Fprintln(out, "One round is one seed, and another could give other scores: add --rounds for intervals to trust.")
	}
	fmt.Fprintln(out)
	writeCrossTable(out, results)
}

func writeCrossTable(out io.Writer, results *tournaments.Results) {
	legend, cell := "Wins-draws-losses", winsDrawsLosses
	switch teams := len(results.Standings); {
	case teams > maxTeamsInCross:
		fmt.Fprintf(out, "The cross table of more than %d teams is in --json and in 'rw1tour report --html'.\n", maxTeamsInCross)
		return
	case teams > maxTeamsWithTallies:
		legend, cell = "Score in percent", func(t tournaments.Tally) string { return fmt.Sprintf("%.0f", 100*t.Score().Value) }
	}

	table := cli.NewTable("rlr")
	heading := []string{"", ""}
	for i := range results.Standings {
		heading = append(heading, strconv.Itoa(i+1))
	}
	table.Add(heading...)
	for i, s := range results.Standings {
		row := []string{strconv.Itoa(i + 1), s.Team.Name}
		for j := range results.Standings {
			if tally := results.Between(i, j); tally.Battles() > 0 {
				row = append(row, cell(tally))
			} else {
				row = append(row, "-")
			}
		}
		table.Add(row...)
	}
	fmt.Fprintln(out, legend, "of each row against each column:")
	table.Write(out)
}

func standingsAsCSV(standings []summary.Standing) [][]string {
	decimal := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	rows := [][]string{{"rank", "team", "points", "wins", "draws", "losses", "score", "score_low", "score_high", "rating"}}
	for _, s := range standings {
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), spreadsheetText(s.Team), whole(s.Points), whole(s.Wins), whole(s.Draws), whole(s.Losses),
			decimal(s.Score), decimal(s.ScoreLow), decimal(s.ScoreHigh), decimal(s.Rating),
		})
	}
	return rows
}
