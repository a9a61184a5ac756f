package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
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
  rw1tour compare old.txt new.txt --margin 2          a quicker, coarser answer
  rw1tour compare a.txt a.txt --define new:range=12   another value for one constant`

func newCompare(console *cli.Console) *cobra.Command {
	c := &comparer{rounds: defaultCap}
	command := &cobra.Command{
		Use: "compare", Short: "tell whether a new version of a team is better than the old", Long: compareUsage, Example: compareExamples,
		RunE: c.run,
	}
	flags := command.Flags()
	c.against.addFlag(flags, "play both against the entries that follow, or else the bundled league")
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
	against           against
	margin            float64
	rounds, minRounds int
	json              bool

	old, new *admit.Entry
	pool     []*admit.Entry
}

func (c *comparer) run(_ *cobra.Command, args []string) error {
	teams, opponents := c.against.split(args)
	if len(teams) != 2 {
		return cli.Usagef("name two teams, OLD and NEW, and then any opponents after --against")
	}
	if !(c.margin >= 0 && c.margin <= 50) {
		return cli.Usagef("--margin must be within the limit of 0..50 points")
	}
	conditions, maps, err := c.conditions()
	if err := errors.Join(err, c.read(teams, opponents)); err != nil {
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

func (c *comparer) read(teams, opponents []string) error {
	finder := c.newFinder()
	var oldErr, newErr, poolErr error
	c.old, oldErr = findOne(finder, teams[0], "OLD")
	c.new, newErr = findOne(finder, teams[1], "NEW")
	both := slices.DeleteFunc([]*admit.Entry{c.old, c.new}, func(found *admit.Entry) bool { return found == nil })
	if len(both) == 2 && c.old.File != c.new.File {
		finder.Name(both)
	}
	err := errors.Join(oldErr, newErr, c.admitEach(finder, both, []string{"old", "new"}[:len(both)]...))
	if c.against.given {
		c.pool, poolErr = c.enterPool(finder, opponents)
	}
	if err := cmp.Or(errors.Join(err, poolErr), c.defines.checkTeams()); err != nil {
		return err
	}
	c.defines.WarnUnused(c.console.Warn)
	if c.old.File == c.new.File && c.old.Options != c.new.Options {
		c.old.Team.Name, c.new.Team.Name = "old "+c.old.Team.Name, "new "+c.new.Team.Name
	}
	return nil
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
	args := c.battleArgs(side{"new", c.new}, side{"opponent", opponent}, swing.Map, swing.Seed)
	return cli.ShellCommand(slices.Concat([]string{"rw1duel"}, args)...)
}
