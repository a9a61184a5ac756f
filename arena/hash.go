package arena

import (
	"encoding/binary"
	"hash/fnv"
)

// Hash is a digest of the state of the battle between ticks: all that the rules say it
// has, and nothing of how it is kept in memory. One battle has the same hashes
// on every machine and in every release.
func (b *Battle) Hash() uint64 {
	hash := fnv.New64a()
	state := b.appendField(make([]byte, 0, 4096))
	for i := range b.robots {
		hash.Write(state)
		state = b.appendRobot(state[:0], &b.robots[i])
	}
	hash.Write(append(state, b.Phrase()...))
	return hash.Sum64()
}

func (b *Battle) appendField(state []byte) []byte {
	state = appendNumbers(state, b.tick, b.grid.width, b.grid.height)
	for row := range b.grid.height {
		for _, c := range b.grid.cells[b.grid.place(Point{0, row}):][:b.grid.width] {
			state = append(state, byte(c.thing()))
			if c.thing() == Stone {
				state = appendNumbers(state, c.hitsLeft())
			}
		}
	}
	for p, m := range b.Missiles() {
		state = appendNumbers(state, p.Column, p.Row, int(m.Direction))
	}
	state = appendNumbers(state, len(b.returning))
	for _, s := range b.returning {
		p := b.grid.point(s.at)
		state = appendNumbers(state, p.Column, p.Row, int(s.thing), s.due)
	}
	return state
}

// appendRobot leaves out the machine and mailbox of a destroyed robot, which
// nothing can see any more.
func (b *Battle) appendRobot(state []byte, r *robot) []byte {
	state = appendNumbers(state, r.point.Column, r.point.Row, r.record.diedAt, r.record.faults)
	if !b.alive.has(r.index) {
		return appendNumbers(state, int(r.facing()), r.machine.Missiles())
	}
	noRecharge := 0
	if r.noRechargeAt > b.tick {
		noRecharge = 1
	}
	state = appendNumbers(state, noRecharge, int(r.mailbox.count))
	for i := range r.mailbox.count {
		m := r.mailbox.at(i).unpack()
		state = appendNumbers(state, m.Code, m.Sender, m.Tick, m.From.Column, m.From.Row)
	}
	return r.machine.AppendState(state)
}

func appendNumbers(state []byte, numbers ...int) []byte {
	for _, n := range numbers {
		state = binary.AppendVarint(state, int64(n))
	}
	return state
}
