package admit

import (
	"fmt"
	"strings"

	"github.com/rw1g/rw1/vm"
)

// The limits of one robot, whatever the quotas. A replay must hold the ten robots of
// a battle in a file of 32 MiB, and in 576 MiB of memory once loaded.
const (
	maxRobotCompiled = 3 << 20
	maxRobotMemory   = 56 << 20
)

// memoryPerCommand is what a command takes as bytecode, linked and planned. The plans of
// inlined calls and jump tables are left out: they take at most 2 MiB more for a robot.
const memoryPerCommand = 120

// robotSize is what one robot costs a contest.
type robotSize struct {
	commands, cells int
	compiled        int // bytes of its .rw0, which a database and a replay hold
	memory          int // bytes once loaded
}

// sizeOf estimates memory from counts, so that it is the same on every machine.
// Commands alone would not do: a short include, used many times, can fill the tables
// of phrases or initialisers with megabytes. No weight is below that of a replay.
func sizeOf(program *vm.Program) robotSize {
	const perTable, perTextByte, perEntry, perValue = 200, 40, 16, 2
	code := program.Bytecode()
	size := robotSize{commands: len(code.Code) - 1, cells: len(code.Variables), compiled: len(program.Encode())}
	size.memory = size.compiled + memoryPerCommand*len(code.Code) +
		perTable*(len(code.Texts)+len(code.Lists)+len(code.Templates)+len(code.Arrays)) +
		perEntry*(len(code.Variables)+2*len(code.Labels))
	for _, array := range code.Arrays {
		size.cells += array.Size()
	}
	size.memory += perValue * size.cells
	for _, text := range code.Texts {
		size.memory += perTextByte * len(text)
	}
	for _, list := range code.Lists {
		size.memory += perValue * len(list)
	}
	for _, template := range code.Templates {
		size.memory += perEntry * (len(template.Texts) + len(template.Values))
	}
	for _, cases := range code.Switches {
		size.memory += perEntry * (2 + len(cases))
	}
	for _, file := range code.Files {
		size.memory += perEntry * strings.Count(file.Text, "\n")
	}
	return size
}

func (s robotSize) checkReplayable() error {
	const advice = "a replay could not hold its battles; make its phrases, initialisers or source shorter"
	switch {
	case s.compiled > maxRobotCompiled:
		return fmt.Errorf("the robot compiles to %s, over the fixed quota of %s: %s", inMiB(s.compiled), inMiB(maxRobotCompiled), advice)
	case s.memory > maxRobotMemory:
		return fmt.Errorf("the robot needs %s of memory, over the fixed quota of %s: %s", inMiB(s.memory), inMiB(maxRobotMemory), advice)
	}
	return nil
}

func inMiB(bytes int) string { return fmt.Sprintf("%.3g MiB", float64(bytes)/(1<<20)) }
