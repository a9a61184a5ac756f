// Package summary defines the JSON of leagues, comparisons and stored battles, as
// rw1tour prints it. Its types encode and decode with encoding/json. Later releases
// may add keys, but change none.
//
// Each seed is given twice, as a number and as a string, because JavaScript rounds
// a number above 2^53.
package summary

import (
	"strconv"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/stats"
)

// League is the results of a league.
type League struct {
	Seed       uint64   `json:"seed"`
	SeedString string   `json:"seed_string"`
	Rounds     int      `json:"rounds"`
	Battles    int64    `json:"battles"`
	Complete   bool     `json:"complete"`
	Played     int64    `json:"played"`
	RobotTurns int64    `json:"robot_turns"`
	Skipped    []string `json:"skipped"`
	Table

	Name      string     `json:"league,omitempty"`
	FreshSeed bool       `json:"fresh_seed,omitempty"`
	Maps      []MapTable `json:"maps,omitempty"`
}

// MapTable is the results of a league on one of its maps.
type MapTable struct {
	Map     string `json:"map"`
	Battles int64  `json:"battles"`
	Table
}

// Table is standings with their cross table.
type Table struct {
	Standings []Standing `json:"standings"`

	// CrossTable has wins, draws and losses, by row and column in the order of Standings.
	CrossTable [][][3]int32 `json:"cross_table"`
}

// Standing is a team's line in the table.
type Standing struct {
	Rank   int    `json:"rank"`
	Team   string `json:"team"`
	Points int64  `json:"points"`
	Tally
	ScoreLow  float64 `json:"score_low"`
	ScoreHigh float64 `json:"score_high"`
	Rating    float64 `json:"rating"`
}

// Tally is how a team has fared in some battles.
type Tally struct {
	Wins   int64   `json:"wins"`
	Draws  int64   `json:"draws"`
	Losses int64   `json:"losses"`
	Score  float64 `json:"score"`
}

// OfLeague summarises results.
func OfLeague(results *tournaments.Results) League {
	league := results.League
	summary := League{
		Seed: league.Conditions.Seed, SeedString: seedString(league.Conditions.Seed), Rounds: league.Rounds,
		Battles: results.Battles, Complete: results.Battles == league.Battles(),
		Played: results.Played, RobotTurns: results.Turns, Skipped: append([]string{}, league.Skipped...),
		Table: tableOf(results), Name: league.Name, FreshSeed: league.FreshSeed,
	}
	for i, onMap := range results.Maps {
		summary.Maps = append(summary.Maps, MapTable{league.Maps[i].Name, onMap.Battles, tableOf(onMap)})
	}
	return summary
}

func tableOf(results *tournaments.Results) (table Table) {
	for i, s := range results.Standings {
		score := s.Score()
		table.Standings = append(table.Standings, Standing{
			Rank: s.Rank, Team: s.Team.Name, Points: s.Points(), Tally: ofTally(s.Tally),
			ScoreLow: stats.Rounded(score.Low), ScoreHigh: stats.Rounded(score.High), Rating: s.Rating,
		})
		table.CrossTable = append(table.CrossTable, crossRow(results, i))
	}
	return table
}

func crossRow(results *tournaments.Results, team int) [][3]int32 {
	row := make([][3]int32, len(results.Standings))
	for opponent := range row {
		tally := results.Between(team, opponent)
		row[opponent] = [...]int32{int32(tally.Wins), int32(tally.Draws), int32(tally.Losses)} // the limits make them fit
	}
	return row
}

func ofTally(t tournaments.Tally) Tally {
	return Tally{Wins: t.Wins, Draws: t.Draws, Losses: t.Losses, Score: stats.Rounded(t.Score().Value)}
}

func seedString(seed uint64) string { return strconv.FormatUint(seed, 10) }
