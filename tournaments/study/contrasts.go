package study

import (
	"cmp"
	"math"
	"slices"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/study/internal/association"
)

// leastShareDifference keeps out differences that are real but too small to act on.
const leastShareDifference = 0.002

// contrasts compares the measures of wins with those of losses. Each opponent on each map
// is a stratum, or a measure would seem to go with losing merely because it goes with
// the strongest opponent.
type contrasts struct {
	lines     []Place
	measures  []measure // the battleMeasures, and then one for each line
	opponents int
	strata    [][]association.Stratum // by map and opponent, and then by measure; nil until it has a battle
}

func newContrasts(gauntlet tournaments.Gauntlet, source *source) contrasts {
	c := contrasts{
		lines: source.lines, measures: slices.Clone(battleMeasures), opponents: len(gauntlet.Opponents),
		strata: make([][]association.Stratum, gauntlet.BattlesPerRound()/2),
	}
	for line := range source.lines {
		c.measures = append(c.measures, lineMeasure(line))
	}
	return c
}

func (c *contrasts) add(r *record) {
	if r.outcome == draw {
		return
	}
	index := r.fixture.Map*c.opponents + r.fixture.Opponent
	if c.strata[index] == nil {
		c.strata[index] = make([]association.Stratum, len(c.measures))
	}
	for i := range c.measures {
		if value, known := c.measures[i].of(r); known {
			c.strata[index][i].Add(value, r.outcome == win)
		}
	}
}

// differences returns those beyond chance, and whether there were enough battles to test any measure.
func (c *contrasts) differences() (differences []Difference, tested bool) {
	differences = []Difference{}
	var previous *Difference
	for i := range c.measures {
		test := c.test(i)
		tested = tested || test.Enough()
		d := c.difference(i, test)
		switch last := len(differences) - 1; {
		case d == nil:
		case !sameStretch(previous, d):
			differences = append(differences, *d)
		case d.strength() > differences[last].strength():
			differences[last] = *d
		}
		previous = d
	}
	slices.SortStableFunc(differences, func(a, b Difference) int { return cmp.Compare(b.strength(), a.strength()) })
	return differences, tested
}

func (c *contrasts) test(measure int) *association.Test {
	test := new(association.Test)
	for _, ofMeasures := range c.strata {
		if ofMeasures != nil {
			test.Add(ofMeasures[measure])
		}
	}
	return test
}

// sameStretch reports whether the differences of two successive measures are those of
// neighbouring lines, and go the same way. Such lines mostly run together, so the strongest
// stands for them all.
func sameStretch(a, b *Difference) bool {
	return a != nil && a.Place != nil && a.Place.File == b.Place.File && a.Correlation*b.Correlation > 0
}

// difference returns nil unless a measure differs enough to report.
func (c *contrasts) difference(index int, test *association.Test) *Difference {
	if !test.Significant(len(c.measures)) {
		return nil
	}
	m := c.measures[index]
	inWins, inLosses := test.Means()
	if m.isShare {
		inWins, inLosses = inWins/wholeShare, inLosses/wholeShare
		if math.Abs(inWins-inLosses) < leastShareDifference {
			return nil
		}
	}
	d := &Difference{
		Measure: m.name, Label: m.label, IsShare: m.isShare,
		InWins: rounded(inWins), InLosses: rounded(inLosses), Correlation: rounded(test.Correlation()),
	}
	if line := index - len(battleMeasures); line >= 0 {
		d.Place = &c.lines[line]
	}
	return d
}

func (d *Difference) strength() float64 { return math.Abs(d.Correlation) }
