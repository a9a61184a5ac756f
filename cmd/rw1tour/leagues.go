package main

import (
	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/output"
	"github.com/rw1g/rw1/tournaments"
)

const leaguesUsage = `
Usage: rw1tour leagues --db FILE [OPTION]...

Lists the leagues in a database, latest first. The --league option of 'report' and 'battles'
takes a league's name or its ID.`

const leaguesExamples = `
  rw1tour leagues --db league.db`

func newLeagues(console *cli.Console) *cobra.Command {
	var db string
	var format output.Format
	list := func(store *tournaments.Store) error {
		leagues, err := store.Leagues()
		if err != nil {
			return err
		}
		return format.WriteLeagues(console.Out, leagues)
	}
	command := &cobra.Command{
		Use: "leagues", Short: "list the leagues in a database", Long: leaguesUsage, Example: leaguesExamples,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := format.Check(); err != nil {
				return err
			}
			return withStore(db, args, list)
		},
	}
	addDatabaseFlag(command, &db, readsDatabase)
	format.AddFlags(command.Flags())
	return command
}
