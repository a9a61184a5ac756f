// Package narrate prints a battle for a person at a terminal: its result, its log,
// a robot's trace and where the ticks went.
package narrate

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/describe"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/vm"
)

// Result prints the outcome of a finished battle, and how each robot fared.
func Result(out io.Writer, setup arena.Setup, battle *arena.Battle) {
	result := battle.Result()
	fmt.Fprintf(out, "%s\nSeed: %d\n\n", cli.Printable(headline(setup, result)), result.Seed)

	table := cli.NewTable("rllrrrrrl")
	table.Add("#", "Robot", "Side", "Energy", "Missiles", "Shots", "Hits", "Friendly fire", "Fate")
	for _, r := range result.Robots {
		table.Add(strconv.Itoa(r.Number), r.Name, cmp.Or(teamName(setup, r.Number), "-"),
			strconv.Itoa(r.Energy), strconv.Itoa(r.Missiles), strconv.Itoa(r.Shots), strconv.Itoa(r.Hits),
			strconv.Itoa(r.FriendlyFire), describe.Fate(battle, r.Number, robotNames(battle))[0])
	}
	table.Write(out)

	for _, r := range result.Robots {
		writeFaults(out, battle, r)
	}
}

func headline(setup arena.Setup, result arena.Result) string {
	switch {
	case len(result.Winners) == 1:
		winner := result.Robots[result.Winners[0]-1]
		name := winner.Name
		if team := setup.Robots[winner.Number-1].Team; team != "" {
			name = team
		}
		return fmt.Sprintf("Winner: %s (robot %d), at tick %d", name, winner.Number, result.Ticks)
	case len(result.Winners) > 1:
		numbers := strings.ReplaceAll(strings.Trim(fmt.Sprint(result.Winners), "[]"), " ", ", ")
		return fmt.Sprintf("Winner: %s (robots %s), at tick %d", teamName(setup, result.Winners[0]), numbers, result.Ticks)
	}
	for _, r := range result.Robots {
		if r.Alive {
			return fmt.Sprintf("Draw: time ran out, at tick %d", result.Ticks)
		}
	}
	return fmt.Sprintf("Draw: no robot is left, at tick %d", result.Ticks)
}

// teamName returns what a robot's side is called, or "" if it is on its own.
func teamName(setup arena.Setup, number int) string {
	entrant := setup.Robots[number-1]
	if entrant.Team == "" && setup.Rules.Groups {
		return strings.TrimSpace(entrant.Program.Bytecode().Author)
	}
	return entrant.Team
}

// robotNames returns a function that names a battle's robots, such as "#2 Walker".
func robotNames(battle *arena.Battle) func(number int) string {
	return func(number int) string {
		return fmt.Sprintf("#%d %s", number, battle.Machine(number).Program().Name())
	}
}

func writeFaults(out io.Writer, battle *arena.Battle, r arena.Status) {
	if r.Faults == 0 {
		return
	}
	name := robotNames(battle)
	fmt.Fprintf(out, "\n%s had %s:\n", cli.Printable(name(r.Number)), cli.Count(r.Faults, "fault"))
	program := battle.Machine(r.Number).Program()
	for _, fault := range r.FirstFaults {
		fmt.Fprintf(out, "  %s: %v (first at tick %d)\n      %s\n",
			cli.Printable(position(program, fault.Address)), fault.Fault, fault.Tick, cli.Printable(command(program, fault.Address)))
	}
}

// position returns the file and line of a command.
func position(program *vm.Program, address int) string {
	line := program.SourceLine(address)
	if line.Line == 0 {
		return "address " + strconv.Itoa(address)
	}
	return line.File + ":" + strconv.Itoa(line.Line)
}

// command returns a command's source or, failing that, its bytecode. A line can
// be as long as its file, and is shown once a tick, so it is cut short.
func command(program *vm.Program, address int) string {
	const longest = 100
	if text := strings.TrimSpace(program.SourceLine(address).Text); text != "" {
		return fmt.Sprintf("%.*s", longest, text)
	}
	return program.Disassemble(address)
}
