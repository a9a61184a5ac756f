// Rw1duel plays one battle of Robot Warfare 1 and says who won.
package main

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/cli/commands"
	"github.com/rw1g/rw1/cmd/internal/duel"
	"github.com/rw1g/rw1/cmd/internal/export"
)

const usage = `
Usage: rw1duel [OPTION | ROBOT | LIST]...

Plays one battle of Robot Warfare 1. A ROBOT is a source (.rw1) or compiled (.rw0) file. A LIST
is a text file (.txt) of robots and options, in which % and # begin comments. Either can be the
name of a bundled one, and the extension is optional. One side alone fights the sparring robot.
On a terminal with a display, the battle is then shown in rw1view.

The original's options, in any order and letter case:
  -gr      robots with the same AUTHOR are one side, and the radio works
  -dm      deathmatch: boxes and reactors come back
  -f2      no picture; other -fN and -sN are accepted and ignored
  -E/M     the robot before it starts with E energy and M missiles
  @LIST    a list, whatever its extension; PowerShell needs this in quotes`

const examples = `
  rw1duel mine.rw1                                      fight the sparring robot
  rw1duel robots/list.txt -gr                           five against five
  rw1duel robot1.rw0 -10/10 robot2.rw0 -13/50           set energy and missiles
  rw1duel --team old old.txt --team new new.txt -dm     two versions of one team
  rw1duel mine walker --seed 7 --log --trace 1          see why I lost
  rw1duel mine walker --seed 7 --profile=1              see where my ticks went
  rw1duel mine walker --record b.rw1r --html b.html     keep a battle, and share it
  rw1duel --replay b.rw1r --gif b.gif                   check a replay, and animate its end`

func main() { commands.Main("rw1duel", newCommand) }

// program is one run of rw1duel.
type program struct {
	console *cli.Console
	duel    *duel.Duel
	outputs duel.Outputs
}

func newCommand(console *cli.Console) *cobra.Command {
	p := &program{console: console}
	command := &cobra.Command{
		Use: "rw1duel", Long: usage, Example: examples, Args: cobra.ArbitraryArgs, DisableFlagParsing: true, RunE: p.run,
	}
	commands.AcceptSwitches(command)
	commands.CompleteArguments(command, duel.Files)
	flags := command.Flags()
	p.duel = duel.New(flags, console, "play the replay `FILE` again, with no picture, and check that it is the same battle")
	p.outputs.AddFlags(flags)
	flags.Bool("bundled", false, "list the built-in robots, teams and maps; with names after it, copy those to the current folder")
	return command
}

func (p *program) run(command *cobra.Command, args []string) error {
	if slices.ContainsFunc(args, isBundledOption) {
		return p.runBundled(command, args)
	}
	if err := p.parse(command, args); err != nil {
		return err
	}
	if err := p.outputs.Exports.Check(); err != nil {
		return err
	}
	recording, err := p.recording()
	if err != nil {
		return err
	}
	if err := p.outputs.Play(p.console, &p.duel.Disk, recording); err != nil {
		return err
	}
	p.show(recording, args)
	return nil
}

// parse answers --help and its fellows whatever else is wrong.
func (p *program) parse(command *cobra.Command, args []string) error {
	err := p.duel.Parse(args)
	return cmp.Or(commands.Answer(command), err)
}

func (p *program) recording() (*export.Recording, error) {
	if !p.duel.HasReplay() {
		setup, err := p.duel.Setup()
		return &export.Recording{Setup: setup}, err
	}
	if err := p.duel.CheckReplayAlone(); err != nil {
		return nil, err
	}
	recorded, err := p.duel.ReadReplay()
	if err != nil {
		return nil, err
	}
	return export.Recorded(recorded), nil
}
