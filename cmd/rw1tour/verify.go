package main

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/progress"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/summary"
)

const defaultSample = 1000

const verifyUsage = `
Usage: rw1tour verify --db FILE [OPTION]...

Checks every page and checksum of a database, and plays a random sample of its battles again to
see that they end as stored. It never changes the file, and exits with 1 if anything is wrong.`

const verifyExamples = `
  rw1tour verify --db league.db
  rw1tour verify --db league.db --all   play every battle again`

func newVerify(console *cli.Console) *cobra.Command {
	v := &verifier{console: console, sample: defaultSample}
	command := &cobra.Command{
		Use: "verify", Short: "check a database, and play a sample of its battles again", Long: verifyUsage, Example: verifyExamples,
		RunE: func(_ *cobra.Command, args []string) error { return withStore(v.db, args, v.verify) },
	}
	addDatabaseFlag(command, &v.db, readsDatabase)
	flags := command.Flags()
	flags.Func("sample", fmt.Sprintf("play `N` battles again (default %d)", defaultSample), cli.SetCount(&v.sample, math.MaxInt32))
	flags.BoolVar(&v.all, "all", false, "play every battle again")
	addJobsFlag(flags, &v.jobs, "play `N` battles")
	flags.BoolVar(&v.json, "json", false, "print JSON")
	return command
}

type verifier struct {
	console      *cli.Console
	db           string
	sample, jobs int
	all, json    bool
}

func (v *verifier) verify(store *tournaments.Store) error {
	checked, err := v.check(store)
	switch {
	case errors.Is(err, context.Canceled):
		return cli.ErrInterrupted
	case err != nil:
		return err
	case v.json:
		return cli.WriteJSON(v.console.Out, summary.Verification(checked))
	}
	fmt.Fprintf(v.console.Out, "%s is intact: it has %s and %d battles. %d of them were played again, and each ended as stored.\n",
		cli.Printable(v.db), cli.Count(checked.Leagues, "league"), checked.Battles, checked.Replayed)
	if checked.Version == 1 {
		fmt.Fprintln(v.console.Out, "It is of version 1, in which not everything has a checksum. The next run on it adds them.")
	}
	return nil
}

func (v *verifier) check(store *tournaments.Store) (tournaments.Verification, error) {
	ctx, stop := cli.Interruptible()
	defer stop()
	bar := progress.New()
	defer bar.Clear()
	options := tournaments.VerifyOptions{
		Sample: int64(v.sample), Jobs: v.jobs, Progress: func(played, total int64) { bar.Show("Battles", played, total) },
	}
	if v.all {
		options.Sample = math.MaxInt64
	}
	return store.Verify(ctx, options)
}
