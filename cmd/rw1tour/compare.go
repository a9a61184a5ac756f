package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/options"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/entries"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/output"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/progress"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
)

const defaultCap = 100_000

const compareUsage = `
Usage: rw1tour compare OLD NEW [--against [ENTRY]...] [OPTION]...

Plays NEW against OLD, or both against a pool on the same seeds, until a sequential test has an
answer. It is "no difference" if the confidence interval lies within the margin, and otherwise
"better" or "worse" once the interval leaves out zero. OLD and NEW are each a list or a robot.
Differences are in points of score: a score of 53% beside one of 50% is +3.`

const compareExamples = `
  rw1tour compare old.txt new.txt                     head to head
  rw1tour compare old.txt new.txt --against rivals    against every team in a folder
  rw1tour compare old.rw1 new.rw1 --against           against the bundled league
  rw1tour compare old.txt new.txt --margin 2          a quicker, coarser answer`

func newCompare(console *cli.Console) *cobra.Command {
	c := &comparer{rounds: defaultCap, against: -1}
	command := &cobra.Command{
		Use: "compare", Short: "tell whether a new version of a team is better than the old", Long: compareUsage, Example: compareExamples,
		RunE: c.run,
	}
	flags := command.Flags()
	flags.BoolFunc("against", "play both against the entries that follow, or else the bundled league", func(value string) error {
		if value != "true" {
			return errors.New("write a space, not =, before the entries")
		}
		if c.against < 0 {
			c.against = flags.NArg()
		}
		return nil
	})
	flags.Float64Var(&c.margin, "margin", 1, "say that there is no difference if the whole confidence interval is within `POINTS` of zero")
	flags.Func("rounds", fmt.Sprintf("give up undecided after `N` rounds (default %d)", defaultCap),
		cli.SetCount(&c.rounds, tournaments.MaxRounds))
	flags.Func("min-rounds", "play at least `N` rounds, for a narrower interval", cli.SetCount(&c.minRounds, tournaments.MaxRounds))
	c.addFlags(command, console)
	flags.BoolVar(&c.json, "json", false, "print JSON")
	return command
}

type comparer struct {
	contest
	against           int // how many arguments stand before --against; -1 without it
	margin            float64
	rounds, minRounds int
	json              bool

	old, new *admit.Entry
	pool     []*admit.Entry
}

func (c *comparer) run(_ *cobra.Command, args []string) error {
	if c.against < 0 && len(args) != 2 || c.against >= 0 && c.against != 2 {
		return cli.Usagef("name two teams, OLD and NEW, and then any opponents after --against")
	}
	if !(c.margin >= 0 && c.margin <= 50) {
		return cli.Usagef("--margin must be within the limit of 0..50 points")
	}
	conditions, maps, err := c.conditions()
	if err := errors.Join(err, c.read(args)); err != nil {
		return err
	}
	comparison := tournaments.Comparison{
		Old: c.old.Team, New: c.new.Team, Opponents: teamsOf(c.pool),
		Conditions: conditions, Maps: maps, Margin: c.margin / 100, Rounds: c.rounds, MinRounds: c.minRounds, Jobs: c.jobs,
	}
	c.announceSeed()
	finding, err := play(comparison)
	if finding == nil {
		return err
	}
	writeErr := output.Format{JSON: c.json}.WriteFinding(c.console.Out, comparison, finding, c.duelCommand)
	if errors.Is(err, context.Canceled) {
		return cli.ErrInterrupted
	}
	return writeErr
}

func (c *comparer) read(args []string) error {
	finder := c.newFinder()
	var oldErr, newErr, poolErr error
	c.old, oldErr = enterOne(finder, args[0])
	c.new, newErr = enterOne(finder, args[1])
	if c.against >= 0 {
		c.pool, _, poolErr = c.enter(finder, args[2:])
	}
	if err := errors.Join(oldErr, newErr, poolErr); err != nil {
		return err
	}
	if c.against >= 0 && len(c.pool) == 0 {
		return errors.New("no team is left to play against")
	}
	if c.old.File != c.new.File {
		finder.Name([]*admit.Entry{c.old, c.new})
	}
	return nil
}

func enterOne(finder entries.Finder, arg string) (*admit.Entry, error) {
	found, err := finder.Find([]string{arg})
	if err != nil {
		return nil, err
	}
	if len(found) != 1 {
		return nil, fmt.Errorf("%s holds %d teams, and OLD and NEW must be one each", arg, len(found))
	}
	finder.Reader.Admit(found)
	return found[0], errors.Join(found[0].Problems...)
}

func play(comparison tournaments.Comparison) (*tournaments.Finding, error) {
	ctx, stop := cli.Interruptible()
	defer stop()
	bar := progress.New()
	defer bar.Clear()
	comparison.Progress = func(rounds int, difference tournaments.Estimate) {
		bar.Show(output.Difference(difference)+", rounds:", int64(rounds), -1)
	}
	return comparison.Play(ctx)
}

// duelCommand returns the command that plays the new team's first battle of a round.
func (c *comparer) duelCommand(swing tournaments.Swing) string {
	opponent := c.old
	if i := slices.IndexFunc(c.pool, func(entry *admit.Entry) bool { return entry.Team.Name == swing.Opponent }); i >= 0 {
		opponent = c.pool[i]
	}
	teams := []string{"rw1duel", "--team", "new", entries.DuelArgument(c.new), "--team", "opponent", entries.DuelArgument(opponent)}
	setup := &c.setup
	if len(c.maps) > 0 {
		setup = c.maps.Setup(c.setup, swing.Map)
	}
	seed := []string{"--seed", fmt.Sprint(swing.Seed)}
	return cli.ShellCommand(slices.Concat(teams, setup.Args(), options.CompilerArgs(c.loader.Options), seed)...)
}
