package arena

import "github.com/rw1g/rw1/vm"

const mailboxSize = 100

// Message is a radio message in a mailbox.
type Message struct {
	Code   int
	Sender int
	Tick   int   // of sending
	From   Point // where the sender stood
}

// packedMessage is a Message in few bytes, since mailboxes are most of a robot's size.
type packedMessage struct {
	code, tick          int16
	sender, column, row uint8
}

func (m packedMessage) unpack() Message {
	return Message{Code: int(m.code), Sender: int(m.sender), Tick: int(m.tick), From: Point{int(m.column), int(m.row)}}
}

// mailbox is a ring buffer of messages.
type mailbox struct {
	oldest, count uint
	messages      [mailboxSize]packedMessage
}

func (m *mailbox) empty()                   { m.oldest, m.count = 0, 0 }
func (m *mailbox) at(i uint) *packedMessage { return &m.messages[(m.oldest+i)%mailboxSize] }

func (m *mailbox) put(packed packedMessage) {
	if m.count < mailboxSize {
		*m.at(m.count) = packed
		m.count++
	}
}

func (m *mailbox) take() packedMessage {
	packed := *m.at(0)
	m.oldest = (m.oldest + 1) % mailboxSize
	m.count--
	return packed
}

func (b *Battle) send(r *robot, code int16, to int) {
	if !b.rules.Groups {
		return
	}
	var receivers robotSet
	if to == 0 {
		receivers = b.alive
	} else if to >= 1 && to <= len(b.robots) {
		receivers = b.alive & only(to-1)
	}
	packed := packedMessage{code, int16(b.tick), uint8(r.number()), uint8(r.point.Column), uint8(r.point.Row)}
	for ; receivers != 0; receivers = receivers.rest() {
		b.robots[receivers.first()].mailbox.put(packed)
	}
	if b.listening() {
		b.emit(r, Event{Kind: EventSend, Other: to, From: r.point, Value: int(code)})
	}
	b.spendEnergy(r, CauseRadio)
}

func (b *Battle) receive(r *robot) {
	reading := r.machine.Reading()
	if r.mailbox.count == 0 {
		reading[vm.N] = 0
		return
	}
	message := r.mailbox.take().unpack()
	x, y := r.frame().relative(message.From)
	reading[vm.N], reading[vm.K] = int16(message.Sender), int16(message.Tick)
	reading[vm.X], reading[vm.Y] = int16(x), int16(y)
	r.machine.Receive(int16(message.Code))
	if b.listening() {
		b.emit(r, Event{Kind: EventReceive, Other: message.Sender, From: message.From, At: r.point, Value: message.Code})
	}
}
