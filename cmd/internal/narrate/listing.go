package narrate

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/vm"
)

// Listing prints each instruction of a program. Beside the first of a run that came
// from one source line stand that line and its cost.
func Listing(out io.Writer, program *vm.Program) {
	bytecode := program.Bytecode()
	labels := map[int][]string{}
	for _, label := range bytecode.Labels {
		labels[int(label.Address)] = append(labels[int(label.Address)], labelText(label))
	}
	table := cli.NewTable("rllrrl")
	table.Add("Address", "Bytecode", "Cost", "Ticks", "Line", "Source")
	costs := program.LineCosts()
	for address, instruction := range bytecode.Code {
		for _, label := range labels[address] {
			table.Add("", label)
		}
		row := []string{strconv.Itoa(address), "  " + program.Disassemble(address), "tick"}
		if instruction.Op.Free() {
			row[2] = "free"
		}
		if len(costs) > 0 && costs[0].Address == address {
			line := program.SourceLine(address)
			place := strconv.Itoa(line.Line)
			if bytecode.Positions[address].File > 0 {
				place = line.File + ":" + place
			}
			row = append(row, costText(costs[0]), place, strings.TrimSpace(line.Text))
			costs = costs[1:]
		}
		table.Add(row...)
		if instruction.Op == vm.OpSwitch {
			for _, c := range bytecode.Switches[instruction.Data] {
				table.Add("", "    "+caseText(c))
			}
		}
	}
	table.Write(out)
	fmt.Fprintln(out, "\nTicks is the cost of one pass through the line, without what it calls; + marks a loop within the line.")
	if len(bytecode.Switches) > 0 {
		fmt.Fprintf(out, "A switch is free for a value in 0..%d, and takes a tick for any other.\n", vm.MaxFreeCase)
	}
}

func caseText(c vm.Case) string {
	if c.Low == c.High {
		return fmt.Sprintf("case %d -> %d", c.Low, c.Target)
	}
	return fmt.Sprintf("case %d..%d -> %d", c.Low, c.High, c.Target)
}

func labelText(label vm.Label) string {
	if label.Procedure {
		return label.Name + "()"
	}
	return label.Name + ":"
}

// costText returns a line's ticks, such as "2", "1-3", or "4+" for a loop.
func costText(cost vm.LineCost) string {
	switch {
	case cost.Loops:
		return fmt.Sprintf("%d+", cost.Least)
	case cost.Least < cost.Most:
		return fmt.Sprintf("%d-%d", cost.Least, cost.Most)
	}
	return strconv.Itoa(cost.Most)
}
