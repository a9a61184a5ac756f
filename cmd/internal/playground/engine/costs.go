package engine

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/narrate"
	"github.com/rw1g/rw1/vm"
)

// Source is a file that the team's robots were compiled from.
type Source struct {
	Name  string     `json:"name"`
	Text  string     `json:"text,omitempty"`  // only of one that is not among the team's files, such as a built-in include
	Lines []LineCost `json:"lines,omitempty"` // those that have commands, in order
}

// LineCost is what a line costs. All but Commands are sums over the team's robots in one
// battle, as in the profile that rw1duel prints.
type LineCost struct {
	Line     int `json:"line"`
	Commands int `json:"commands"` // those that take a tick
	Runs     int `json:"runs"`
	Ticks    int `json:"ticks"`
	Energy   int `json:"energy"`
	Missiles int `json:"missiles"`
}

// costs adds up the lines of a team's programs, which can share files.
type costs struct {
	team     []File
	profiler *narrate.Profiler

	added  map[*vm.Program][]string
	others map[string]string           // the texts of the sources that are not the team's, by name
	lines  map[string]map[int]LineCost // by source and line
}

func newCosts(team []File, profiler *narrate.Profiler) *costs {
	return &costs{team, profiler, map[*vm.Program][]string{}, map[string]string{}, map[string]map[int]LineCost{}}
}

// add counts a program once, and returns the names of its sources.
func (c *costs) add(robotFile string, program *vm.Program) []string {
	if names, known := c.added[program]; known {
		return names
	}
	code, names := program.Bytecode(), []string{}
	for _, file := range code.Files {
		names = append(names, c.nameOf(path.Dir(robotFile), file))
	}
	commands := map[vm.Position]int{}
	for address, at := range code.Positions {
		if !code.Code[address].Op.Free() {
			commands[at]++
		}
	}
	for at, cost := range c.profiler.Lines(program) {
		lines := c.lines[names[at.File]]
		sum := lines[at.Line]
		lines[at.Line] = LineCost{
			Line: at.Line, Commands: max(sum.Commands, commands[at]),
			Runs: sum.Runs + cost.Runs, Ticks: sum.Ticks + cost.Ticks, Energy: sum.Energy + cost.Energy, Missiles: sum.Missiles + cost.Missiles,
		}
	}
	c.added[program] = names
	return names
}

func (c *costs) nameOf(folder string, file vm.File) string {
	name := path.Join(folder, file.Name)
	if i := slices.IndexFunc(c.team, func(own File) bool { return strings.EqualFold(own.Name, name) }); i >= 0 {
		name = c.team[i].Name
	} else {
		c.others[name] = file.Text
	}
	if c.lines[name] == nil {
		c.lines[name] = map[int]LineCost{}
	}
	return name
}

func (c *costs) sources() (sources []Source) {
	for _, name := range slices.Sorted(maps.Keys(c.lines)) {
		lines := slices.SortedFunc(maps.Values(c.lines[name]), func(a, b LineCost) int { return a.Line - b.Line })
		sources = append(sources, Source{Name: name, Text: c.others[name], Lines: lines})
	}
	return sources
}
