package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/output"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/progress"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/tunable"
	"github.com/rw1g/rw1/tournaments/tune"
)

const defaultBudget = 100_000

const tuneUsage = `
Usage: rw1tour tune TEAM [--against ENTRY...] [OPTION]...

Searches for the values of TEAM's constants with which it scores most against the entries, or
else the bundled league. It tunes the macros and constants that --param names or, without that
option, those that are marked in the source:

  const range = 9    // tune 4..20

It then plays the result and the original on seeds that the search never saw, and says whether
there is a gain. Ctrl-C gives the best values so far.`

const tuneExamples = `
  rw1tour tune mine.txt --against raiders sentries        the marked constants
  rw1tour tune mine.txt --param range=4..20 --budget 5000  one constant, quickly
  rw1tour tune mine.txt --against rivals --write           keep the values, if they are better`

func newTune(console *cli.Console) *cobra.Command {
	t := &tuner{budget: defaultBudget}
	command := &cobra.Command{
		Use: "tune", Short: "find the best values for a team's constants", Long: tuneUsage, Example: tuneExamples,
		RunE: t.run,
	}
	flags := command.Flags()
	t.against.addFlag(flags, "play against the entries that follow (default: the bundled league)")
	flags.Func("param", "tune a macro or constant `NAME=LO..HI`; NAME alone takes the range from its mark", t.requests.Add)
	flags.Func("budget", fmt.Sprintf("play at most `BATTLES` battles in all (default %d)", defaultBudget), cli.SetCount(&t.budget, tune.MaxBudget))
	flags.BoolVar(&t.write, "write", false, "if there is a gain, put the new numbers in the source")
	t.addFlags(command, console)
	flags.Lookup("seed").Usage = "derive the seeds of all the battles from `S` (default 1); '" + fresh + "' draws one"
	flags.BoolVar(&t.format.JSON, "json", false, "print JSON")
	return command
}

type tuner struct {
	challenge
	requests tunable.Requests
	budget   int
	write    bool
	format   output.Format

	sources tunable.Sources // with --write
}

func (t *tuner) run(_ *cobra.Command, args []string) error {
	tuned, err := t.prepare(args)
	if err != nil {
		return err
	}
	tuned.Result, err = t.search(tuned.Tuning)
	if tuned.Result == nil {
		return err
	}
	tuned.Interrupted = errors.Is(err, context.Canceled)
	if r := tuned.Result; r.Failed > 0 {
		t.console.Warn(fmt.Sprintf("notice: %d of %d candidates could not play, and so lost. The first had this error:\n%v", r.Failed, r.Candidates, r.FirstFailure))
	}
	if err := t.format.WriteTuning(t.console.Out, tuned); err != nil {
		return err
	}
	switch {
	case tuned.Interrupted && t.write:
		return fmt.Errorf("%w; these are the best values so far, and nothing was written", cli.ErrInterrupted)
	case tuned.Interrupted:
		return fmt.Errorf("%w; these are the best values so far", cli.ErrInterrupted)
	case t.write:
		return t.writeValues(tuned.Result)
	}
	return nil
}

// prepare finds out all that can go wrong before any battle is played.
func (t *tuner) prepare(args []string) (tuned output.Tuned, _ error) {
	gauntlet, err := t.read(args)
	if err != nil {
		return tuned, err
	}
	team, err := tunable.Read(&t.loader, t.team, t.rules.Quotas)
	if err != nil {
		return tuned, err
	}
	tuned.Constants, err = team.Constants(t.requests, t.notice)
	if err != nil {
		return tuned, err
	}
	tuned.Tuning = tune.Tuning{Original: t.team.Team, Gauntlet: gauntlet, Build: team.Build, Budget: t.budget, Jobs: t.jobs}
	for _, constant := range tuned.Constants {
		tuned.Tuning.Parameters = append(tuned.Tuning.Parameters, constant.Parameter)
	}
	if t.write {
		t.sources, err = tunable.SourcesOf(tuned.Constants)
	}
	return tuned, errors.Join(err, tuned.Tuning.Validate())
}

func (t *tuner) notice(message string) { t.console.Warn("notice: " + message) }

func (t *tuner) search(tuning tune.Tuning) (*tune.Result, error) {
	ctx, stop := cli.Interruptible()
	defer stop()
	t.announceSeed()
	bar := progress.New()
	defer bar.Clear()
	tuning.Progress = func(spent int, score float64) {
		label := "Searching, battles"
		switch {
		case ctx.Err() != nil:
			label = "Checking the best values so far"
		case score > 0:
			label = fmt.Sprintf("Best so far about %2.0f%%, battles", 100*score)
		}
		bar.Show(label, int64(spent), int64(tuning.Budget))
	}
	return tuning.Run(ctx)
}

func (t *tuner) writeValues(result *tune.Result) error {
	if !result.Better() {
		t.console.Warn("Nothing was written, since there is no gain.")
		return nil
	}
	changed, err := t.sources.Write(result.Values)
	if err != nil {
		return err
	}
	if len(changed) == 0 {
		t.console.Warn("Nothing was written, since the source has these values already.")
		return nil
	}
	t.console.Warn(fmt.Sprintf("Wrote the new values to %s.", cli.Printable(strings.Join(changed, ", "))))
	for _, opponent := range t.pool {
		if path, shared := t.sources.SharedWith(opponent); shared {
			t.notice(cli.Printable(fmt.Sprintf("the opponent %s reads %s too, but was played with the old values", opponent.Team.Name, path)))
		}
	}
	return nil
}
