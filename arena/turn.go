package arena

import "github.com/rw1g/rw1/vm"

func (b *Battle) takeTurn(r *robot) {
	if r.machine.BeginTurn(b.tick) && b.listening() {
		b.emit(r, Event{Kind: EventInterrupt, Address: r.machine.Address()})
	}
	for range vm.TurnLength {
		address := r.machine.Address()
		action := r.machine.Next()
		if action.Fault.Occurred() {
			b.fault(r, address, action.Fault)
		} else {
			b.perform(r, action.Op, action.A, action.B)
		}
		if b.listening() {
			b.emit(r, Event{Kind: EventCommand, Address: address})
		}
		if action.EndsTurn() {
			return
		}
	}
}

// perform carries out the part of a command that touches the world.
func (b *Battle) perform(r *robot, op vm.Op, first, second int16) {
	switch op {
	case vm.OpStep:
		b.step(r, b.beside(r, vm.Front))
	case vm.OpAct:
		b.act(r, vm.Side(first))
	case vm.OpRadar:
		b.radar(r, first)
	case vm.OpSpy:
		b.spy(r)
	case vm.OpSay, vm.OpSayValues:
		b.say(r)
	case vm.OpTest:
		r.machine.Test(&b.phrase)
	case vm.OpSend:
		b.send(r, first, int(second))
	case vm.OpReceive:
		b.receive(r)
	case vm.OpPrint:
		b.print(r, first)
	case vm.OpDump:
		b.dump(r, first)
	}
}

func (b *Battle) act(r *robot, side vm.Side) {
	switch r.mounts[side&3] {
	case vm.Eye:
		b.look(r, side, b.beside(r, side))
	case vm.Gun:
		b.fire(r, b.beside(r, side))
	}
}

// neighbour is the place on one side of a robot, and what it holds.
type neighbour struct {
	direction Facing
	at        place
	cell      cell
}

func (b *Battle) beside(r *robot, side vm.Side) neighbour {
	direction := r.facing().turned(int(side))
	at := b.grid.next(r.at, direction)
	return neighbour{direction, at, b.grid.cells[at]}
}

func (b *Battle) step(r *robot, ahead neighbour) {
	switch ahead.cell.thing() {
	case Nothing:
		b.advance(r, ahead)
	case Box:
		b.takeSupply(ahead.at)
		b.advance(r, ahead)
		b.loadBox(r)
	case Missile:
		b.dropMissile(ahead.at)
		b.advance(r, ahead)
		b.hitByMissile(r, ahead.cell)
	case Reactor:
		b.recharge(r)
	}
}

// advance moves a robot to the empty cell ahead of it.
func (b *Battle) advance(r *robot, ahead neighbour) {
	from := r.point
	b.grid.cells[r.at], b.grid.cells[ahead.at] = cell(Nothing), robotCell(r.index)
	r.at, r.point = ahead.at, from.Toward(ahead.direction, 1)
	if b.robotIndex.inUse() {
		b.robotIndex.step(r.index, from, r.point)
	}
	if b.listening() {
		b.emit(r, Event{Kind: EventMove, From: from, At: r.point})
	}
}

func (b *Battle) say(r *robot) {
	r.machine.Say(&b.phrase)
	if b.listening() {
		b.emit(r, Event{Kind: EventSay})
	}
}

func (b *Battle) print(r *robot, value int16) {
	if len(r.record.printed) < maxPrinted {
		r.record.printed = append(r.record.printed, value)
	}
	if b.listening() {
		b.emit(r, Event{Kind: EventPrint, Value: int(value)})
	}
}

func (b *Battle) dump(r *robot, width int16) {
	if b.listening() {
		b.emit(r, Event{Kind: EventDump, Value: max(int(width), 1)})
	}
}

func (b *Battle) fault(r *robot, address int, fault vm.Fault) {
	r.record.addFault(Fault{Tick: b.tick, Address: address, Fault: fault})
	if b.listening() {
		b.emit(r, Event{Kind: EventFault, Address: address, Fault: fault})
	}
}

// addFault keeps one fault from each of the first few commands that have any,
// since a fault in a loop would otherwise hide the rest.
func (r *record) addFault(fault Fault) {
	r.faults++
	if len(r.firstFaults) == maxFirstFaults {
		return
	}
	for _, earlier := range r.firstFaults {
		if earlier.Address == fault.Address {
			return
		}
	}
	r.firstFaults = append(r.firstFaults, fault)
}
