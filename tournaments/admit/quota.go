package admit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rw1g/rw1/tournaments"
)

// Quotas bound one team. A quota of zero is the default one for an [Entrant], and
// none for an organiser's entry, which the organiser has chosen.
type Quotas struct {
	// Bytes and Files bound all that an entrant sent but its litter. A zip counts,
	// and so does each file in it. Of another entry they bound the list, the robots
	// and their includes.
	Bytes, Files int

	// Commands and Cells bound the sum over a team's different robots.
	Commands, Cells int

	// Setting, unless nil, returns what the organiser changes a quota with, given
	// "bytes", "files", "commands" or "cells". A refusal then names it.
	Setting func(quota string) string

	compiled int // bounds the sum of the different robots' compiled sizes
}

// The default quotas of an entrant. Five different robots of the bundled champion's
// size have about 10,000 commands and 25 cells, and compile to 150 KB.
const (
	DefaultBytes    = 64 << 20
	DefaultFiles    = 500
	DefaultCommands = 20_000
	DefaultCells    = 100_000

	entrantCompiled = 2 << 20
)

// workPerCommand is how many characters the compiler may handle for an entrant, for
// each command of its quota. The default allows for 45 champions, or 19 robots
// that fill tables of labels with macros, as the champion of release 9b8b232 does.
const workPerCommand = 150

func (q Quotas) forEntrant() Quotas {
	q.Bytes, q.Files = cmp.Or(q.Bytes, DefaultBytes), cmp.Or(q.Files, DefaultFiles)
	q.Commands, q.Cells = cmp.Or(q.Commands, DefaultCommands), cmp.Or(q.Cells, DefaultCells)
	q.compiled = entrantCompiled
	return q
}

// Usage is how much of each quota a team takes.
type Usage struct {
	Bytes, Files, Commands, Cells int

	robots, compiled, memory int
}

func (u *Usage) add(robot robotSize) {
	u.robots++
	u.Commands += robot.commands
	u.Cells += robot.cells
	u.compiled += robot.compiled
	u.memory += robot.memory
}

// CheckCode returns an error if the different programs of a team pass a quota on their code.
func (q Quotas) CheckCode(team tournaments.Team) error {
	var used Usage
	for i, program := range team.Robots {
		if slices.Contains(team.Robots[:i], program) {
			continue
		}
		size := sizeOf(program)
		if err := size.checkReplayable(); err != nil {
			return err
		}
		used.add(size)
	}
	return q.checkCompiled(used)
}

// checkCompiled returns an error if the robots compiled so far have passed a quota.
func (q Quotas) checkCompiled(used Usage) error {
	if err := cmp.Or(q.check("commands", used.Commands, q.Commands), q.check("cells", used.Cells, q.Cells)); err != nil {
		return err
	}
	if q.compiled > 0 && used.compiled > q.compiled {
		return fmt.Errorf("the team compiles to %s, over the fixed quota of %s for an entrant", inMiB(used.compiled), inMiB(q.compiled))
	}
	return nil
}

// allowance bounds the time that some robots take to compile.
type allowance struct {
	left    int // characters
	refusal error
}

// allowance returns what an entrant may cost the compiler. A low quota of commands
// does not lower it, since comments cost work too.
func (q Quotas) allowance() *allowance {
	most := workPerCommand * max(q.Commands, DefaultCommands)
	return &allowance{left: most, refusal: fmt.Errorf(
		"with includes and macros expanded, the robots are over the quota of %d characters, which grows with that of commands%s",
		most, q.setting("commands"))}
}

func (q Quotas) check(quota string, used, most int) error {
	if most == 0 || used <= most {
		return nil
	}
	return fmt.Errorf("the team has %d %s, over the quota of %d%s", used, quota, most, q.setting(quota))
}

// handInError is for a hand-in, which is not read far enough to know its total.
func (q Quotas) handInError(quota string, most int) error {
	return fmt.Errorf("what was sent is over the quota of %d %s once unpacked%s", most, quota, q.setting(quota))
}

func (q Quotas) setting(quota string) string {
	if q.Setting == nil {
		return ""
	}
	return " (" + q.Setting(quota) + ")"
}
