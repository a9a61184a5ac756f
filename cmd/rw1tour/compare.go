package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/entries"
	"github.com/rw1g/rw1/tournaments"
)

const defaultCap = 100_000

var compareCommand = command{
	name:    "compare",
	summary: "tell whether a new version of a team is better than the old",
	usage: `
Usage: rw1tour compare OLD NEW [--against [ENTRY]...] [OPTION]...

Plays NEW against OLD, or both against a pool on the same seeds, until a sequential test says
better, worse, or no difference within a margin. OLD and NEW are each a list or a robot.
Differences are in points of score: a score of 53% beside one of 50% is +3.`,
	examples: `
  rw1tour compare old.txt new.txt                     head to head
  rw1tour compare old.txt new.txt --against rivals    against every team in a folder
  rw1tour compare old.rw1 new.rw1 --against           against the bundled league
  rw1tour compare old.txt new.txt --margin 2          a quicker, coarser answer`,
	implied: contestSwitches,
	prepare: func(flags *cli.Flags, console *cli.Console) action {
		c := &comparer{rounds: defaultCap, against: -1}
		flags.BoolFunc("against", "play both against the entries that follow, or else the bundled league", func(value string) error {
			if value != "true" {
				return errors.New("write a space, not =, before the entries")
			}
			if c.against < 0 {
				c.against = flags.NArg()
			}
			return nil
		})
		flags.Float64Var(&c.margin, "margin", 1, "call a difference of less than `POINTS` none")
		flags.Func("rounds", fmt.Sprintf("give up undecided after `N` rounds (default %d)", defaultCap),
			setCount(&c.rounds, tournaments.MaxRounds))
		flags.Func("min-rounds", "play at least `N` rounds, for a narrower interval", setCount(&c.minRounds, tournaments.MaxRounds))
		c.addFlags(flags, console)
		flags.BoolVar(&c.json, "json", false, "print JSON")
		return c.run
	},
}

type comparer struct {
	contest
	against           int // how many arguments stand before --against; -1 without it
	margin            float64
	rounds, minRounds int
	json              bool

	old, new *entries.Entry
	pool     []*entries.Entry
}

func (c *comparer) run(args []string) error {
	if c.against < 0 && len(args) != 2 || c.against >= 0 && c.against != 2 {
		return cli.Usagef("name two teams, OLD and NEW, and then any opponents after --against")
	}
	if !(c.margin >= 0 && c.margin <= 50) {
		return cli.Usagef("--margin must be within the limit of 0..50 points")
	}
	setup, err := c.setup()
	if err := errors.Join(err, c.read(args)); err != nil {
		return err
	}
	finding, err := c.play(tournaments.Comparison{
		Old: c.old.Team, New: c.new.Team, Opponents: teamsOf(c.pool),
		Conditions: setup, Margin: c.margin / 100, Rounds: c.rounds, MinRounds: c.minRounds, Jobs: c.jobs,
	})
	if finding == nil {
		return err
	}
	writeErr := c.write(finding)
	if errors.Is(err, context.Canceled) {
		quitInterrupted(c.console, "interrupted")
	}
	return writeErr
}

func (c *comparer) read(args []string) error {
	reader := c.reader()
	var oldErr, newErr, findErr, admitErr error
	c.old, oldErr = readOne(reader, args[0])
	c.new, newErr = readOne(reader, args[1])
	if c.against >= 0 {
		c.pool, findErr = reader.Read(args[2:])
		c.pool, _, admitErr = c.admit(c.pool)
	}
	if err := errors.Join(oldErr, newErr, findErr, admitErr); err != nil {
		return err
	}
	if c.against >= 0 && len(c.pool) == 0 {
		return errors.New("no team is left to play against")
	}
	if c.old.File != c.new.File {
		entries.Name([]*entries.Entry{c.old, c.new})
	}
	return nil
}

func readOne(reader *entries.Reader, arg string) (*entries.Entry, error) {
	found, err := reader.Read([]string{arg})
	if err != nil {
		return nil, err
	}
	if len(found) != 1 {
		return nil, fmt.Errorf("%s holds %d teams, and OLD and NEW must be one each", arg, len(found))
	}
	return found[0], errors.Join(found[0].Problems...)
}

func (c *comparer) play(comparison tournaments.Comparison) (*tournaments.Finding, error) {
	ctx, stop := interruptible()
	defer stop()
	bar := newProgress()
	defer bar.clear()
	comparison.Progress = func(rounds int, difference tournaments.Estimate) {
		bar.show(fmt.Sprintf("%s points (%s), rounds:", points(difference.Value), span(difference)), int64(rounds), -1)
	}
	return comparison.Play(ctx)
}

// duelCommand returns the command that plays the new team's first battle of a round.
func (c *comparer) duelCommand(swing tournaments.Swing) string {
	opponent := c.old
	if i := slices.IndexFunc(c.pool, func(entry *entries.Entry) bool { return entry.Name == swing.Opponent }); i >= 0 {
		opponent = c.pool[i]
	}
	words := slices.Concat([]string{"rw1duel", "--team", "new", duelArgument(c.new), "--team", "opponent", duelArgument(opponent)},
		c.duelOptions(), []string{"--seed", fmt.Sprint(swing.Seed)})
	for i, word := range words {
		words[i] = shellWord(word)
	}
	return strings.Join(words, " ")
}

func duelArgument(entry *entries.Entry) string {
	path := entry.File.String()
	if entry.File.Bundled() {
		_, path, _ = strings.Cut(path, "/")
	}
	if entry.IsList {
		return "@" + path
	}
	if strings.ContainsAny(path[:1], "-@") {
		return "./" + path
	}
	return path
}
