package main

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/duel"
	"github.com/rw1g/rw1/cmd/internal/export"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/watch"
	"github.com/rw1g/rw1/tournaments"
)

const replayUsage = `
Usage: rw1tour replay --db FILE ID [OPTION]...

Plays a battle again from the programs in the database, checks that it ends as stored, and
prints the result, and any log, trace or profile, as rw1duel does. It can also show the battle,
or save it. 'rw1tour battles' lists the IDs.`

const replayExamples = `
  rw1tour replay --db league.db 3fa9c2d1e07b-17
  rw1tour replay --db league.db 3fa9c2d1e07b-17 --show
  rw1tour replay --db league.db 3fa9c2d1e07b-17 --log --trace 1
  rw1tour replay --db league.db 3fa9c2d1e07b-17 --record loss.rw1r --strip`

func newReplay(console *cli.Console) *cobra.Command {
	r := &replayer{console: console}
	command := &cobra.Command{
		Use: "replay", Short: "play a stored battle again", Long: replayUsage, Example: replayExamples,
		RunE: r.run,
	}
	addDatabaseFlag(command, &r.db, readsDatabase)
	command.Flags().BoolVar(&r.show, "show", false, "show the battle in rw1view")
	r.outputs.AddFlags(command.Flags())
	return command
}

type replayer struct {
	console *cli.Console
	db      string
	show    bool
	outputs duel.Outputs
}

func (r *replayer) run(_ *cobra.Command, args []string) error {
	if len(args) != 1 {
		return cli.Usagef("name one battle, by an ID that 'rw1tour battles' lists")
	}
	if err := r.outputs.Exports.Check(); err != nil {
		return err
	}
	stored, err := r.find(args[0])
	if err != nil {
		return err
	}
	if _, err := stored.Replay(); err != nil {
		return err
	}
	recording := &export.Recording{Setup: stored.Setup()}
	if err := r.outputs.Play(r.console, new(files.Disk), recording); err != nil {
		return err
	}
	if !r.show {
		r.outputs.Exports.WarnUnshown(r.console.Warn)
		return nil
	}
	return r.showBattle(recording)
}

func (r *replayer) showBattle(recording *export.Recording) error {
	recorded, err := recording.Replay()
	if err != nil {
		return err
	}
	if err := r.outputs.Exports.CheckStart(recorded); err != nil {
		return err
	}
	r.console.Out.Flush()
	var args []string
	if at := r.outputs.Exports.At; at.Given {
		args = append(args, "--at", strconv.Itoa(at.Value))
	}
	if robot := r.outputs.Exports.Debug; robot != 0 {
		args = append(args, "--debug", strconv.Itoa(robot))
	}
	return watch.Show(recorded, args)
}

func (r *replayer) find(id string) (tournaments.Battle, error) {
	store, err := readStore(r.db)
	if err != nil {
		return tournaments.Battle{}, err
	}
	defer store.Close()
	return store.Battle(id)
}
