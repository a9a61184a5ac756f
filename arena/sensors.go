package arena

import "github.com/rw1g/rw1/vm"

func (b *Battle) look(r *robot, side vm.Side, first neighbour) {
	cells, stride := b.grid.cells, first.at-r.at
	at, seen, distance := first.at, first.cell, 1
	for ; seen == cell(Nothing); distance++ {
		at += stride
		seen = cells[at]
	}

	thing, detail := seen.thing(), int16(seen.hitsLeft()) // 0 for a wall, box or reactor
	if thing >= Missile {
		thing, detail = b.describeMissileOrRobot(r, seen)
	}
	// A robot that faces north has the field's axes, but for the sign of Y.
	unit, reading := units[side&3], r.machine.Reading()
	reading[vm.X], reading[vm.Y] = int16(unit.Column*distance), int16(-unit.Row*distance)
	reading[vm.D], reading[vm.N], reading[vm.K] = int16(distance), int16(thing), detail
	if b.listening() {
		b.emit(r, Event{Kind: EventLook, From: r.point, At: b.grid.point(at), Thing: thing})
	}
}

// describeMissileOrRobot returns N and K for a robot that sees a missile or another robot.
func (b *Battle) describeMissileOrRobot(r *robot, seen cell) (Thing, int16) {
	if seen.thing() == Missile {
		return Missile, r.facing().sideOf(seen.direction())
	}
	thing := Robot
	if r.allies.has(seen.robot()) {
		thing = Friend
	}
	return thing, int16(b.robots[seen.robot()].machine.Energy())
}

func (b *Battle) radar(r *robot, kind int16) {
	var x, y int
	thing := Nothing
	if found := b.nearest(r, kind); found != notFound {
		x, y = found.coordinates()
		thing = Thing(kind)
	}
	reading := r.machine.Reading()
	reading[vm.X], reading[vm.Y], reading[vm.D], reading[vm.N] = int16(x), int16(y), int16(abs(x)+abs(y)), int16(thing)
	if b.listening() {
		b.emit(r, Event{Kind: EventRadar, From: r.point, At: r.frame().absolute(x, y), Thing: thing})
	}
	b.spendEnergy(r, CauseRadar)
}

func (b *Battle) spy(r *robot) {
	found := b.nearest(r, int16(Robot))
	if found == notFound {
		return
	}
	at := r.frame().absolute(found.coordinates())
	enemy := &b.robots[b.grid.cells[b.grid.place(at)].robot()]
	*r.machine.Reading() = *enemy.machine.Reading()
	if b.listening() {
		b.emit(r, Event{Kind: EventSpy, Other: enemy.number(), From: r.point, At: at})
	}
}
