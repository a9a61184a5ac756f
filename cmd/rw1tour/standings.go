package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
)

// A cross table of more teams is too wide for a terminal in that form.
const (
	maxTeamsWithTallies = 6
	maxTeamsInCross     = 24
)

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

func standingsAsCSV(results *tournaments.Results) [][]string {
	decimal := func(x float64) string { return strconv.FormatFloat(rounded(x), 'f', -1, 64) }
	rows := [][]string{{"rank", "team", "points", "wins", "draws", "losses", "score", "score_low", "score_high", "rating"}}
	for _, s := range results.Standings {
		score := s.Score()
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), spreadsheetText(s.Team.Name), whole(s.Points()), whole(s.Wins), whole(s.Draws), whole(s.Losses),
			decimal(score.Value), decimal(score.Low), decimal(score.High), decimal(s.Rating),
		})
	}
	return rows
}

type resultsJSON struct {
	Seed       uint64         `json:"seed"`
	Rounds     int            `json:"rounds"`
	Battles    int64          `json:"battles"`
	Complete   bool           `json:"complete"`
	Played     int64          `json:"played"`
	RobotTurns int64          `json:"robot_turns"`
	Skipped    []string       `json:"skipped"`
	Standings  []standingJSON `json:"standings"`
	CrossTable [][][3]int32   `json:"cross_table"` // wins, draws and losses, in the order of Standings
}

type standingJSON struct {
	Rank   int    `json:"rank"`
	Team   string `json:"team"`
	Points int64  `json:"points"`
	tallyJSON
	ScoreLow  float64 `json:"score_low"`
	ScoreHigh float64 `json:"score_high"`
	Rating    float64 `json:"rating"`
}

type tallyJSON struct {
	Wins   int64   `json:"wins"`
	Draws  int64   `json:"draws"`
	Losses int64   `json:"losses"`
	Score  float64 `json:"score"`
}

func tallyAsJSON(t tournaments.Tally) tallyJSON {
	return tallyJSON{t.Wins, t.Draws, t.Losses, rounded(t.Score().Value)}
}

func resultsAsJSON(results *tournaments.Results, skipped []string) resultsJSON {
	league := results.League
	object := resultsJSON{
		Seed: league.Conditions.Seed, Rounds: league.Rounds, Battles: results.Battles, Complete: results.Battles == league.Battles(),
		Played: results.Played, RobotTurns: results.Turns, Skipped: append([]string{}, skipped...),
	}
	for i, s := range results.Standings {
		score := s.Score()
		object.Standings = append(object.Standings, standingJSON{
			Rank: s.Rank, Team: s.Team.Name, Points: s.Points(), tallyJSON: tallyAsJSON(s.Tally),
			ScoreLow: rounded(score.Low), ScoreHigh: rounded(score.High), Rating: s.Rating,
		})
		row := make([][3]int32, len(results.Standings))
		for j := range row {
			tally := results.Between(i, j)
			row[j] = [...]int32{int32(tally.Wins), int32(tally.Draws), int32(tally.Losses)} // MaxRounds makes them fit
		}
		object.CrossTable = append(object.CrossTable, row)
	}
	return object
}
