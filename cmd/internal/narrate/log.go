package narrate

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/describe"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/vm"
)

// Log returns a listener that prints what robots say, print and send, and their
// faults, hits and deaths.
func Log(out io.Writer, battle *arena.Battle) func(arena.Event) {
	name := robotNames(battle)
	return func(event arena.Event) {
		if !logged(event.Kind) {
			return
		}
		machine := battle.Machine(event.Robot)
		place := func(address int) string { return position(machine.Program(), address) }
		text := name(event.Robot) + " " + describe.Event(battle, event, name, place)[0]
		fmt.Fprintf(out, "%5d  %s\n", event.Tick, cli.Printable(text))
		if event.Kind == arena.EventDump {
			writeDump(out, machine, event.Value)
		}
	}
}

func logged(kind arena.EventKind) bool {
	switch kind {
	case arena.EventSay, arena.EventPrint, arena.EventDump, arena.EventSend, arena.EventReceive,
		arena.EventFault, arena.EventHit, arena.EventDeath:
		return true
	}
	return false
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
