package main

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
)

const readsDatabase = "read the database `FILE` that 'rw1tour run --db' wrote"

const maxLeagueName = 100

var databases = cli.Files{Extensions: []string{".db"}}

func addDatabaseFlag(command *cobra.Command, path *string, usage string) {
	command.Flags().Func("db", usage, cli.SetPath(path))
	cli.MarkPath(command.Flags(), "db", databases)
}

// setLeagueName returns the setter of an option that names a league.
func setLeagueName(name *string) func(string) error {
	return func(text string) error {
		*name = strings.TrimSpace(text)
		switch {
		case *name == "" || !utf8.ValidString(text):
			return errors.New("want a name")
		case utf8.RuneCountInString(*name) > maxLeagueName:
			return fmt.Errorf("want a name within the limit of %d characters", maxLeagueName)
		}
		return nil
	}
}

var errNoDatabase = cli.Usagef("name the database with --db FILE")

func readStore(path string) (*tournaments.Store, error) {
	if path == "" {
		return nil, errNoDatabase
	}
	return tournaments.ReadStore(path)
}

// checkDatabaseOnly is for a command that needs --db, and takes no arguments.
func checkDatabaseOnly(path string, args []string) error {
	switch {
	case len(args) > 0:
		return cli.Usagef("unexpected argument %q: this command takes only options", args[0])
	case path == "":
		return errNoDatabase
	}
	return nil
}

func openStore(console *cli.Console, path string) (*tournaments.Store, error) {
	store, err := tournaments.OpenStore(path)
	if err == nil && store.Upgrading() {
		console.Warn(fmt.Sprintf("notice: writing to %s upgrades its format, and earlier releases then cannot open it", path))
	}
	return store, err
}

// withStore calls a function with a database that is open for reading, on behalf
// of a command that takes no arguments.
func withStore(path string, args []string, use func(*tournaments.Store) error) error {
	if err := checkDatabaseOnly(path, args); err != nil {
		return err
	}
	store, err := tournaments.ReadStore(path)
	if err != nil {
		return err
	}
	defer store.Close()
	return use(store)
}

// leagueChoice is the options that choose a stored league.
type leagueChoice struct{ db, leagueName string }

func (c *leagueChoice) addFlags(command *cobra.Command) {
	addDatabaseFlag(command, &c.db, readsDatabase)
	command.Flags().Func("league", "take the latest league called `NAME`, or the one with that ID (default: the latest of all)",
		setLeagueName(&c.leagueName))
}

// withLeague calls a function with the database and the chosen league.
func (c *leagueChoice) withLeague(args []string, use func(*tournaments.Store, tournaments.League) error) error {
	return withStore(c.db, args, func(store *tournaments.Store) error {
		league, err := store.FindLeague(c.leagueName)
		if err != nil {
			return err
		}
		return use(store, league)
	})
}
