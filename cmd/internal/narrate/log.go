package narrate

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/vm"
)

// Log returns a listener that prints what robots say, print and send, and their
// faults, hits and deaths.
func Log(out io.Writer, battle *arena.Battle) func(arena.Event) {
	return func(event arena.Event) {
		text := describe(battle, event)
		if text == "" {
			return
		}
		fmt.Fprintf(out, "%5d  %s\n", event.Tick, cli.Printable(robotName(battle, event.Robot)+" "+text))
		if event.Kind == arena.EventDump {
			writeDump(out, battle.Machine(event.Robot), event.Value)
		}
	}
}

func describe(battle *arena.Battle, event arena.Event) string {
	switch event.Kind {
	case arena.EventSay:
		return `says "` + battle.Phrase() + `"`
	case arena.EventPrint:
		return "prints " + strconv.Itoa(event.Value)
	case arena.EventDump:
		return "dumps its variables"
	case arena.EventSend:
		return fmt.Sprintf("sends %d to %s", event.Value, addressee(battle, event.Other))
	case arena.EventReceive:
		return fmt.Sprintf("receives %d from %s", event.Value, robotName(battle, event.Other))
	case arena.EventFault:
		return fmt.Sprintf("has a fault at %s: %v", position(battle.Machine(event.Robot).Program(), event.Address), event.Fault)
	case arena.EventHit:
		what := event.Thing.String()
		if event.Thing != arena.Missile {
			what += " blast"
		}
		return fmt.Sprintf("is hit: %s; energy %d", harm(battle, what, event.Robot, event.Other), battle.Robot(event.Robot).Energy)
	case arena.EventDeath:
		return "dies: " + death(battle, battle.Robot(event.Robot))
	}
	return ""
}

func addressee(battle *arena.Battle, number int) string {
	switch {
	case number == 0:
		return "everyone"
	case number < 0 || number > battle.Robots():
		return fmt.Sprintf("#%d, which is no robot", number)
	}
	return robotName(battle, number)
}

// writeDump prints a robot's variables and then each array, width values to a row.
func writeDump(out io.Writer, machine *vm.Machine, width int) {
	const indent = "         "
	bytecode := machine.Program().Bytecode()
	var variables []string
	for i, name := range bytecode.Variables {
		if name != "" {
			variables = append(variables, fmt.Sprintf("%s=%d", cli.Printable(name), machine.Variable(i)))
		}
	}
	for row := range slices.Chunk(variables, width) {
		fmt.Fprintln(out, indent+strings.Join(row, " "))
	}
	for i, array := range bytecode.Arrays {
		cells, name := machine.Array(i), cli.Printable(array.Name)
		for first := 0; first < len(cells); first += width {
			line := fmt.Appendf(nil, "%s%s%s:", indent, name, subscripts(array, first))
			for _, value := range cells[first:min(first+width, len(cells))] {
				line = strconv.AppendInt(append(line, ' '), int64(value), 10)
			}
			fmt.Fprintf(out, "%s\n", line)
		}
	}
}

// subscripts returns the indexes of an array's cell, such as "[2][0]".
func subscripts(array vm.Array, cell int) string {
	text := ""
	for _, length := range slices.Backward(array.Dimensions) {
		text = "[" + strconv.Itoa(cell%length) + "]" + text
		cell /= length
	}
	return text
}
