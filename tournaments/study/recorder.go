package study

import (
	"cmp"
	"slices"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/vm"
)

// recorder plays a battle, and writes what its events mean for the team into a record.
type recorder struct {
	battle arena.Battle
	record *record

	robots []robot // by number, less 1
	team   []robot // the part of robots that is ours
	alive  [2]int  // by party
	energy energies

	blastLine int // the line that fired the missile of the latest blast
}

// robot is what a recorder remembers of a robot between events.
type robot struct {
	number   int
	party    party
	machine  *vm.Machine
	at       arena.Point
	energy   int
	missiles []missile // in flight, oldest first

	// The rest is kept only for the team's own robots.

	lineAt     []int // by address
	next       int   // the address of its next command, or of the one under way
	line       int   // of its latest command
	latestTurn int   // a tick
	firstHit   hit   // of its latest run of hits
	latestHit  hit
}

func (r *recorder) play(setup arena.Setup, source *source, record *record) error {
	if err := r.battle.Reset(setup); err != nil {
		return err
	}
	r.record = record
	r.placeRobots(source)
	r.battle.Listen(r.listen)
	record.energy = append(record.energy, r.energy)
	for !r.battle.Over() {
		r.battle.Step()
		r.endTick()
	}
	r.endBattle()
	return nil
}

func (r *recorder) placeRobots(source *source) {
	all, members := r.battle.Robots(), len(source.lineAt)
	first := 0
	if r.record.fixture.Second {
		first = all - members
	}
	r.record.size = [...]int{ours: members, theirs: all - members}
	r.alive, r.energy = r.record.size, energies{}
	r.robots = slices.Grow(r.robots[:0], all)[:all]
	r.team = r.robots[first : first+members]
	for i := range r.robots {
		status := r.battle.Robot(i + 1)
		placed := robot{
			number: status.Number, party: theirs, machine: r.battle.Machine(status.Number), at: status.Point,
			missiles: r.robots[i].missiles[:0],
		}
		if member := i - first; member >= 0 && member < members {
			placed.party, placed.lineAt, placed.next = ours, source.lineAt[member], placed.machine.Address()
			placed.line = placed.lineAt[placed.next]
			r.record.reach(placed.line)
		}
		r.setEnergy(&placed, status.Energy)
		r.robots[i] = placed
	}
}

func (r *recorder) setEnergy(of *robot, energy int) {
	r.energy[of.party] += int64(energy - of.energy)
	of.energy = energy
}

func (r *recorder) listen(event arena.Event) {
	if event.Robot == 0 {
		return
	}
	subject := &r.robots[event.Robot-1]
	if subject.party == ours {
		r.followProgram(subject, &event)
	}
	switch event.Kind {
	case arena.EventMove:
		subject.at = event.At
	case arena.EventRecharge:
		r.setEnergy(subject, subject.energy+event.Value)
	case arena.EventRadar, arena.EventSend:
		r.setEnergy(subject, subject.energy-1)
	case arena.EventFire:
		subject.launch(&event)
	case arena.EventImpact:
		r.impact(subject, &event)
	case arena.EventHit:
		r.hurt(subject, &event)
	case arena.EventDeath:
		r.destroy(subject, &event)
	}
}

// followProgram charges to a line what one of the team's robots does. The event of a command
// comes after those that it caused, so they are charged to the address that was next.
func (r *recorder) followProgram(member *robot, event *arena.Event) {
	record, line := r.record, member.lineAt[member.next]
	figures := &record.lines[line]
	switch event.Kind {
	case arena.EventCommand:
		figures.Commands++
		member.next, member.latestTurn = member.machine.Address(), event.Tick
	case arena.EventMove:
		record.turns.moving++
	case arena.EventFire:
		figures.Shots++
		record.firstShot = cmp.Or(record.firstShot, event.Tick)
	case arena.EventRecharge:
		figures.EnergyGained += int64(event.Value)
		record.firstCharge = cmp.Or(record.firstCharge, event.Tick)
	case arena.EventRadar, arena.EventSend:
		figures.EnergySpent++
	case arena.EventFault:
		if figures.Faults == 0 {
			record.firstFaults = append(record.firstFaults, fault{line, event.Fault})
		}
		figures.Faults++
	case arena.EventInterrupt:
		member.next = event.Address
		return
	default: // no command of this robot is under way, or the event adds nothing
		return
	}
	member.line = line
	record.reach(line)
}

func (r *recorder) endTick() {
	record, tick := r.record, r.battle.Tick()
	record.energy = append(record.energy, r.energy)
	for i := range r.team {
		if r.team[i].latestTurn == tick {
			record.addTurn(&r.team[i])
		}
	}
}

// addTurn counts the turn that a robot has taken in the tick that has just ended.
func (r *record) addTurn(member *robot) {
	r.lines[member.line].Ticks++
	r.stood = append(r.stood, member.at)
	if member.latestTurn <= openingLength {
		r.lines[member.line].openingTicks++
		r.turns.opening++
	}
	if member.machine.Missiles() == 0 {
		r.turns.unarmed++
	}
	if member.machine.InHandler() {
		r.turns.inHandler++
	}
}

func (r *recorder) endBattle() {
	record := r.record
	record.ticks = r.battle.Tick()
	switch r.battle.Winner() {
	case 0:
		record.outcome = draw
	case r.battle.Robot(r.team[0].number).Side:
		record.outcome = win
	default:
		record.outcome = loss
	}
	for i := range r.team {
		for _, m := range r.team[i].missiles {
			record.lines[m.line].Met.Nothing++
		}
	}
	for _, line := range record.reached {
		record.total.add(&record.lines[line].Figures)
	}
}
