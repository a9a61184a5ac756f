// Package tune finds the values of a team's constants with which it scores most against a pool.
//
// A tuning has two parts. The search plays many candidates, and picks the one that looks best.
// Its scores are too high, because it has kept whatever was lucky. So the check then plays that
// candidate and the original on seeds that the search never saw, and only those scores are reported.
//
// The result depends on the teams, the parameters, the budget and the seed, but not on the
// number of jobs: scores are sums of whole numbers, and each battle's seed is fixed beforehand.
package tune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/tune/internal/search"
)

// MaxBudget is the most battles in a tuning.
const MaxBudget = 1_000_000_000

const (
	maxParameters = 200
	tolerance     = 0.01 // the loss of score within which a value counts as equally good
)

// Parameter is a constant to tune.
type Parameter struct {
	Name      string
	Low, High int // both are included

	// Start is the value that is kept unless another seems better. If it is outside the range,
	// the nearer end takes its place.
	Start int
}

// Tuning describes a search for better values.
type Tuning struct {
	Original   tournaments.Team
	Gauntlet   tournaments.Gauntlet // all the seeds derive from that of its Conditions
	Parameters []Parameter

	// Build returns the team with a value for each parameter, by name. If it fails, that
	// candidate loses all its battles. It is called on several goroutines at once.
	Build func(values map[string]int) (tournaments.Team, error)

	// Budget is the most battles to play, those of the check included.
	Budget int

	// Jobs is the number of battles at a time; 0 for one on each core.
	Jobs int

	// Progress, unless nil, is told now and then how much of the budget is spent, and what
	// the best candidate lately scored in the search.
	Progress func(spent int, score float64)
}

// Result is what a tuning found.
type Result struct {
	Values  map[string]int
	Effects []Effect // one for each parameter, in their order, or none if the search had learned nothing yet

	// Score is that of the values in the check, Baseline that of the original on the same
	// seeds, and Gain the difference.
	Score, Baseline, Gain tournaments.Estimate

	Battles      int // in the search and the check
	CheckBattles int // of each of the two teams

	// Failed counts the candidates that could not be built, and FirstFailure says why not.
	Candidates, Failed int
	FirstFailure       error
}

// Better reports whether the check shows, with 95% confidence, that the values beat the original.
func (r *Result) Better() bool { return r.Gain.Low > 0 }

// Effect is how much a parameter matters while the others keep their new values. It is
// estimated from fewer battles than the check has, and so is rougher.
type Effect struct {
	Gain      float64 // the score with the new value less that with the start
	Spread    float64 // the score with the new value less that with the worst in the range
	Low, High int     // the least and greatest values that may be within a point of the new one
}

// Run searches, and then checks. If the context is cancelled, it plays a short check of the
// best values so far, and returns that result along with the context's error.
func (t Tuning) Run(ctx context.Context) (*Result, error) {
	if err := t.Validate(); err != nil {
		return nil, err
	}
	p := newPlayer(&t)
	p.spend(0)
	result, s := p.result, search.New(t.ranges(), p.searchSeed)
	evaluate := func(candidates [][]int, battles int) ([]float64, error) { return p.evaluate(ctx, candidates, battles) }
	err := s.Run(t.Budget-t.checkBattles(t.Budget), evaluate)
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	values, tuned, err := t.firstThatBuilds(s.Finalists())
	if err == nil {
		err = p.check(ctx, tuned)
	}
	if err != nil {
		return nil, err
	}
	result.Values = t.named(values)
	for _, effect := range s.Effects(values, result.Score.Value, tolerance) {
		result.Effects = append(result.Effects, Effect(effect))
	}
	return result, ctx.Err()
}

// Validate reports the first reason why the tuning cannot run.
func (t Tuning) Validate() error {
	if err := cmp.Or(validateParameters(t.Parameters), t.Gauntlet.Validate(t.Original)); err != nil {
		return err
	}
	least := max(t.checkBattles(0)+search.MinBudget, search.MinBudget*checkShare/(checkShare-1))
	if t.Budget < least || t.Budget > MaxBudget {
		return fmt.Errorf("a budget of %d battles is outside the limit of %d..%d for these opponents and maps", t.Budget, least, MaxBudget)
	}
	return nil
}

func validateParameters(parameters []Parameter) error {
	if len(parameters) == 0 {
		return errors.New("there is nothing to tune")
	}
	if len(parameters) > maxParameters {
		return fmt.Errorf("%d constants are over the limit of %d in one tuning", len(parameters), maxParameters)
	}
	named := map[string]bool{}
	for _, p := range parameters {
		switch {
		case named[p.Name]:
			return fmt.Errorf("two parameters are named %s", p.Name)
		case p.Low > p.High:
			return fmt.Errorf("the range %d..%d of %s is empty", p.Low, p.High, p.Name)
		case p.Low < math.MinInt16 || p.High > math.MaxInt16:
			return fmt.Errorf("the range %d..%d of %s is outside the limit of %d..%d", p.Low, p.High, p.Name, math.MinInt16, math.MaxInt16)
		}
		named[p.Name] = true
	}
	return nil
}

func (t Tuning) ranges() []search.Range {
	ranges := make([]search.Range, len(t.Parameters))
	for i, p := range t.Parameters {
		ranges[i] = search.Range{Low: p.Low, High: p.High, Start: min(max(p.Start, p.Low), p.High)}
	}
	return ranges
}

func (t Tuning) named(values []int) map[string]int {
	byName := make(map[string]int, len(values))
	for i, p := range t.Parameters {
		byName[p.Name] = values[i]
	}
	return byName
}

// firstThatBuilds falls back on the start, since the search may have played no finalist.
func (t Tuning) firstThatBuilds(finalists [][]int) (values []int, team tournaments.Team, err error) {
	var start []int
	for _, r := range t.ranges() {
		start = append(start, r.Start)
	}
	for _, values = range append(finalists, start) {
		team, err = t.Build(t.named(values))
		if err == nil {
			return values, team, nil
		}
	}
	return nil, team, errors.Join(errors.New("the search found no values with which the team can play"), err)
}
