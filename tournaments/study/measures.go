package study

import "fmt"

// openingLength is the ticks of a battle's opening.
const openingLength = 100

// wholeShare is the value of a share of 1. Values are integers, so that their sums are exact.
const wholeShare = 10_000

// measure is a number that describes a battle. So that none differs merely because wins and
// losses differ in length, each tells what came first, or is taken at a tick that the battle
// outlasts, or is ofWholeBattle.
type measure struct {
	name, label string
	isShare     bool

	// ofWholeBattle means that it is compared only between battles of about the same length.
	ofWholeBattle bool

	// of reports false for a battle that has no such number, such as a hit rate without shots.
	of func(*record) (int64, bool)
}

// lineMeasure is the share of the opening's turns that a line took. [contrasts] takes it for all lines at once.
var lineMeasure = measure{name: "line", label: fmt.Sprint("turns on a line, up to tick ", openingLength), isShare: true}

// battleMeasures are the measures that every team has.
var battleMeasures = []measure{
	whether("first_kill", "the opponent lost a robot first", firstKill),
	whether("first_hit", "the opponent was hurt first", func(r *record) (bool, bool) { return r.firstHurt == theirs, true }),
	whether("listed_first", "the team was listed first", func(r *record) (bool, bool) { return !r.fixture.Second, true }),

	energyAt(ours, openingLength/4), energyAt(ours, openingLength/2), energyAt(ours, openingLength),
	energyAt(theirs, openingLength/4), energyAt(theirs, openingLength/2), energyAt(theirs, openingLength),

	whether("charged_early", fmt.Sprint("a robot charged by tick ", openingLength), func(r *record) (bool, bool) {
		return inOpening(r.firstCharge), r.outlasts(openingLength)
	}),
	openingTick("first_charge", "charge", func(r *record) int { return r.firstCharge }),
	openingTick("first_shot", "shot", func(r *record) int { return r.firstShot }),

	shareOfShots("hit_rate", "hit rate", func(r *record) int64 { return r.total.Hits }),
	shareOfShots("friendly_fire", "friendly fire for each shot", func(r *record) int64 { return r.total.FriendlyFire }),

	shareOfTurns("firing", "turns spent firing", func(r *record) int64 { return r.total.Shots }),
	shareOfTurns("moving", "turns spent moving", func(r *record) int64 { return r.turns.moving }),
	shareOfTurns("charging", "turns spent charging", func(r *record) int64 { return r.total.EnergyGained }),
	shareOfTurns("spending", "turns spent on RADAR and SEND", func(r *record) int64 { return r.total.EnergySpent }),
	shareOfTurns("faulting", "turns lost to faults", func(r *record) int64 { return r.total.Faults }),
	shareOfTurns("without_missiles", "turns without missiles", func(r *record) int64 { return r.turns.unarmed }),
	shareOfTurns("in_handler", "turns in the ON HIT handler", func(r *record) int64 { return r.turns.inHandler }),
}

// whether measures the share of the battles in which something happened.
func whether(name, label string, test func(*record) (happened, known bool)) measure {
	return measure{name: name, label: label, isShare: true, of: func(r *record) (int64, bool) {
		happened, known := test(r)
		if happened {
			return wholeShare, known
		}
		return 0, known
	}}
}

// firstKill leaves out battles with a team of one robot, whose death is the outcome itself.
func firstKill(r *record) (happened, known bool) {
	return r.firstDestroyed == theirs, min(r.size[ours], r.size[theirs]) > 1
}

// energyAt leaves out a battle that is over, whose loser's energy would only restate the outcome.
func energyAt(of party, tick int) measure {
	name := [...]string{ours: "team", theirs: "opponent"}[of]
	return measure{name: fmt.Sprint(name, "_energy_at_", tick), label: fmt.Sprintf("the %s's energy at tick %d", name, tick),
		of: func(r *record) (int64, bool) { return r.energy[min(tick, r.ticks)][of], r.outlasts(tick) },
	}
}

// openingTick measures when something first happened.
func openingTick(name, noun string, tick func(*record) int) measure {
	return measure{name: name, label: fmt.Sprintf("tick of the first %s, if by tick %d", noun, openingLength),
		of: func(r *record) (int64, bool) { return int64(tick(r)), inOpening(tick(r)) && r.outlasts(openingLength) },
	}
}

func (r *record) outlasts(tick int) bool { return r.ticks > tick }

func inOpening(tick int) bool { return tick >= 1 && tick <= openingLength }

func shareOfShots(name, label string, hits func(*record) int64) measure {
	return measure{name: name, label: label, isShare: true, ofWholeBattle: true,
		of: func(r *record) (int64, bool) { return share(hits(r), r.total.Shots) },
	}
}

func shareOfTurns(name, label string, turns func(*record) int64) measure {
	return measure{name: name, label: label, isShare: true, ofWholeBattle: true,
		of: func(r *record) (int64, bool) { return share(turns(r), r.total.Ticks) },
	}
}

func share(part, whole int64) (int64, bool) {
	if whole == 0 {
		return 0, false
	}
	return (part*wholeShare + whole/2) / whole, true
}
