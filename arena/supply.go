package arena

import "slices"

// supply is a box or reactor on its way back.
type supply struct {
	at    place
	thing Thing
	due   int
}

// takeSupply removes the box or reactor at a place.
func (b *Battle) takeSupply(at place) {
	if b.rules.Deathmatch {
		b.returning = append(b.returning, supply{at, b.grid.cells[at].thing(), b.tick + b.rules.Respawn})
	}
	b.grid.remove(at)
}

func (b *Battle) returnSupplies() {
	due, blocked := 0, 0
	for ; due < len(b.returning) && b.returning[due].due <= b.tick; due++ {
		s := b.returning[due]
		if b.grid.cells[s.at] != cell(Nothing) {
			b.returning[blocked] = s
			blocked++
			continue
		}
		b.grid.restore(s.at, s.thing)
		if b.listening() {
			b.listener(Event{Kind: EventRespawn, Tick: b.tick, At: b.grid.point(s.at), Thing: s.thing})
		}
	}
	if blocked < due {
		b.returning = slices.Delete(b.returning, blocked, due)
	}
}

func (b *Battle) loadBox(r *robot) {
	had := r.machine.Missiles()
	gain := max(min(b.rules.Box, b.rules.MaxMissiles-had), 0)
	r.machine.SetMissiles(had + gain)
	if b.listening() {
		b.emit(r, Event{Kind: EventPickUp, At: r.point, Thing: Box, Value: gain})
	}
}

func (b *Battle) recharge(r *robot) {
	if r.noRechargeAt == b.tick || r.machine.Energy() >= b.rules.MaxEnergy {
		return
	}
	r.machine.SetEnergy(r.machine.Energy() + 1)
	if b.listening() {
		b.emit(r, Event{Kind: EventRecharge, From: r.point.Toward(r.facing(), 1), At: r.point, Thing: Reactor, Value: 1})
	}
}
