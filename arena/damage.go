package arena

// Cause is what destroyed a robot.
type Cause string

// The causes of death. A living robot has the empty Cause.
const (
	CauseMissile      Cause = "missile"
	CauseBoxBlast     Cause = "box blast"
	CauseReactorBlast Cause = "reactor blast"
	CauseRadar        Cause = "radar" // it spent its last energy on RADAR
	CauseRadio        Cause = "radio" // it spent its last energy on SEND
)

var causeOf = [...]Cause{Missile: CauseMissile, Box: CauseBoxBlast, Reactor: CauseReactorBlast}

func (b *Battle) hitByMissile(r *robot, m cell) {
	comesFrom := m.direction().turned(2)
	b.hurt(r, &b.robots[m.owner()], Missile, 1, r.facing().sideOf(comesFrom))
}

// hurt takes energy from a robot by a missile or blast that the attacker set off.
func (b *Battle) hurt(r, attacker *robot, by Thing, damage int, side int16) {
	if attacker.allies.has(r.index) {
		attacker.record.friendlyFire++
	} else {
		attacker.record.hits++
	}
	r.noRechargeAt = b.nextTurnOf(r)
	r.machine.SetEnergy(max(r.machine.Energy()-damage, 0))
	if b.listening() {
		b.emit(r, Event{Kind: EventHit, Other: attacker.number(), At: r.point, Thing: by, Value: damage})
	}
	if r.machine.Energy() == 0 {
		b.destroy(r, causeOf[by], attacker.number())
		return
	}
	r.machine.Hit(int16(by), side)
	if b.inLanes() {
		r.deed = r.lane.Deed()
	}
}

// nextTurnOf returns the tick in which a robot's next turn begins.
func (b *Battle) nextTurnOf(r *robot) int {
	if r.index < b.turnsBegun {
		return b.tick + 1
	}
	return b.tick
}

// spendEnergy takes the price of RADAR or SEND.
func (b *Battle) spendEnergy(r *robot, cause Cause) {
	r.machine.SetEnergy(r.machine.Energy() - 1)
	if r.machine.Energy() == 0 {
		b.destroy(r, cause, r.number())
	}
}

func (b *Battle) destroy(r *robot, cause Cause, attacker int) {
	b.alive &^= only(r.index)
	if b.inLanes() {
		b.linkLiving()
	}
	b.grid.cells[r.at] = cell(Nothing)
	r.record.diedAt, r.record.cause, r.record.killedBy = b.tick, cause, attacker
	b.endIfDecided()
	r.record.turns = b.nextTurnOf(r) - 1
	if b.listening() {
		b.emit(r, Event{Kind: EventDeath, Other: attacker, At: r.point})
	}
}
