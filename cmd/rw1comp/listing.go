package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/vm"
)

func writeListings(out io.Writer, robots []robot) {
	for i, r := range robots {
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintf(out, "%s: %s\n\n", cli.Printable(r.file.String()), cli.Printable(r.program.Name()))
		writeListing(out, r.program)
	}
}

// writeListing prints each instruction. Beside the first of a run that came from
// one source line stand that line and its cost.
func writeListing(out io.Writer, program *vm.Program) {
	bytecode := program.Bytecode()
	labels := map[int][]string{}
	for _, label := range bytecode.Labels {
		labels[int(label.Address)] = append(labels[int(label.Address)], labelText(label))
	}
	table := cli.NewTable("rllrrl")
	table.Add("Address", "Bytecode", "Cost", "Ticks", "Line", "Source")
	runEnd := 0
	for address, instruction := range bytecode.Code {
		for _, label := range labels[address] {
			table.Add("", label)
		}
		row := []string{strconv.Itoa(address), "  " + program.Disassemble(address), "tick"}
		if instruction.Op.Free() {
			row[2] = "free"
		}
		if address == runEnd && len(bytecode.Positions) > 0 {
			for runEnd < len(bytecode.Code) && bytecode.Positions[runEnd] == bytecode.Positions[address] {
				runEnd++
			}
			line := program.SourceLine(address)
			place := strconv.Itoa(line.Line)
			if bytecode.Positions[address].File > 0 {
				place = line.File + ":" + place
			}
			row = append(row, lineCost(bytecode.Code, address, runEnd), place, strings.TrimSpace(line.Text))
		}
		table.Add(row...)
	}
	table.Write(out)
	fmt.Fprintln(out, "\nTicks is the cost of one pass through the line, without what it calls; + marks a loop within the line.")
}

func labelText(label vm.Label) string {
	if label.Procedure {
		return label.Name + "()"
	}
	return label.Name + ":"
}

// ticks is the least and the most that the ways through some code cost.
type ticks struct{ least, most int }

// lineCost returns the ticks that the code from first up to end takes, such as
// "2" or "1-3". If it loops, that is the ticks of all its commands, as in "4+".
func lineCost(code []vm.Instruction, first, end int) string {
	onward := make([]ticks, end-first+1) // from each address; leaving costs nothing
	full, loops := 0, false
	for address := end - 1; address >= first; address-- {
		in := code[address]
		cost := onward[address+1-first]
		switch target := int(in.Target); {
		case in.Op == vm.OpReturn || in.Op == vm.OpEnd || in.Op == vm.OpGotoValue:
			cost = ticks{}
		case in.Op.Jumps() && in.Op != vm.OpCall && in.Op != vm.OpCheckIndex:
			var jump ticks
			if address < target && target < end {
				jump = onward[target-first]
			}
			if in.Op == vm.OpGoto {
				cost = jump
			}
			cost = ticks{min(cost.least, jump.least), max(cost.most, jump.most)}
			loops = loops || first <= target && target <= address
		}
		if !in.Op.Free() {
			cost, full = ticks{cost.least + 1, cost.most + 1}, full+1
		}
		onward[address-first] = cost
	}
	switch cost := onward[0]; {
	case loops:
		return fmt.Sprintf("%d+", full)
	case cost.least < cost.most:
		return fmt.Sprintf("%d-%d", cost.least, cost.most)
	}
	return strconv.Itoa(onward[0].most)
}
