package study

import (
	"slices"

	"github.com/rw1g/rw1/arena"
)

// missile is a missile in flight. Events say whose missile has struck, but not which. A missile
// flies straight at a cell a tick, however, so its start tells where it is due in any tick.
type missile struct {
	start     arena.Point // the cell that it was fired into
	direction arena.Facing
	firedAt   int
	line      int // that fired it, if it is ours
}

func (r *robot) launch(fire *arena.Event) {
	direction := arena.North
	for fire.From.Toward(direction, 1) != fire.At {
		direction++
	}
	r.missiles = append(r.missiles, missile{start: fire.At, direction: direction, firedAt: fire.Tick, line: r.line})
}

// takeMissile removes and returns the robot's oldest missile that matches. There must be one.
func (r *robot) takeMissile(matches func(missile) bool) missile {
	index := slices.IndexFunc(r.missiles, matches)
	taken := r.missiles[index]
	r.missiles = slices.Delete(r.missiles, index, index+1)
	return taken
}

// takeMissileDue takes the missile that is due at the cell and tick of an event. If two are,
// the older strikes first, since missiles move in order of age.
func (r *robot) takeMissileDue(event *arena.Event) missile {
	return r.takeMissile(func(m missile) bool { return m.start.Toward(m.direction, event.Tick-m.firedAt) == event.At })
}

// impact ends the flight of a missile that has struck anything but a robot. One that has struck
// a robot is left for the event of the hit, which also covers a robot that steps onto a missile.
func (r *recorder) impact(owner *robot, event *arena.Event) {
	if event.Thing == arena.Robot {
		return
	}
	if event.Thing == arena.Missile {
		cell := r.battle.At(event.At)
		other := &r.robots[cell.Robot-1]
		struck := other.takeMissile(func(m missile) bool { return m.firedAt == cell.FiredAt })
		r.countTarget(other, struck, arena.Missile)
	}
	striking := owner.takeMissileDue(event)
	r.countTarget(owner, striking, event.Thing)
	r.blastLine = striking.line
}

// countTarget counts what a missile met, if it is ours. [arena.Robot] stands for an enemy.
func (r *recorder) countTarget(owner *robot, m missile, target arena.Thing) {
	if owner.party != ours {
		return
	}
	met := &r.record.lines[m.line].Met
	switch target {
	case arena.Robot:
		met.Enemy++
	case arena.Friend:
		met.Friend++
	case arena.Wall:
		met.Wall++
	case arena.Stone:
		met.Stone++
	case arena.Box:
		met.Box++
	case arena.Reactor:
		met.Reactor++
	case arena.Missile:
		met.Missile++
	}
}

// sideHit returns the side on which a missile hits a robot.
func (m missile) sideHit(victim *robot) int {
	const halfTurn = 2
	return (int(m.direction) + halfTurn - victim.machine.Facing() + sideCount) % sideCount
}
