package narrate

import (
	"fmt"
	"io"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/vm"
)

// Trace returns a listener that prints each command of one robot, with the
// registers as the command left them.
func Trace(out io.Writer, battle *arena.Battle, number int) func(arena.Event) {
	machine := battle.Machine(number)
	program := machine.Program()
	fault := ""
	return func(event arena.Event) {
		if event.Robot != number {
			return
		}
		var what string
		switch event.Kind {
		case arena.EventFault:
			fault = "  fault: " + event.Fault.String()
			return
		case arena.EventInterrupt:
			what = "(hit: the handler begins)"
		case arena.EventCommand:
			what = command(program, event.Address)
		default:
			return
		}
		fmt.Fprintf(out, "%5d  #%d  %-48s  %s: %s%s\n", event.Tick, number,
			registers(machine), cli.Printable(position(program, event.Address)), cli.Printable(what), fault)
		fault = ""
	}
}

func registers(machine *vm.Machine) string {
	var text []string
	for _, r := range [...]vm.Register{vm.X, vm.Y, vm.D, vm.N, vm.K, vm.R, vm.E, vm.M, vm.S} {
		text = append(text, fmt.Sprintf("%v=%d", r, machine.Register(r)))
	}
	return strings.Join(text, " ")
}
