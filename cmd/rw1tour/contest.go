package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/cli/commands"
	"github.com/rw1g/rw1/cmd/internal/options"
	"github.com/rw1g/rw1/tournaments"
)

const maxJobs = 1024

// fresh is the --seed that is drawn at random.
const fresh = "fresh"

// contest is the options that run, compare and serve share.
type contest struct {
	intake
	setup     options.Setup
	maps      options.Maps
	freshSeed bool
}

func (c *contest) addFlags(command *cobra.Command, console *cli.Console) {
	c.setup.Seed = 1
	commands.AcceptSwitches(command) // they say what every contest does anyway

	flags := command.Flags()
	flags.Func("seed", "play round r, from 0, with seed `S`+r (default 1); '"+fresh+"' draws a seed that nobody could know", c.setSeed)
	cli.CompleteWords(flags, "seed", fresh)
	addJobsFlag(flags, &c.jobs, "compile `N` robots or play N battles")
	c.setup.AddFlags(flags)
	c.maps.AddFlag(flags)
	c.intake.addFlags(command, console)
}

func addRoundsFlag(flags *pflag.FlagSet, rounds *int) {
	flags.Func("rounds", "play `N` rounds of two battles a pair (default 1)", cli.SetCount(rounds, tournaments.MaxRounds))
}

func addJobsFlag(flags *pflag.FlagSet, jobs *int, work string) {
	flags.FuncP("jobs", "j", work+" at a time (default: one on each core)", cli.SetCount(jobs, maxJobs))
}

func (c *contest) setSeed(text string) error {
	c.freshSeed = strings.EqualFold(text, fresh)
	if c.freshSeed {
		c.setup.Seed = tournaments.DrawSeed()
		return nil
	}
	if err := c.setup.SetSeed(text); err != nil {
		return fmt.Errorf("%w, or %s", err, fresh)
	}
	return nil
}

// announceSeed tells a drawn seed before play, so that it is known even if play is cut short.
func (c *contest) announceSeed() {
	if c.freshSeed {
		c.console.Warn(fmt.Sprintf("Drew the fresh seed %d.", c.setup.Seed))
	}
}

func (c *contest) conditions() (arena.Setup, []tournaments.Map, error) {
	if err := c.maps.Check(&c.setup); err != nil {
		return arena.Setup{}, nil, err
	}
	c.setup.Rules.Groups, c.setup.Rules.Deathmatch = true, !c.noDeathmatch
	findMap := c.disk.Working().FindMap
	conditions, err := c.setup.WithMap(&c.loader, findMap)
	var maps []tournaments.Map
	for i := range c.maps {
		setup, mapErr := c.maps.Setup(c.setup, i).WithMap(&c.loader, findMap)
		maps = append(maps, tournaments.MapOf(c.maps.Name(i), setup))
		err = errors.Join(err, mapErr)
	}
	return conditions, maps, err
}
