package study

import (
	"cmp"
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/stats"
	"github.com/rw1g/rw1/tournaments/study/internal/association"
)

// leastShareDifference keeps out differences that are real but too small to act on.
const leastShareDifference = 0.002

// stratumKey is what battles must have in common to be compared. Without the pairing, a measure
// would seem to go with losing merely because it goes with the strongest opponent. Without the
// length, whatever a robot does once would take a greater share of the outcome that comes sooner.
type stratumKey struct {
	pairing int // an opponent on a map
	length  int // a lengthClass, or 0 for a measure that does not depend on the length
}

func compareKeys(a, b stratumKey) int {
	return cmp.Or(cmp.Compare(a.pairing, b.pairing), cmp.Compare(a.length, b.length))
}

// lengthClass is the same only for numbers of turns that are within an eighth of each other.
func lengthClass(turns int64) int {
	const keptBits = 4
	dropped := max(bits.Len64(uint64(turns))-keptBits, 0)
	return int(turns >> dropped << dropped)
}

// strata holds the sums of one measure.
type strata map[stratumKey]association.Stratum

func (s strata) add(key stratumKey, value int64, won bool) {
	stratum := s[key]
	stratum.Add(value, won)
	s[key] = stratum
}

// sortedKeys gives sums of floating-point numbers a fixed order.
func (s strata) sortedKeys() []stratumKey { return slices.SortedFunc(maps.Keys(s), compareKeys) }

// contrasts compares the measures of wins with those of losses.
type contrasts struct {
	lines     []Place
	opponents int

	outcomes  []association.Outcomes // by pairing
	byMeasure []strata               // in the order of battleMeasures

	// Most lines of a long source take no turn in an opening. A line's strata therefore leave
	// out its zeros, and openings counts the battles that they would have had.
	byLine   map[int]strata
	openings strata
}

func newContrasts(gauntlet tournaments.Gauntlet, source *source) contrasts {
	c := contrasts{
		lines: source.lines, opponents: len(gauntlet.Opponents),
		outcomes: make([]association.Outcomes, gauntlet.BattlesPerRound()/2), byLine: map[int]strata{}, openings: strata{},
	}
	for range battleMeasures {
		c.byMeasure = append(c.byMeasure, strata{})
	}
	return c
}

func (c *contrasts) add(r *record) {
	if r.outcome == draw {
		return
	}
	pairing, won := r.fixture.Map*c.opponents+r.fixture.Opponent, r.outcome == win
	c.outcomes[pairing].Add(r.fixture.Seed, r.fixture.Second, won)
	for i, m := range battleMeasures {
		key := stratumKey{pairing: pairing}
		if m.ofWholeBattle {
			key.length = lengthClass(r.total.Ticks)
		}
		if value, known := m.of(r); known {
			c.byMeasure[i].add(key, value, won)
		}
	}
	if r.outlasts(openingLength) {
		c.addOpening(r, stratumKey{pairing, lengthClass(r.turns.opening)}, won)
	}
}

func (c *contrasts) addOpening(r *record, key stratumKey, won bool) {
	c.openings.add(key, 0, won)
	for _, line := range r.reached {
		value, _ := share(r.lines[line].openingTicks, r.turns.opening)
		if value == 0 {
			continue
		}
		if c.byLine[line] == nil {
			c.byLine[line] = strata{}
		}
		c.byLine[line].add(key, value, won)
	}
}

// comparison is the test of one measure.
type comparison struct {
	measure
	association.Test
	place *Place // for the measure of a line
}

// comparisons returns those of the battleMeasures, and then those of the lines in order.
func (c *contrasts) comparisons() []comparison {
	var all []comparison
	for i, sums := range c.byMeasure {
		next := comparison{measure: battleMeasures[i]}
		for _, key := range sums.sortedKeys() {
			next.Add(sums[key])
		}
		all = append(all, next)
	}
	keys := c.openings.sortedKeys()
	for _, line := range slices.Sorted(maps.Keys(c.byLine)) {
		next := comparison{measure: lineMeasure, place: &c.lines[line]}
		for _, key := range keys {
			next.Add(c.byLine[line][key].PaddedTo(c.openings[key]))
		}
		all = append(all, next)
	}
	return all
}

// differences returns those beyond chance, and whether there were enough battles to test any measure.
func (c *contrasts) differences() ([]Difference, bool) {
	differences, comparisons := []Difference{}, c.comparisons()
	designEffect, enoughSeeds := association.DesignEffect(c.outcomes)
	if !enoughSeeds || !slices.ContainsFunc(comparisons, func(c comparison) bool { return c.Enough() }) {
		return differences, false
	}
	tests := 0
	for i := range comparisons {
		if comparisons[i].Possible() {
			tests++
		}
	}
	var previous *Difference
	for i := range comparisons {
		d := comparisons[i].difference(tests, designEffect)
		last := len(differences) - 1
		switch {
		case d == nil:
		case !sameStretch(previous, d):
			differences = append(differences, *d)
		case d.strength() > differences[last].strength():
			differences[last] = *d
		}
		previous = d
	}
	slices.SortStableFunc(differences, func(a, b Difference) int { return cmp.Compare(b.strength(), a.strength()) })
	return differences, true
}

// sameStretch reports whether the differences of two successive comparisons are those of
// lines of one file, and go the same way. Such lines mostly run together, so the strongest
// stands for them all.
func sameStretch(a, b *Difference) bool {
	return a != nil && a.Place != nil && a.Place.File == b.Place.File && a.Correlation*b.Correlation > 0
}

// difference returns nil unless the measure differs enough to report.
func (c *comparison) difference(tests int, designEffect float64) *Difference {
	if !c.Significant(tests, designEffect) {
		return nil
	}
	inWins, inLosses := c.Means()
	if c.isShare {
		inWins, inLosses = inWins/wholeShare, inLosses/wholeShare
		if math.Abs(inWins-inLosses) < leastShareDifference {
			return nil
		}
	}
	return &Difference{
		Measure: c.name, Label: c.label, Place: c.place, IsShare: c.isShare,
		InWins: stats.Rounded(inWins), InLosses: stats.Rounded(inLosses), Correlation: stats.Rounded(c.Correlation()),
	}
}

func (d *Difference) strength() float64 { return math.Abs(d.Correlation) }
