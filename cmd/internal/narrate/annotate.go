package narrate

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/vm"
)

var costHeadings = []string{"Ticks", "Share", "Runs", "Energy", "Missiles"}

// Write prints each program's source with the cost of every line, and then the
// cost of every procedure and label.
func (p *Profiler) Write(out io.Writer) {
	for _, profile := range p.profiles {
		total := sum(profile.costs)
		fmt.Fprintf(out, "\nProfile of %s (#%s): %s, %d energy, %s\n", cli.Printable(profile.program.Name()),
			strings.ReplaceAll(strings.Trim(fmt.Sprint(profile.robots), "[]"), " ", ", #"),
			cli.Count(total.ticks, "tick"), total.energy, cli.Count(total.missiles, "missile"))
		if len(profile.program.Bytecode().Positions) == 0 || profile.program.Bytecode().Files[0].Text == "" {
			profile.writeBytecode(out, total)
			continue
		}
		profile.writeSource(out, total)
		profile.writeSections(out, total)
	}
}

func (p *profile) writeSource(out io.Writer, total cost) {
	bytecode := p.program.Bytecode()
	ofLine := map[vm.Position]cost{}
	hasCode := make([]bool, len(bytecode.Files))
	for address, at := range bytecode.Positions {
		// A line of several commands ran as often as its busiest one.
		line := ofLine[at]
		runs := max(line.runs, p.costs[address].runs)
		line.add(p.costs[address])
		line.runs = runs
		ofLine[at] = line
		hasCode[at.File] = true
	}
	for i, file := range bytecode.Files {
		if !hasCode[i] {
			continue
		}
		table := cli.NewTable("rrrrrrl")
		table.Add(append(costHeadings, "Line", file.Name)...)
		for number, text := range strings.Split(strings.TrimRight(file.Text, "\n"), "\n") {
			cells := make([]string, len(costHeadings))
			if line, isCode := ofLine[vm.Position{File: i, Line: number + 1}]; isCode {
				cells = line.cells(total)
			}
			table.Add(append(cells, strconv.Itoa(number+1), strings.ReplaceAll(text, "\t", "    "))...)
		}
		fmt.Fprintln(out)
		table.Write(out)
	}
}

func (p *profile) writeBytecode(out io.Writer, total cost) {
	table := cli.NewTable("rrrrrll")
	table.Add(append(costHeadings, "Line", "Bytecode (the source was stripped)")...)
	for address, c := range p.costs {
		table.Add(append(c.cells(total), position(p.program, address), p.program.Disassemble(address))...)
	}
	fmt.Fprintln(out)
	table.Write(out)
}

// section is a procedure, or the code from a label to the next one.
type section struct {
	name string
	cost cost
}

func (p *profile) writeSections(out io.Writer, total cost) {
	table := cli.NewTable("rrrrrl")
	table.Add(append(costHeadings, "Under")...)
	for _, s := range p.sections() {
		table.Add(append(s.cost.cells(total), s.name)...)
	}
	fmt.Fprintln(out)
	table.Write(out)
}

// sections returns the costliest first. A label inside a procedure counts in both.
func (p *profile) sections() []section {
	labels := slices.Clone(p.program.Bytecode().Labels)
	slices.SortStableFunc(labels, func(a, b vm.Label) int { return cmp.Compare(a.Address, b.Address) })
	var sections []section
	labelEnd, procedureEnd := len(p.costs), len(p.costs)
	for _, label := range slices.Backward(labels) {
		first := int(label.Address)
		s := section{name: label.Name + ":", cost: sum(p.costs[first:labelEnd])}
		if label.Procedure {
			s = section{name: label.Name + "()", cost: sum(p.costs[first:procedureEnd])}
			procedureEnd = first
		}
		labelEnd = first
		// A section ran as often as its first command, or once if only entered further on.
		s.cost.runs = max(p.costs[first].runs, min(s.cost.runs, 1))
		sections = append(sections, s)
	}
	slices.Reverse(sections)
	slices.SortStableFunc(sections, func(a, b section) int { return cmp.Compare(b.cost.ticks, a.cost.ticks) })
	return sections
}

func sum(costs []cost) (total cost) {
	for _, c := range costs {
		total.add(c)
	}
	return total
}

// cells returns a cost under costHeadings, with zeros left blank.
func (c cost) cells(total cost) []string {
	if c.runs == 0 {
		return []string{"", "", "never", "", ""}
	}
	number := func(n int) string { return strings.TrimLeft(strconv.Itoa(n), "0") }
	share := ""
	if c.ticks > 0 {
		share = fmt.Sprintf("%.1f%%", 100*float64(c.ticks)/float64(total.ticks))
	}
	return []string{number(c.ticks), share, number(c.runs), number(c.energy), number(c.missiles)}
}
