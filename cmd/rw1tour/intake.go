package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/cli/commands"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/options"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/entries"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
)

// intake is the options that say which teams may enter, and how they are read.
type intake struct {
	console *cli.Console
	disk    files.Disk
	loader  load.Loader
	defines teamDefines
	rules   admit.Reader // without its Loader and Deathmatch

	entrants     string // their folder, if any
	noDeathmatch bool
	skipInvalid  bool
	jobs         int
}

func (c *intake) addEntrantsFlag(command *cobra.Command) {
	flags := command.Flags()
	flags.Func("entrants", "enter each folder, zip or robot in `DIR` as one team, named after it", cli.SetPath(&c.entrants))
	cli.MarkPath(flags, "entrants", cli.Files{})
}

func (c *intake) addFlags(command *cobra.Command, console *cli.Console) {
	command.Flags().BoolVar(&c.skipInvalid, "skip-invalid", false, "play on without the teams that have problems")
	c.addRuleFlags(command, console)
}

// addRuleFlags adds the options that decide whether a team is admitted.
func (c *intake) addRuleFlags(command *cobra.Command, console *cli.Console) {
	c.console = console
	c.loader.Warn = console.Warn
	commands.CompleteArguments(command, cli.Files{Extensions: []string{".rw1", ".rw0", ".txt"}, Bundled: true})

	flags := command.Flags()
	flags.BoolVar(&c.noDeathmatch, "no-dm", false, "play without -dm: boxes and reactors do not come back")
	entries.AddRules(flags, &c.rules)
	c.defines.Defines = options.AddCompiler(flags, &c.loader.Options)
}

func (c *intake) newFinder() entries.Finder {
	c.loader.Jobs = c.jobs
	reader := c.rules
	reader.Loader, reader.Deathmatch = &c.loader, !c.noDeathmatch
	return entries.Finder{Console: c.console, Disk: &c.disk, Reader: &reader}
}

// find returns the entrants and the entries, each with its own defines. They must be the last
// teams that the command reads.
func (c *intake) find(finder entries.Finder, args []string) ([]admit.Entrant, []*admit.Entry, error) {
	entrants, found, err := finder.FindAll(c.entrants, args)
	err = errors.Join(err, c.defines.give(found, entrants))
	if err == nil { // or a missing file would be reported twice
		err = c.defines.checkTeams()
	}
	return entrants, found, err
}

// enter returns the entries that can play, and the names of those that were
// skipped. Without --skip-invalid, an entry that cannot play is an error.
func (c *intake) enter(finder entries.Finder, args []string) (_ []*admit.Entry, skipped []string, _ error) {
	entrants, found, findErr := c.find(finder, args)
	if len(entrants) > tournaments.MaxTeams {
		return nil, nil, fmt.Errorf("%s has %d entrants, which is %w", c.entrants, len(entrants), admit.ErrTooManyTeams)
	}
	admitted, refused := finder.Reader.Admit(found)
	for _, entry := range finder.Enter(entrants) {
		if len(entry.Problems) == 0 {
			admitted = append(admitted, entry)
		} else {
			refused = append(refused, entry)
		}
	}
	var problems []error
	for _, entry := range refused {
		skipped = append(skipped, entry.Team.Name)
		problems = append(problems, entry.Problems...)
	}
	slices.Sort(skipped)
	switch {
	case len(refused) == 0:
	case c.skipInvalid:
		c.console.Warn(errors.Join(problems...).Error())
		for _, name := range skipped {
			c.console.Warn("notice: skipped the invalid team " + cli.Printable(name))
		}
	default:
		total := fmt.Errorf("%d of %s cannot play; --skip-invalid plays on without them", len(refused), cli.Count(len(admitted)+len(refused), "team"))
		return nil, nil, errors.Join(findErr, errors.Join(problems...), total)
	}
	return admitted, skipped, findErr
}

func teamsOf(admitted []*admit.Entry) (teams []tournaments.Team) {
	for _, entry := range admitted {
		teams = append(teams, entry.Team)
	}
	return teams
}
