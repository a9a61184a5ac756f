package summary

import (
	"slices"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/stats"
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

	Seed       uint64     `json:"seed"`
	SeedString string     `json:"seed_string"`
	Maps       []Contrast `json:"maps,omitempty"`
}

// difference is the new team's score less the old one's, with its confidence interval.
type difference struct {
	Difference float64 `json:"difference"`
	Low        float64 `json:"difference_low"`
	High       float64 `json:"difference_high"`
}

// Contrast is how both teams fared against one opponent, or on one map.
type Contrast struct {
	Opponent string `json:"opponent,omitempty"`
	Map      string `json:"map,omitempty"`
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
	Map        string  `json:"map,omitempty"`
}

// OfComparison summarises a finding. command returns the command line that plays
// a round's first battle again.
func OfComparison(c tournaments.Comparison, f *tournaments.Finding, command func(tournaments.Swing) string) Comparison {
	summary := Comparison{
		Old: c.Old.Name, New: c.New.Name, Verdict: f.Verdict, difference: ofDifference(f.Difference),
		Margin: stats.Rounded(c.Margin), Identical: f.Identical, Rounds: f.Rounds, Battles: f.Battles, RobotTurns: f.Turns,
		Seeds: []Swing{}, Seed: c.Conditions.Seed, SeedString: seedString(c.Conditions.Seed),
	}
	for _, o := range f.Opponents {
		summary.Opponents = append(summary.Opponents, ofContrast(o, ""))
	}
	for i, onMap := range f.Maps {
		summary.Maps = append(summary.Maps, ofContrast(onMap, c.Maps[i].Name))
	}
	for _, s := range slices.Concat(f.Losses, f.Gains) {
		summary.Seeds = append(summary.Seeds, Swing{s.Seed, seedString(s.Seed), s.Opponent, s.Old, s.New, command(s), mapName(c.Maps, s.Map)})
	}
	return summary
}

func ofContrast(c tournaments.Contrast, onMap string) Contrast {
	return Contrast{c.Opponent, onMap, ofTally(c.Old), ofTally(c.New), ofDifference(c.Difference)}
}

func mapName(maps []tournaments.Map, index int) string {
	if len(maps) == 0 {
		return ""
	}
	return maps[index].Name
}

func ofDifference(e tournaments.Estimate) difference {
	return difference{stats.Rounded(e.Value), stats.Rounded(e.Low), stats.Rounded(e.High)}
}
