package study

import "github.com/rw1g/rw1/arena"

// runGap is the most ticks that lie between two hits of one run; see [Figures].
const runGap = 15

func (r *recorder) hurt(victim *robot, event *arena.Event) {
	attacker := &r.robots[event.Other-1]
	firingLine, side := r.blastLine, noSide
	if event.Thing == arena.Missile {
		m := attacker.takeMissileDue(event)
		firingLine, side = m.line, m.sideHit(victim)
		r.countTarget(attacker, m, [...]arena.Thing{ours: arena.Friend, theirs: arena.Robot}[victim.party])
	}
	if attacker.party == ours && victim.party == ours {
		r.record.lines[firingLine].FriendlyFire++
	} else if attacker.party == ours {
		r.record.lines[firingLine].Hits++
	}
	if r.record.firstHurt == nobody {
		r.record.firstHurt = victim.party
	}

	lost := min(event.Value, victim.energy) // a blast may be stronger than its victim
	r.setEnergy(victim, victim.energy-lost)
	if victim.party != ours {
		return
	}
	r.record.lines[victim.line].EnergyLost += int64(lost)
	if side != noSide {
		r.record.hitsTaken[side]++
	}
	victim.noteHit(event.Tick, side)
}

// noteHit begins a run of hits, or adds to the one that is going on.
func (r *robot) noteHit(tick, side int) {
	beginsRun := r.latestHit.tick == 0 || tick-r.latestHit.tick > runGap
	r.latestHit = hit{tick: tick, line: r.line, side: side}
	if beginsRun {
		r.firstHit = r.latestHit
	}
}

func (r *recorder) destroy(victim *robot, event *arena.Event) {
	record := r.record
	if record.firstDestroyed == nobody {
		record.firstDestroyed = victim.party
	}
	wasBehind := r.behind()
	r.alive[victim.party]--
	if victim.party != ours {
		return
	}

	cause := Cause{What: r.battle.Robot(victim.number).Cause, By: relation(victim, &r.robots[event.Other-1])}
	if cause.What == arena.CauseRadar || cause.What == arena.CauseRadio {
		victim.noteHit(event.Tick, noSide)
	}
	d := death{
		robot: victim.number, at: event.At, cause: cause,
		first: victim.firstHit, last: victim.latestHit, inHandler: victim.machine.InHandler(),
	}
	record.deaths = append(record.deaths, d)
	record.lines[d.last.line].Deaths++
	record.lines[d.first.line].FatalRuns++
	if !wasBehind && r.behind() {
		record.decisive = d
	}
}

// behind reports whether the team has a smaller share of its robots left than its opponent has.
func (r *recorder) behind() bool {
	return r.alive[ours]*r.record.size[theirs] < r.alive[theirs]*r.record.size[ours]
}

// relation returns the By of a [Cause].
func relation(victim, attacker *robot) string {
	switch {
	case attacker == victim:
		return "self"
	case attacker.party == victim.party:
		return "friend"
	}
	return "enemy"
}
