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

	noDeathmatch bool
	skipInvalid  bool
}

func (c *intake) addFlags(command *cobra.Command, console *cli.Console) {
	c.console = console
	c.loader.Warn = console.Warn
	commands.CompleteArguments(command, cli.Files{Extensions: []string{".rw1", ".rw0", ".txt"}, Bundled: true})

	flags := command.Flags()
	flags.BoolVar(&c.noDeathmatch, "no-dm", false, "play without -dm: boxes and reactors do not come back")
	flags.BoolVar(&c.skipInvalid, "skip-invalid", false, "play on without the teams that have problems")
	options.AddCompiler(flags, &c.loader.Options)
}

func (c *intake) newFinder() entries.Finder {
	return entries.Finder{Console: c.console, Disk: &c.disk, Reader: &admit.Reader{Loader: &c.loader, Deathmatch: !c.noDeathmatch}}
}

// enter returns the entries that can play, and the names of those that were
// skipped. Without --skip-invalid, an entry that cannot play is an error.
func (c *intake) enter(finder entries.Finder, args []string) (_ []*admit.Entry, skipped []string, _ error) {
	found, findErr := finder.Find(args)
	admitted, refused := finder.Reader.Admit(found)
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
		total := fmt.Errorf("%d of %s cannot play; --skip-invalid plays on without them", len(refused), cli.Count(len(found), "team"))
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
