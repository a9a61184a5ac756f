package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments"
)

var runCommand = command{
	name:    "run",
	summary: "play a round robin and print the standings",
	usage: `
Usage: rw1tour run [OPTION | ENTRY]...

Plays a round robin with -gr and -dm. In each round every two teams fight twice on one seed,
swapping places. A win is 3 points and a draw 1.

An ENTRY is a team's list (with or without @), one robot, or a folder, where each .txt is a team
and so is each robot that no list names. With no entry, the bundled league plays.`,
	examples: `
  rw1tour run teams --rounds 100                        every team in a folder
  rw1tour run mine.txt rival.txt walker --json          two lists and a bundled robot
  rw1tour run teams --rounds 100 --db league.db         keep the battles; again, to resume
  rw1tour run teams --rounds 100 --shard 2/8 --db 2.db  play an eighth, to merge later`,
	implied: contestSwitches,
	prepare: func(flags *cli.Flags, console *cli.Console) action {
		r := &runner{rounds: 1}
		flags.Func("rounds", "play `N` rounds of two battles a pair (default 1)", setCount(&r.rounds, tournaments.MaxRounds))
		r.addFlags(flags, console)
		addDatabaseFlag(flags, &r.db, "keep the battles in `FILE`, and play only those that it lacks")
		flags.Func("shard", "play only share `I/N` of the battles, with I from 1", r.setShard)
		r.format.addFlags(flags)
		return r.run
	},
}

type runner struct {
	contest
	format format
	rounds int
	db     string
	shard  tournaments.Shard
}

func (r *runner) setShard(text string) error {
	const maxShards = 1_000_000
	index, count, _ := strings.Cut(text, "/")
	if setCount(&r.shard.Count, maxShards)(count) != nil || setCount(&r.shard.Index, r.shard.Count)(index) != nil {
		return fmt.Errorf("want I/N, such as 2/8, with I from 1 to N and N within the limit of %d", maxShards)
	}
	return nil
}

func (r *runner) run(args []string) error {
	if err := r.format.check(); err != nil {
		return err
	}
	league, skipped, err := r.league(args)
	if err != nil {
		return err
	}
	results, err := r.play(league)
	if errors.Is(err, context.Canceled) {
		quitInterrupted(r.console, r.farewell())
	}
	if err != nil {
		return err
	}
	if err := r.format.writeResults(r.console.Out, results, skipped); err != nil {
		return err
	}
	if r.db != "" && r.format == (format{}) {
		r.console.Warn(fmt.Sprintf("Played %d battles; %d were in %s already.", results.Played, results.Battles-results.Played, r.db))
	}
	return nil
}

func (r *runner) farewell() string {
	if r.db == "" {
		return "interrupted; with --db, a run can be resumed"
	}
	return "interrupted; the battles so far are in " + r.db + ", and the same command resumes"
}

func (r *runner) league(args []string) (_ tournaments.League, skipped []string, _ error) {
	setup, setupErr := r.setup()
	found, findErr := r.reader().Read(args)
	admitted, skipped, admitErr := r.admit(found)
	league := tournaments.League{Teams: teamsOf(admitted), Conditions: setup, Rounds: r.rounds}
	if err := errors.Join(setupErr, findErr, admitErr); err != nil {
		return league, nil, err
	}
	if len(admitted) < 2 {
		return league, nil, fmt.Errorf("a tournament needs at least two teams, and this one has %d", len(admitted))
	}
	return league, skipped, league.Validate()
}

func (r *runner) play(league tournaments.League) (*tournaments.Results, error) {
	bar := newProgress()
	defer bar.clear()
	options := tournaments.Options{
		Jobs:     r.jobs,
		Shard:    r.shard,
		Progress: func(played, total int64) { bar.show("Battles", played, total) },
	}
	if r.db != "" {
		err := r.loader.CheckNotInput(r.db)
		if err == nil {
			options.Store, err = tournaments.OpenStore(r.db)
		}
		if err != nil {
			return nil, err
		}
		defer options.Store.Close()
	}
	ctx, stop := interruptible()
	defer stop()
	return league.Play(ctx, options)
}
