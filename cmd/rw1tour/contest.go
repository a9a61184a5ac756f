package main

import (
	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/cli/commands"
	"github.com/rw1g/rw1/cmd/internal/options"
)

const maxJobs = 1024

// contest is the options that run and compare share.
type contest struct {
	intake
	setup options.Setup
	jobs  int
}

func (c *contest) addFlags(command *cobra.Command, console *cli.Console) {
	c.setup.Seed = 1
	commands.AcceptSwitches(command) // they say what every contest does anyway

	flags := command.Flags()
	flags.Func("seed", "play round r, from 0, with seed `S`+r (default 1)", c.setup.SetSeed)
	flags.FuncP("jobs", "j", "play `N` battles at a time (default: one on each core)", cli.SetCount(&c.jobs, maxJobs))
	c.setup.AddFlags(flags)
	c.intake.addFlags(command, console)
}

func (c *contest) conditions() (arena.Setup, error) {
	c.setup.Rules.Groups, c.setup.Rules.Deathmatch = true, !c.noDeathmatch
	return c.setup.WithMap(&c.loader, c.disk.Working().FindMap)
}
