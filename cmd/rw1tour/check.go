package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/cli/commands"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/output"
	"github.com/rw1g/rw1/tournaments/admit"
)

const checkUsage = `
Usage: rw1tour check --entrants DIR [OPTION | ENTRY]...
       rw1tour check [OPTION]... ENTRY...

Plays nothing, and prints a receipt for each entrant that can be sent back as it is: the team that
will play, or the problems that keep it out, with the compiler's warnings and the ignored files.
Teams with the same bytecode are pointed out. The exit code is 1 if any entrant is refused.

Give it the entrants, entries and options that 'rw1tour run' is to have.`

const checkExamples = `
  rw1tour check --entrants hand-ins                 each folder, zip or robot in hand-ins
  rw1tour check --entrants hand-ins --dialect 1.99  as the original's contest would
  rw1tour check mine.txt --json                     one team, for a program`

func newCheck(console *cli.Console) *cobra.Command {
	c := &checker{}
	command := &cobra.Command{
		Use: "check", Short: "tell each entrant whether its team can play, and why not", Long: checkUsage, Example: checkExamples,
		RunE: c.run,
	}
	commands.AcceptSwitches(command)
	c.addEntrantsFlag(command)
	c.addRuleFlags(command, console)
	command.Flags().BoolVar(&c.format.JSON, "json", false, "print JSON")
	return command
}

type checker struct {
	intake
	format output.Format
}

func (c *checker) run(_ *cobra.Command, args []string) error {
	if c.entrants == "" && len(args) == 0 {
		return cli.Usagef("name the entrants with --entrants DIR, or give entries")
	}
	finder := c.newFinder()
	entrants, found, findErr := c.find(finder, args)
	receipts := append(finder.Reader.Check(entrants...), finder.Reader.CheckEntries(found)...)
	if findErr == nil {
		c.defines.WarnUnused(c.console.Warn)
	}
	if len(receipts) == 0 && !c.format.JSON {
		return findErr
	}
	return errors.Join(findErr, c.format.WriteReceipts(c.console.Out, receipts), countRefused(receipts))
}

func countRefused(receipts []admit.Receipt) error {
	refused := slices.DeleteFunc(slices.Clone(receipts), admit.Receipt.Admitted)
	if len(refused) == 0 {
		return nil
	}
	return fmt.Errorf("%d of %s cannot play", len(refused), cli.Count(len(receipts), "entrant"))
}
