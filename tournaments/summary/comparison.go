package summary

import (
	"slices"

	"github.com/rw1g/rw1/tournaments"
)

// Comparison is the finding of a [tournaments.Comparison].
type Comparison struct {
	Old     string              `json:"old"`
	New     string              `json:"new"`
	Verdict tournaments.Verdict `json:"verdict"`
	difference
	Margin     float64    `json:"margin"`
	Identical  bool       `json:"identical"`
	Rounds     int        `json:"rounds"`
	Battles    int64      `json:"battles"`
	RobotTurns int64      `json:"robot_turns"`
	Opponents  []Contrast `json:"opponents"`
	Seeds      []Swing    `json:"seeds"` // the new team's worst rounds, and then its best
}

// difference is the new team's score less the old one's, with its confidence interval.
type difference struct {
	Difference float64 `json:"difference"`
	Low        float64 `json:"difference_low"`
	High       float64 `json:"difference_high"`
}

// Contrast is how both teams fared against one opponent.
type Contrast struct {
	Opponent string `json:"opponent"`
	Old      Tally  `json:"old"`
	New      Tally  `json:"new"`
	difference
}

// Swing is a round in which the two teams scored differently.
type Swing struct {
	Seed       uint64  `json:"seed"`
	SeedString string  `json:"seed_string"`
	Opponent   string  `json:"opponent"`
	Old        float64 `json:"old"`
	New        float64 `json:"new"`
	Command    string  `json:"command"`
}

// OfComparison summarises a finding. command returns the command line that plays
// a round's first battle again.
func OfComparison(c tournaments.Comparison, f *tournaments.Finding, command func(tournaments.Swing) string) Comparison {
	summary := Comparison{
		Old: c.Old.Name, New: c.New.Name, Verdict: f.Verdict, difference: ofDifference(f.Difference),
		Margin: rounded(c.Margin), Identical: f.Identical, Rounds: f.Rounds, Battles: f.Battles, RobotTurns: f.Turns,
		Seeds: []Swing{},
	}
	for _, o := range f.Opponents {
		summary.Opponents = append(summary.Opponents, Contrast{o.Opponent, ofTally(o.Old), ofTally(o.New), ofDifference(o.Difference)})
	}
	for _, s := range slices.Concat(f.Losses, f.Gains) {
		summary.Seeds = append(summary.Seeds, Swing{s.Seed, seedString(s.Seed), s.Opponent, s.Old, s.New, command(s)})
	}
	return summary
}

func ofDifference(e tournaments.Estimate) difference {
	return difference{rounded(e.Value), rounded(e.Low), rounded(e.High)}
}
