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
			cli.Count(total.Ticks, "tick"), total.Energy, cli.Count(total.Missiles, "missile"))
		if len(profile.program.Bytecode().Positions) == 0 || profile.program.Bytecode().Files[0].Text == "" {
			profile.writeBytecode(out, total)
			continue
		}
		profile.writeSource(out, total)
		profile.writeSections(out, total)
	}
}

func (p *profile) writeSource(out io.Writer, total Cost) {
	bytecode := p.program.Bytecode()
	ofLine := p.byLine()
	hasCode := make([]bool, len(bytecode.Files))
	for at := range ofLine {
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

func (p *profile) writeBytecode(out io.Writer, total Cost) {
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
	cost Cost
}

func (p *profile) writeSections(out io.Writer, total Cost) {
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
		s.cost.Runs = max(p.costs[first].Runs, min(s.cost.Runs, 1))
		sections = append(sections, s)
	}
	slices.Reverse(sections)
	slices.SortStableFunc(sections, func(a, b section) int { return cmp.Compare(b.cost.Ticks, a.cost.Ticks) })
	return sections
}

func sum(costs []Cost) (total Cost) {
	for _, c := range costs {
		total.add(c)
	}
	return total
}

// cells returns a cost under costHeadings, with zeros left blank.
func (c Cost) cells(total Cost) []string {
	if c.Runs == 0 {
		return []string{"", "", "never", "", ""}
	}
	number := func(n int) string { return strings.TrimLeft(strconv.Itoa(n), "0") }
	share := ""
	if c.Ticks > 0 {
		share = fmt.Sprintf("%.1f%%", 100*float64(c.Ticks)/float64(total.Ticks))
	}
	return []string{number(c.Ticks), share, number(c.Runs), number(c.Energy), number(c.Missiles)}
}
