// Rw1tour plays tournaments of Robot Warfare 1, and tells whether a change made
// a team better.
package main

import (
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
)

const usage = `
Usage: rw1tour COMMAND [OPTION | ARGUMENT]...

Plays round-robin tournaments of Robot Warfare 1. 'rw1tour COMMAND --help' says more.

Commands:`

const examples = `
  rw1tour run                                     the bundled league
  rw1tour run teams --rounds 100 --db league.db   a league that resumes and grows
  rw1tour report --db league.db --html site       publish it
  rw1tour compare old.txt new.txt                 is my change better?`

// command is a subcommand.
type command struct {
	name, summary   string
	usage, examples string
	implied         []string // words that are accepted and change nothing

	// prepare adds the command's options, and returns what to do once they are set.
	prepare func(flags *cli.Flags, console *cli.Console) action
}

// action is given the arguments that are not options.
type action func(args []string) error

var commands = []command{runCommand, compareCommand, reportCommand, battlesCommand, replayCommand, mergeCommand}

func main() {
	// Battles make no garbage, so collecting it sooner costs little, and lowers
	// the peak that a large league's programs and tables reach.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
	cli.Main("rw1tour", dispatch)
}

func dispatch(console *cli.Console, args []string) error {
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	}
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return answer(console, args)
	}
	for _, c := range commands {
		if strings.EqualFold(c.name, args[0]) {
			return c.run(console, args[1:])
		}
	}
	return cli.Usagef("there is no command %q; the commands are %s", args[0], strings.Join(commandNames(), ", "))
}

func commandNames() (names []string) {
	for _, c := range commands {
		names = append(names, c.name)
	}
	return names
}

func (c command) flags(console *cli.Console) (*cli.Flags, action) {
	flags := cli.NewFlags("rw1tour "+c.name, c.usage, c.examples)
	return flags, c.prepare(flags, console)
}

func (c command) run(console *cli.Console, args []string) error {
	flags, act := c.flags(console)
	args = slices.DeleteFunc(args, func(arg string) bool { return slices.Contains(c.implied, strings.ToLower(arg)) })
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.Asked() {
		return flags.Answer(console.Out)
	}
	return act(flags.Args())
}

// answer serves a command line with no command: help, version or completion.
func answer(console *cli.Console, args []string) error {
	var text strings.Builder
	table := cli.NewTable("l")
	flags := cli.NewFlags("rw1tour", "", examples)
	flags.Words = commandNames()
	for _, c := range commands {
		table.Add("  "+c.name, c.summary)
		own, _ := c.flags(console)
		own.VisitAll(func(flag *pflag.Flag) {
			if word := "--" + flag.Name; flags.Lookup(flag.Name) == nil && !slices.Contains(flags.Words, word) {
				flags.Words = append(flags.Words, word)
			}
		})
	}
	table.Write(&text)
	flags.Usage = usage + "\n" + text.String()
	if flags.Parse(args) != nil || !flags.Asked() {
		return cli.Usagef("begin with a command: %s", strings.Join(commandNames(), ", "))
	}
	return flags.Answer(console.Out)
}
