package explain

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/rw1g/rw1/tournaments/study"
)

// chart is the energy over time. Its coordinates are percentages, so that it can take
// any width while its labels keep their size.
type chart struct {
	Ticks, Energies []mark
	Lines           []chartLine
}

// mark is a labelled value on an axis.
type mark struct {
	Value int
	At    string
}

type chartLine struct{ Class, Label, Points string }

func newChart(curves []study.Curve) *chart {
	if len(curves) == 0 {
		return nil
	}
	ticks, highest := curves[0].Ticks, 1.0
	for _, curve := range curves {
		highest = max(highest, slices.Max(curve.Team), slices.Max(curve.Opponent))
	}
	last, energyStep := ticks[len(ticks)-1], roundStep(highest)
	top := energyStep * int(math.Ceil(highest/float64(energyStep)))
	x := func(tick int) string { return fmt.Sprintf("%.1f", 100*float64(tick)/float64(last)) }
	y := func(energy float64) string { return fmt.Sprintf("%.1f", 100-100*energy/float64(top)) }
	points := func(energies []float64) string {
		pairs := make([]string, len(ticks))
		for i, tick := range ticks {
			pairs[i] = x(tick) + "," + y(energies[i])
		}
		return strings.Join(pairs, " ")
	}

	c := new(chart)
	for tick := 0; tick <= last; tick += roundStep(float64(last)) {
		c.Ticks = append(c.Ticks, mark{tick, x(tick)})
	}
	for energy := 0; energy <= top; energy += energyStep {
		c.Energies = append(c.Energies, mark{energy, y(float64(energy))})
	}
	for _, curve := range curves {
		battles := map[string]string{"win": "wins", "draw": "draws", "loss": "losses"}[curve.Outcome]
		c.Lines = append(c.Lines,
			chartLine{curve.Outcome, "the team, in " + battles, points(curve.Team)},
			chartLine{curve.Outcome + " opponent", "its opponent, in " + battles, points(curve.Opponent)})
	}
	return c
}

// roundStep returns the least of 1, 2, 5, 10, 20 and so on that divides an axis into at most six parts.
func roundStep(length float64) int {
	const mostParts = 6
	for power := 1; ; power *= 10 {
		for _, step := range [...]int{power, 2 * power, 5 * power} {
			if length <= float64(mostParts*step) {
				return step
			}
		}
	}
}
