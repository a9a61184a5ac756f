package main

import (
	"os"
	"strconv"

	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/export"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/narrate"
	"github.com/rw1g/rw1/cmd/internal/watch"
	"github.com/rw1g/rw1/tournaments"
)

var replayCommand = command{
	name:    "replay",
	summary: "play a stored battle again",
	usage: `
Usage: rw1tour replay --db FILE ID [OPTION]...

Plays a battle again from the programs in the database, checks that it ends as stored, and
prints the result as rw1duel does. It can also show the battle, or save it. 'rw1tour battles'
lists the IDs.`,
	examples: `
  rw1tour replay --db league.db 3fa9c2d1e07b-17
  rw1tour replay --db league.db 3fa9c2d1e07b-17 --show
  rw1tour replay --db league.db 3fa9c2d1e07b-17 --record loss.rw1r --strip`,
	prepare: func(flags *cli.Flags, console *cli.Console) action {
		r := &replayer{console: console}
		addDatabaseFlag(flags, &r.db, readsDatabase)
		flags.BoolVar(&r.json, "json", false, "print the result as JSON")
		flags.BoolVar(&r.show, "show", false, "show the battle in rw1view")
		r.exports.AddFlags(flags.FlagSet)
		return r.run
	},
}

type replayer struct {
	console    *cli.Console
	db         string
	json, show bool
	exports    export.Options
}

func (r *replayer) run(args []string) error {
	if len(args) != 1 {
		return cli.Usagef("name one battle, by an ID that 'rw1tour battles' lists")
	}
	if err := r.exports.Check(); err != nil {
		return err
	}
	stored, err := r.find(args[0])
	if err != nil {
		return err
	}
	battle, err := stored.Replay()
	if err != nil {
		return err
	}
	recorded, err := r.save(stored)
	if err != nil {
		return err
	}
	if r.json {
		err = narrate.JSON(r.console.Out, battle)
	} else {
		narrate.Result(r.console.Out, stored.Setup(), battle)
	}
	if err != nil || !r.show {
		return err
	}
	r.console.Out.Flush()
	if at := r.exports.At; at.Given {
		return watch.Show(recorded, []string{"--at", strconv.Itoa(at.Value)})
	}
	return watch.Show(recorded, nil)
}

// save records the battle, and writes the files that were asked for.
func (r *replayer) save(stored tournaments.Battle) (*replay.Replay, error) {
	recorded, err := replay.Record(stored.Setup())
	if err != nil {
		return nil, err
	}
	var inputs files.Inputs
	if database, err := os.Open(r.db); err == nil {
		defer database.Close()
		inputs.Note(database)
	}
	return recorded, r.exports.Write(&inputs, recorded)
}

func (r *replayer) find(id string) (tournaments.Battle, error) {
	store, err := readStore(r.db)
	if err != nil {
		return tournaments.Battle{}, err
	}
	defer store.Close()
	return store.Battle(id)
}
