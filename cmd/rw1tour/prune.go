package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/output"
	"github.com/rw1g/rw1/tournaments"
)

const pruneUsage = `
Usage: rw1tour prune --db FILE [OPTION]...

Keeps every league that has a name, and the latest league of all. Drops the other leagues, and
every battle and robot that no kept league needs, and shrinks the file. This cannot be undone.`

const pruneExamples = `
  rw1tour prune --db league.db --dry-run      see which leagues would go
  rw1tour prune --db league.db
  rw1tour prune --db league.db --drop trial   drop the leagues called trial too`

func newPrune(console *cli.Console) *cobra.Command {
	p := &pruner{console: console}
	command := &cobra.Command{
		Use: "prune", Short: "drop from a database what no kept league needs", Long: pruneUsage, Example: pruneExamples,
		RunE: p.run,
	}
	addDatabaseFlag(command, &p.db, "prune the database `FILE`")
	flags := command.Flags()
	flags.Func("drop", "also drop every league called `NAME`, or the one with that ID; may be repeated", func(text string) error {
		p.drop = append(p.drop, "")
		return setLeagueName(&p.drop[len(p.drop)-1])(text)
	})
	flags.BoolVar(&p.dryRun, "dry-run", false, "only list the leagues that would be dropped")
	return command
}

type pruner struct {
	console *cli.Console
	db      string
	drop    []string
	dryRun  bool
}

func (p *pruner) run(_ *cobra.Command, args []string) error {
	// The file is read first, because opening it to write would create a missing one.
	return withStore(p.db, args, func(store *tournaments.Store) error {
		if !p.dryRun {
			return p.prune()
		}
		leagues, err := store.Prunable(p.drop...)
		if err != nil {
			return err
		}
		return p.list("Would drop", leagues)
	})
}

func (p *pruner) prune() error {
	store, err := openStore(p.console, p.db)
	if err != nil {
		return err
	}
	defer store.Close()
	leagues, err := store.Prunable(p.drop...)
	if err != nil {
		return err
	}
	before := p.kilobytes()
	battles, err := store.Prune(leagues)
	if err == nil {
		err = p.list("Dropped", leagues)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(p.console.Out, "Dropped %d battles. %s went from %d KiB to %d KiB.\n", battles, cli.Printable(p.db), before, p.kilobytes())
	return nil
}

func (p *pruner) list(verb string, leagues []tournaments.StoredLeague) error {
	if len(leagues) == 0 {
		fmt.Fprintln(p.console.Out, verb, "no league.")
		return nil
	}
	fmt.Fprintf(p.console.Out, "%s %s:\n", verb, cli.Count(len(leagues), "league"))
	return output.Format{}.WriteLeagues(p.console.Out, leagues)
}

func (p *pruner) kilobytes() int64 {
	info, err := os.Stat(p.db)
	if err != nil {
		return 0
	}
	return info.Size() >> 10
}
