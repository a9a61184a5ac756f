package study

import "fmt"

// openingLength is the ticks of a battle's opening. Every measure is taken in the opening, or
// is a share of the turns or shots, so that none grows merely because a battle is long.
const openingLength = 100

// wholeShare is the value of a share of 1. Values are integers, so that their sums are exact.
const wholeShare = 10_000

// measure is a number that describes a battle.
type measure struct {
	name, label string
	isShare     bool

	// of reports false for a battle that has no such number, such as a hit rate without shots.
	of func(*record) (int64, bool)
}

var lineLabel = fmt.Sprint("turns on a line, up to tick ", openingLength)

// battleMeasures are the measures that every team has.
var battleMeasures = []measure{
	{"first_kill", "the opponent lost a robot first", true, firstKill},
	{"first_hit", "the opponent was hurt first", true, func(r *record) (int64, bool) { return shareIf(r.firstHurt == theirs), true }},
	{"listed_first", "the team was listed first", true, func(r *record) (int64, bool) { return shareIf(!r.fixture.Second), true }},

	energyAt(ours, openingLength/4), energyAt(ours, openingLength/2), energyAt(ours, openingLength),
	energyAt(theirs, openingLength/4), energyAt(theirs, openingLength/2), energyAt(theirs, openingLength),

	{"charged_early", fmt.Sprint("a robot charged by tick ", openingLength), true, func(r *record) (int64, bool) {
		return shareIf(inOpening(r.firstCharge)), r.hasWholeOpening()
	}},
	openingTick("first_charge", "charge", func(r *record) int { return r.firstCharge }),
	openingTick("first_shot", "shot", func(r *record) int { return r.firstShot }),

	{"hit_rate", "hit rate", true, func(r *record) (int64, bool) { return share(r.total.Hits, r.total.Shots) }},
	{"friendly_fire", "friendly fire for each shot", true, func(r *record) (int64, bool) { return share(r.total.FriendlyFire, r.total.Shots) }},

	shareOfTurns("firing", "turns spent firing", func(r *record) int64 { return r.total.Shots }),
	shareOfTurns("moving", "turns spent moving", func(r *record) int64 { return r.turns.moving }),
	shareOfTurns("charging", "turns spent charging", func(r *record) int64 { return r.total.EnergyGained }),
	shareOfTurns("spending", "turns spent on RADAR and SEND", func(r *record) int64 { return r.total.EnergySpent }),
	shareOfTurns("faulting", "turns lost to faults", func(r *record) int64 { return r.total.Faults }),
	shareOfTurns("without_missiles", "turns without missiles", func(r *record) int64 { return r.turns.unarmed }),
	shareOfTurns("in_handler", "turns in the ON HIT handler", func(r *record) int64 { return r.turns.inHandler }),
}

// lineMeasure is the share of the opening's turns that a line took. A line that runs only
// at the start would have a greater share of the whole of every short battle.
func lineMeasure(line int) measure {
	return measure{"line", lineLabel, true, func(r *record) (int64, bool) {
		value, known := share(r.openingTicks[line], r.turns.opening)
		return value, known && r.hasWholeOpening()
	}}
}

// energyAt takes the final energy of a battle that ended sooner.
func energyAt(of party, tick int) measure {
	name := [...]string{ours: "team", theirs: "opponent"}[of]
	return measure{fmt.Sprint(name, "_energy_at_", tick), fmt.Sprintf("the %s's energy at tick %d", name, tick), false, func(r *record) (int64, bool) {
		return r.energy[min(tick, r.ticks)][of], true
	}}
}

// openingTick measures when something first happened.
func openingTick(name, noun string, tick func(*record) int) measure {
	return measure{name, fmt.Sprintf("tick of the first %s, if by tick %d", noun, openingLength), false, func(r *record) (int64, bool) {
		return int64(tick(r)), inOpening(tick(r)) && r.hasWholeOpening()
	}}
}

// hasWholeOpening is false for a battle that is too short to set its opening beside the others'.
func (r *record) hasWholeOpening() bool { return r.ticks >= openingLength }

func inOpening(tick int) bool { return tick >= 1 && tick <= openingLength }

func shareOfTurns(name, label string, turns func(*record) int64) measure {
	return measure{name, label, true, func(r *record) (int64, bool) { return share(turns(r), r.total.Ticks) }}
}

// firstKill leaves out battles with a team of one robot, whose death is the outcome itself.
func firstKill(r *record) (int64, bool) {
	return shareIf(r.firstDestroyed == theirs), min(r.size[ours], r.size[theirs]) > 1
}

func share(part, whole int64) (int64, bool) {
	if whole == 0 {
		return 0, false
	}
	return (part*wholeShare + whole/2) / whole, true
}

func shareIf(happened bool) int64 {
	if happened {
		return wholeShare
	}
	return 0
}
