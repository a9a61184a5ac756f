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
	"github.com/rw1g/rw1/tournaments"
)

const runUsage = `
Usage: rw1tour run [OPTION | ENTRY]...

Plays a round robin with -gr and -dm. In each round every two teams fight twice on one seed,
swapping places. A win is 3 points and a draw 1.

An ENTRY is a team's list, one robot, or a folder. In a folder each list is a team, and so is
each robot that no list names. For what other people have sent you, use --entrants DIR. With
neither, the bundled league plays.`

const runExamples = `
  rw1tour run teams --rounds 100                        every team in a folder
  rw1tour run mine.txt rival.txt walker --json          two lists and a bundled robot
  rw1tour run teams --rounds 100 --db league.db         keep the battles; again, to resume
  rw1tour run --entrants hand-ins --skip-invalid        a team for each folder, zip or robot
  rw1tour run teams --maps generated,open,maze          every round on three fields
  rw1tour run teams --seed fresh --db a.db --league B   a named league on unknown seeds
  rw1tour run teams --rounds 100 --shard 2/8 --db 2.db  play an eighth, to merge later`

func newRun(console *cli.Console) *cobra.Command {
	r := &runner{rounds: 1}
	command := &cobra.Command{
		Use: "run", Short: "play a round robin and print the standings", Long: runUsage, Example: runExamples,
		RunE: r.run,
	}
	flags := command.Flags()
	addRoundsFlag(flags, &r.rounds)
	r.addEntrantsFlag(command)
	r.addFlags(command, console)
	addDatabaseFlag(command, &r.db, "keep the battles in `FILE`, and play only those that it lacks")
	flags.Func("league", "store the league under the `NAME` by which later commands find it", setLeagueName(&r.leagueName))
	flags.Func("shard", "play only share `I/N` of the battles, with I from 1", r.setShard)
	r.format.AddFlags(flags)
	return command
}

type runner struct {
	contest
	format         output.Format
	rounds         int
	db, leagueName string
	shard          tournaments.Shard
}

func (r *runner) setShard(text string) error {
	const maxShards = 1_000_000
	index, count, _ := strings.Cut(text, "/")
	countErr := cli.SetCount(&r.shard.Count, maxShards)(count)
	indexErr := cli.SetCount(&r.shard.Index, r.shard.Count)(index)
	if countErr != nil || indexErr != nil {
		return fmt.Errorf("want I/N, such as 2/8, with I from 1 to N and N within the limit of %d", maxShards)
	}
	return nil
}

func (r *runner) run(_ *cobra.Command, args []string) error {
	if err := r.checkOptions(); err != nil {
		return err
	}
	league, err := r.league(args)
	if err != nil {
		return err
	}
	results, err := r.play(league)
	if errors.Is(err, context.Canceled) {
		return r.interrupted()
	}
	if err != nil {
		return err
	}
	if err := r.format.WriteResults(r.console.Out, results); err != nil {
		return err
	}
	if r.db != "" && r.format.IsText() {
		r.console.Warn(fmt.Sprintf("Played %d battles; %d were in %s already.", results.Played, results.Battles-results.Played, r.db))
	}
	return nil
}

func (r *runner) checkOptions() error {
	switch {
	case r.freshSeed && r.shard.Count > 1:
		return cli.Usagef("shards must share one seed, and each would draw its own; give them all this fresh one: --seed %d", r.setup.Seed)
	case r.leagueName == tournaments.Provisional:
		return cli.Usagef("the name %s is kept for the live table of 'rw1tour serve'; choose another", r.leagueName)
	case r.leagueName != "" && r.db == "":
		return cli.Usagef("--league needs --db FILE to store the league in")
	}
	return r.format.Check()
}

func (r *runner) interrupted() error {
	if r.db == "" {
		return fmt.Errorf("%w; with --db, a run can be resumed", cli.ErrInterrupted)
	}
	return fmt.Errorf("%w; the battles so far are in %s, and the same command resumes", cli.ErrInterrupted, r.db)
}

func (r *runner) league(args []string) (tournaments.League, error) {
	setup, maps, setupErr := r.conditions()
	admitted, skipped, enterErr := r.enter(r.newFinder(), args)
	league := tournaments.League{
		Teams: teamsOf(admitted), Conditions: setup, Rounds: r.rounds, Maps: maps,
		Name: r.leagueName, FreshSeed: r.freshSeed, Skipped: skipped,
	}
	if err := errors.Join(setupErr, enterErr); err != nil {
		return league, err
	}
	r.defines.WarnUnused(r.console.Warn)
	if len(admitted) < 2 {
		return league, fmt.Errorf("a tournament needs at least two teams, and this one has %d", len(admitted))
	}
	return league, league.Validate()
}

func (r *runner) play(league tournaments.League) (*tournaments.Results, error) {
	bar := progress.New()
	defer bar.Clear()
	options := tournaments.Options{
		Jobs:     r.jobs,
		Shard:    r.shard,
		Progress: func(played, total int64) { bar.Show("Battles", played, total) },
		Slow: func(team tournaments.SlowTeam) {
			bar.Clear()
			r.console.Warn(output.SlowWarning(team))
		},
	}
	if r.db != "" {
		err := r.disk.CheckNotInput(r.db)
		if err == nil {
			options.Store, err = openStore(r.console, r.db)
		}
		if err != nil {
			return nil, err
		}
		defer options.Store.Close()
	}
	if err := r.settleSeed(&league, options.Store); err != nil {
		return nil, err
	}
	ctx, stop := cli.Interruptible()
	defer stop()
	return league.Play(ctx, options)
}

// settleSeed gives a league that was left unfinished the fresh seed that it began with.
func (r *runner) settleSeed(league *tournaments.League, store *tournaments.Store) error {
	if r.freshSeed && store != nil {
		seed, found, err := store.UnfinishedSeed(*league)
		if err != nil {
			return err
		}
		if found {
			league.Conditions.Seed = seed
			r.console.Warn(fmt.Sprintf("Resuming the unfinished league with its fresh seed %d.", seed))
			return nil
		}
	}
	r.announceSeed()
	return nil
}
