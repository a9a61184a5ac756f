package engine

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/conditions"
	"github.com/rw1g/rw1/vm"
)

const (
	maxScoreBattles = 10_000
	lossesListed    = 200
	margin          = 0.01 // as rw1tour compare has by default
)

// ScoreRequest asks for a match's battles on its seed and the following ones, in both orders.
type ScoreRequest struct {
	Match
	TeamID  string `json:"teamID"` // the same for all versions of one team
	Battles int    `json:"battles"`
}

// Score is a run so far. Its figures are texts, so that they are rounded as rw1tour's are.
type Score struct {
	Played int  `json:"played"` // battles, with those of an earlier version
	Total  int  `json:"total"`
	Done   bool `json:"done"`

	Wins     int64  `json:"wins"`
	Draws    int64  `json:"draws"`
	Losses   int64  `json:"losses"`
	Score    string `json:"score"`
	Interval string `json:"interval"`

	Lost   []Loss  `json:"lost,omitempty"` // the first ones
	Change *Change `json:"change,omitempty"`
}

// Loss is a battle that the team lost.
type Loss struct {
	Seed   uint64 `json:"seed,string"`
	Second bool   `json:"second"`
}

// Change compares the team with its earlier version on the same battles.
type Change struct {
	Before   string              `json:"before"` // that version's score
	Points   string              `json:"points"`
	Interval string              `json:"interval"`
	Verdict  tournaments.Verdict `json:"verdict"`
}

// scoring is the latest run. The earlier version is the last other one whose run was finished.
type scoring struct {
	teamID           string
	battles          int
	current, earlier *tournaments.Series
}

// StartScore begins a run, and plays none of it.
func (e *Engine) StartScore(request ScoreRequest) (Score, error) {
	if request.Battles < 2 || request.Battles > maxScoreBattles || request.Battles%2 != 0 {
		return Score{}, fmt.Errorf("the battles must be an even number from 2 to %d", maxScoreBattles)
	}
	entry := e.admitOwn(request.Team)
	gauntlet, err := e.gauntlet(request.Match)
	if err := errors.Join(errors.Join(entry.Problems...), err); err != nil {
		return Score{}, err
	}
	current := &tournaments.Series{Team: entry.Team, Opponent: gauntlet.Opponents[0], Conditions: gauntlet.Conditions}
	e.scoring = scoring{request.TeamID, request.Battles, current, e.scoring.earlierFor(request, current)}
	return e.scoring.score(), nil
}

// earlierFor returns the series to compare a new one with, or nil. It keeps the battles that
// the earlier version has played if they are the same ones.
func (s *scoring) earlierFor(request ScoreRequest, next *tournaments.Series) *tournaments.Series {
	if s.current == nil || s.teamID != request.TeamID {
		return nil
	}
	earlier := s.earlier
	if played(s.current) == s.battles && !playAlike(s.current.Team, next.Team) {
		earlier = s.current
	}
	switch {
	case earlier == nil:
		return nil
	case played(earlier) <= request.Battles && sameBattles(earlier, next):
		return earlier
	}
	team := tournaments.Team{Name: next.Team.Name, Robots: earlier.Team.Robots}
	return &tournaments.Series{Team: team, Opponent: next.Opponent, Conditions: next.Conditions}
}

func played(series *tournaments.Series) int { return int(series.Tally().Battles()) }

func playAlike(a, b tournaments.Team) bool {
	return slices.EqualFunc(a.Robots, b.Robots, func(x, y *vm.Program) bool { return x.Fingerprint() == y.Fingerprint() })
}

func sameBattles(a, b *tournaments.Series) bool {
	return playAlike(a.Opponent, b.Opponent) && a.Conditions.Seed == b.Conditions.Seed &&
		conditions.Encode(a.Conditions) == conditions.Encode(b.Conditions)
}

// PlayScore plays at least one round of the run, and more for some milliseconds. The page
// cancels a run by not calling again.
func (e *Engine) PlayScore(milliseconds int) (Score, error) {
	s := &e.scoring
	if s.current == nil {
		return Score{}, errors.New("no run has been started")
	}
	end := time.Now().Add(time.Duration(milliseconds) * time.Millisecond)
	for series := s.unfinished(); series != nil; series = s.unfinished() {
		if err := series.PlayRound(); err != nil {
			return Score{}, err
		}
		if time.Now().After(end) {
			break
		}
	}
	return s.score(), nil
}

func (s *scoring) unfinished() *tournaments.Series {
	for _, series := range [...]*tournaments.Series{s.current, s.earlier} {
		if series != nil && played(series) < s.battles {
			return series
		}
	}
	return nil
}

func (s *scoring) score() Score {
	tally := s.current.Tally()
	estimate := tally.Score()
	score := Score{
		Played: played(s.current), Total: s.battles, Done: s.unfinished() == nil,
		Wins: tally.Wins, Draws: tally.Draws, Losses: tally.Losses,
		Score: cli.Percent(estimate.Value), Interval: cli.Percent(estimate.Low) + " to " + cli.Percent(estimate.High),
	}
	losses := s.current.Losses()
	for _, loss := range losses[:min(len(losses), lossesListed)] {
		score.Lost = append(score.Lost, Loss{loss.Seed, loss.Second})
	}
	if s.earlier != nil {
		score.Played += played(s.earlier)
		score.Total += s.battles
	}
	if s.earlier != nil && score.Done {
		score.Change = changeOf(s.current.Compare(s.earlier, margin))
	}
	return score
}

func changeOf(finding *tournaments.Finding) *Change {
	difference := finding.Difference
	return &Change{
		Before: cli.Percent(finding.Opponents[0].Old.Score().Value), Verdict: finding.Verdict,
		Points: cli.Points(difference.Value), Interval: cli.Points(difference.Low) + " to " + cli.Points(difference.High),
	}
}
