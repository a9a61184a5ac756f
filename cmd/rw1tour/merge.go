package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/cli/commands"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/tournaments"
)

const mergeUsage = `
Usage: rw1tour merge OUT.db IN.db...

Adds the leagues and battles of each IN.db to OUT.db, which is created if need be. Merging a
file again changes nothing. Nothing is merged if a battle has two different results, or if two
shards were played with different teams or options.`

const mergeExamples = `
  rw1tour merge league.db shard-*.db`

func newMerge(console *cli.Console) *cobra.Command {
	run := func(_ *cobra.Command, args []string) error {
		if len(args) < 2 {
			return cli.Usagef("name the database to write, and then those to merge into it")
		}
		return merge(console, args[0], files.ExpandAll(args[1:], files.Expand))
	}
	command := &cobra.Command{
		Use: "merge", Short: "join the databases of shards", Long: mergeUsage, Example: mergeExamples,
		RunE: run,
	}
	commands.CompleteArguments(command, databases)
	return command
}

func merge(console *cli.Console, out string, inputs []string) error {
	existing, statErr := os.Stat(out)
	// A pattern such as *.db takes in the output too, the second time round.
	inputs = slices.DeleteFunc(inputs, func(path string) bool {
		input, err := os.Stat(path)
		return err == nil && statErr == nil && os.SameFile(input, existing)
	})
	if errors.Is(statErr, fs.ErrNotExist) && slices.Contains(inputs, out) {
		return fmt.Errorf("%s: %w", out, fs.ErrNotExist)
	}
	store, err := openStore(console, out)
	if err != nil {
		return err
	}
	added, err := store.MergeShards(inputs...)
	if err != nil {
		store.Close()
		if errors.Is(statErr, fs.ErrNotExist) {
			os.Remove(out)
		}
		return err
	}
	defer store.Close()
	return describeMerged(console, store, out, added)
}

func describeMerged(console *cli.Console, store *tournaments.Store, path string, added int64) error {
	leagues, err := store.Leagues()
	if err != nil {
		return err
	}
	if len(leagues) == 0 {
		return fmt.Errorf("%s: the database holds no league", path)
	}
	latest, earlier := leagues[0], leagues[1:]
	fmt.Fprintf(console.Out, "Added %d battles to %s. Its latest league, of %d teams, has %d of %d battles.\n",
		added, cli.Printable(path), len(latest.Teams), latest.Stored, latest.Battles)

	// Shards that are merged one at a time meet only here.
	other := slices.IndexFunc(earlier, func(l tournaments.StoredLeague) bool { return l.Name == latest.Name && !l.Complete() })
	if latest.Complete() || other < 0 {
		return nil
	}
	differences, err := store.Differences(latest, earlier[other])
	if differences != "" {
		console.Warn(fmt.Sprintf("warning: %s also holds another unfinished league; the latest and that one differ in %s", path, differences))
	}
	return err
}
