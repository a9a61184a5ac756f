package summary

import (
	"github.com/rw1g/rw1/tournaments/internal/stats"
	"github.com/rw1g/rw1/tournaments/tune"
)

// Tuning is the result of a [tune.Tuning].
type Tuning struct {
	Team      string         `json:"team"`
	Opponents []string       `json:"opponents"`
	Values    map[string]int `json:"values"`
	Better    bool           `json:"better"`

	Score        float64 `json:"score"`
	ScoreLow     float64 `json:"score_low"`
	ScoreHigh    float64 `json:"score_high"`
	Baseline     float64 `json:"baseline"`
	BaselineLow  float64 `json:"baseline_low"`
	BaselineHigh float64 `json:"baseline_high"`
	difference

	Constants []TunedConstant `json:"constants"`

	Battles      int    `json:"battles"`
	CheckBattles int    `json:"check_battles"`
	Candidates   int    `json:"candidates"`
	Failed       int    `json:"failed_candidates"`
	Seed         uint64 `json:"seed"`
	SeedString   string `json:"seed_string"`
	Interrupted  bool   `json:"interrupted"`
}

// TunedConstant is one parameter of a tuning, and how much it matters.
type TunedConstant struct {
	Name     string  `json:"name"`
	Low      int     `json:"low"`
	High     int     `json:"high"`
	Start    int     `json:"start"`
	Value    int     `json:"value"`
	Gain     float64 `json:"gain"`
	Spread   float64 `json:"spread"`
	GoodLow  int     `json:"good_low"`
	GoodHigh int     `json:"good_high"`
}

// OfTuning summarises the result of a tuning, which may have been cut short.
func OfTuning(t tune.Tuning, r *tune.Result, interrupted bool) Tuning {
	seed := t.Gauntlet.Conditions.Seed
	summary := Tuning{
		Team: t.Original.Name, Values: r.Values, Better: r.Better(), difference: ofDifference(r.Gain),
		Score: stats.Rounded(r.Score.Value), ScoreLow: stats.Rounded(r.Score.Low), ScoreHigh: stats.Rounded(r.Score.High),
		Baseline: stats.Rounded(r.Baseline.Value), BaselineLow: stats.Rounded(r.Baseline.Low), BaselineHigh: stats.Rounded(r.Baseline.High),
		Battles: r.Battles, CheckBattles: r.CheckBattles, Candidates: r.Candidates, Failed: r.Failed, Interrupted: interrupted,
		Seed: seed, SeedString: seedString(seed), Constants: []TunedConstant{},
	}
	for _, opponent := range t.Gauntlet.Opponents {
		summary.Opponents = append(summary.Opponents, opponent.Name)
	}
	for i, e := range r.Effects {
		p := t.Parameters[i]
		summary.Constants = append(summary.Constants, TunedConstant{
			Name: p.Name, Low: p.Low, High: p.High, Start: p.Start, Value: r.Values[p.Name],
			Gain: stats.Rounded(e.Gain), Spread: stats.Rounded(e.Spread), GoodLow: e.Low, GoodHigh: e.High,
		})
	}
	return summary
}
