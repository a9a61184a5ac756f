package lang_test

import (
	"fmt"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/vm"
)

func compile(t require.TestingT, source string) *vm.Program {
	program, _, err := lang.Compile("robot.rw1", []byte(source), lang.Options{})
	require.NoError(t, err, source)
	return program
}

// outcome is what a program did between its start and its END.
type outcome struct {
	ticks   int
	printed []int16
	said    []string
	sent    []string
	faults  []string // each as "line: cause"

	// idleTicks are those that ten free commands used up. The other ticks ended
	// with a full command or a fault.
	idleTicks int

	mainLine   []event
	interrupts [][]event // what the handler did each time
	times      []int     // the priced ticks at the end of each event
	inCalls    int       // the interrupts that struck inside a call
}

// pricedTicks leaves out the idle ones, because the manual does not say how many
// free commands a construct has.
func (o outcome) pricedTicks() int { return o.ticks - o.idleTicks }

func (o *outcome) record(e event, inHandler bool) {
	events := &o.mainLine
	if inHandler {
		events = &o.interrupts[len(o.interrupts)-1]
	}
	*events = append(*events, e)
	o.times = append(o.times, o.pricedTicks()+1)
}

// run plays a program on a machine with nothing to find and no mail, and hits the
// robot before each tick for which hit, unless nil, says so.
func run(t require.TestingT, program *vm.Program, hit func(tick int) bool) (o outcome) {
	var m vm.Machine
	m.Reset(program, 1, 0)
	for ; o.ticks < 1_000_000; o.ticks++ {
		if hit != nil && hit(o.ticks) {
			m.Hit(5, 0)
		}
		interrupted := m.BeginTurn(o.ticks + 1)
		if interrupted {
			o.interrupts = append(o.interrupts, nil)
			o.inCalls += int(bit(len(m.Stack()) > 1))
		}
		idle := true
		for range vm.TurnLength {
			address := m.Address()
			action := m.Next()
			switch {
			case action.Fault.Occurred():
				o.faults = append(o.faults, fmt.Sprintf("%d: %v", program.SourceLine(address).Line, action.Fault))
				o.record(event{kind: "fault"}, m.InHandler())
			case action.Op == vm.OpEnd:
				return o
			case action.Op == vm.OpRadar:
				clear(m.Reading()[:vm.K])
			case action.Op == vm.OpReceive:
				m.Reading()[vm.N] = 0
			case action.Op == vm.OpPrint:
				o.printed = append(o.printed, action.A)
				o.record(event{kind: "print", a: action.A}, m.InHandler())
			case action.Op == vm.OpSend:
				o.sent = append(o.sent, fmt.Sprint(action.A, action.B))
				o.record(event{kind: "send", a: action.A, b: action.B}, m.InHandler())
			case action.Op == vm.OpSay || action.Op == vm.OpSayValues:
				var phrase vm.Phrase
				m.Say(&phrase)
				o.said = append(o.said, phrase.String())
				o.record(event{kind: "say", phrase: phrase.String()}, m.InHandler())
			}
			if action.EndsTurn() {
				idle = false
				break
			}
		}
		o.idleTicks += int(bit(idle))
	}
	require.Fail(t, "the program never reached its END")
	return o
}
