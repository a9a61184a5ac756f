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

// WriteResults prints a league's results.
func (f Format) WriteResults(out io.Writer, results *tournaments.Results) error {
	switch {
	case f.JSON:
		return cli.WriteJSON(out, summary.OfLeague(results))
	case f.CSV:
		return csv.NewWriter(out).WriteAll(standingsAsCSV(summary.OfLeague(results)))
	}
	writeTables(out, results)
	return nil
}

func writeTables(out io.Writer, results *tournaments.Results) {
	league := results.League
	fmt.Fprint(out, cli.Printable(describeLeague(league)), ": ")
	if results.Battles < league.Battles() {
		fmt.Fprintf(out, "only %d of ", results.Battles)
	}
	fmt.Fprintf(out, "%d battles\n", league.Battles())
	if len(league.Skipped) > 0 {
		fmt.Fprintln(out, "Skipped as invalid:", cli.Printable(strings.Join(league.Skipped, ", ")))
	}

	fmt.Fprintln(out)
	writeStandings(out, results)
	fmt.Fprint(out, "\nA win is 3 points and a draw 1. Ties go to points among the tied teams, then to wins.\n")
	if league.Rounds == 1 {
		fmt.Fprintln(out, "One round is one seed, and another could give other scores: add --rounds for intervals to trust.")
	}
	fmt.Fprintln(out)
	writeCrossTable(out, results)
	for i, onMap := range results.Maps {
		fmt.Fprintf(out, "\nOn the map %s:\n", cli.Printable(league.Maps[i].Name))
		writeStandings(out, onMap)
	}
}

func describeLeague(league tournaments.League) string {
	text := fmt.Sprintf("%d teams, %s from seed %d", len(league.Teams), cli.Count(league.Rounds, "round"), league.Conditions.Seed)
	if league.FreshSeed {
		text += " (fresh)"
	}
	if len(league.Maps) > 0 {
		text += ", on " + cli.Count(len(league.Maps), "map")
	}
	if league.Name != "" {
		text = league.Name + ", " + text
	}
	return text
}

func writeStandings(out io.Writer, results *tournaments.Results) {
	table := cli.NewTable("rlr")
	table.Add("#", "Team", "Points", "Wins", "Draws", "Losses", "Score", "95% interval", "Rating")
	for _, s := range results.Standings {
		score, interval := "-", "-"
		if estimate := s.Score(); s.Battles() > 0 {
			score, interval = cli.Percent(estimate.Value), fmt.Sprintf("%.1f..%.1f", 100*estimate.Low, 100*estimate.High)
		}
		table.Add(strconv.Itoa(s.Rank), s.Team.Name, whole(s.Points()), whole(s.Wins), whole(s.Draws), whole(s.Losses),
			score, interval, fmt.Sprintf("%.0f", s.Rating))
	}
	table.Write(out)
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

// standingsAsCSV gives a league with maps a last column for the map, which is empty
// in the overall standings.
func standingsAsCSV(league summary.League) [][]string {
	heading := []string{"rank", "team", "points", "wins", "draws", "losses", "score", "score_low", "score_high", "rating"}
	if len(league.Maps) == 0 {
		return append([][]string{heading}, standingRows(league.Standings)...)
	}
	rows := append([][]string{append(heading, "map")}, standingRows(league.Standings, "")...)
	for _, onMap := range league.Maps {
		rows = append(rows, standingRows(onMap.Standings, spreadsheetText(onMap.Map))...)
	}
	return rows
}

func standingRows(standings []summary.Standing, lastCells ...string) (rows [][]string) {
	decimal := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	for _, s := range standings {
		rows = append(rows, append([]string{
			strconv.Itoa(s.Rank), spreadsheetText(s.Team), whole(s.Points), whole(s.Wins), whole(s.Draws), whole(s.Losses),
			decimal(s.Score), decimal(s.ScoreLow), decimal(s.ScoreHigh), decimal(s.Rating),
		}, lastCells...))
	}
	return rows
}
