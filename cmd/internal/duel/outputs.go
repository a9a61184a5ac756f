package duel

import (
	"bufio"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/export"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/narrate"
)

// Outputs are the options that say what rw1duel prints and writes of a battle.
type Outputs struct {
	JSON    bool
	Exports export.Options

	commentary commentary
}

// AddFlags adds the options.
func (o *Outputs) AddFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&o.JSON, "json", false, "print the result as JSON; any log, trace or profile goes to standard error")
	o.commentary.addFlags(flags)
	o.Exports.AddMapFlag(flags)
	o.Exports.AddFlags(flags)
}

// IgnoreOutputs has a program accept those of the options that it lacks, and do
// nothing with them, so that it can be given any command line of rw1duel.
func IgnoreOutputs(flags *pflag.FlagSet) {
	ignored := pflag.NewFlagSet("rw1duel", pflag.ContinueOnError)
	new(Outputs).AddFlags(ignored)
	ignored.VisitAll(func(flag *pflag.Flag) { flag.Hidden = true })
	flags.AddFlagSet(ignored)
}

// Play writes the files that were asked for, and then plays the battle and prints it.
func (o *Outputs) Play(console *cli.Console, disk *files.Disk, recording *export.Recording) error {
	battle, err := arena.New(recording.Setup)
	if err != nil {
		return err
	}
	if err := o.commentary.check(battle); err != nil {
		return err
	}
	if err := o.Exports.Write(disk, recording); err != nil {
		return err
	}
	if !o.JSON {
		o.commentary.run(battle, console.Out)
		narrate.Result(console.Out, recording.Setup, battle)
		return nil
	}
	aside := bufio.NewWriter(console.Err)
	o.commentary.run(battle, aside)
	if err := aside.Flush(); err != nil {
		return err
	}
	return narrate.JSON(console.Out, battle)
}
