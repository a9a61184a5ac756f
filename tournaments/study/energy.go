package study

import (
	"slices"

	"github.com/rw1g/rw1/tournaments/internal/stats"
)

const (
	curveSteps = 100 // the most that a curve has

	// shownShare is the share of the decided battles that end within the curves. A few
	// very long ones would squeeze the rest into the left edge.
	shownShare = 0.8
)

// energyTotals sums the energy at the end of each tick, by outcome.
type energyTotals [outcomeCount]timeline

// timeline is indexed by tick, and is as long as its longest battle.
type timeline []tickTotals

type tickTotals struct {
	energy energies // in the battles that reached this tick
	ended  int64    // battles
	final  energies // in the battles that ended
}

func (e *energyTotals) add(r *record) {
	ticks := e[r.outcome]
	if missing := len(r.energy) - len(ticks); missing > 0 {
		ticks = append(ticks, make(timeline, missing)...)
	}
	for tick, energy := range r.energy {
		ticks[tick].energy.add(energy)
	}
	ticks[r.ticks].ended++
	ticks[r.ticks].final.add(r.energy[r.ticks])
	e[r.outcome] = ticks
}

func (e *energyTotals) curves() []Curve {
	last := max(e[win].mostlyOverAt(), e[loss].mostlyOverAt())
	if last == 0 {
		last = e[draw].mostlyOverAt()
	}
	curves := []Curve{}
	for o, ticks := range slices.Backward(e[:]) {
		if len(ticks) > 0 {
			curves = append(curves, ticks.curve(outcome(o), last))
		}
	}
	return curves
}

func (t timeline) battles() (count int64) {
	for _, tick := range t {
		count += tick.ended
	}
	return count
}

// mostlyOverAt returns the tick by which shownShare of the battles have ended, or 0 if there are none.
func (t timeline) mostlyOverAt() int {
	wanted, ended := shownShare*float64(t.battles()), int64(0)
	for tick := range t {
		ended += t[tick].ended
		if float64(ended) >= wanted {
			return tick
		}
	}
	return 0
}

// curve returns the means at even steps from tick 0, up to the first step that reaches last.
func (t timeline) curve(o outcome, last int) Curve {
	curve, battles := Curve{Outcome: o.String()}, float64(t.battles())
	step := (last + curveSteps - 1) / curveSteps
	var over energies // in the battles that ended before this tick
	for tick := range last + step {
		sum := over
		if tick < len(t) {
			sum.add(t[tick].energy)
			over.add(t[tick].final)
		}
		if tick%step == 0 {
			curve.Ticks = append(curve.Ticks, tick)
			curve.Team = append(curve.Team, stats.Rounded(float64(sum[ours])/battles))
			curve.Opponent = append(curve.Opponent, stats.Rounded(float64(sum[theirs])/battles))
		}
	}
	return curve
}
