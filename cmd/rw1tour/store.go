package main

import (
	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
)

const readsDatabase = "read the database `FILE` that 'rw1tour run --db' wrote"

var databases = cli.Files{Extensions: []string{".db"}}

func addDatabaseFlag(command *cobra.Command, path *string, usage string) {
	command.Flags().Func("db", usage, cli.SetPath(path))
	cli.MarkPath(command.Flags(), "db", databases)
}

func readStore(path string) (*tournaments.Store, error) {
	if path == "" {
		return nil, cli.Usagef("name the database with --db FILE")
	}
	return tournaments.ReadStore(path)
}

// withLeague calls a function with a database and its latest league.
func withLeague(path string, args []string, use func(*tournaments.Store, tournaments.League) error) error {
	if len(args) > 0 {
		return cli.Usagef("unexpected argument %q: this command takes only options", args[0])
	}
	store, err := readStore(path)
	if err != nil {
		return err
	}
	defer store.Close()
	league, err := store.League()
	if err != nil {
		return err
	}
	return use(store, league)
}
