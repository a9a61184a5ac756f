// Rw1duel plays one battle of Robot Warfare 1 and says who won.
package main

import (
	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/duel"
	"github.com/rw1g/rw1/cmd/internal/export"
	"github.com/rw1g/rw1/cmd/internal/narrate"
	"github.com/rw1g/rw1/cmd/internal/watch"
)

const usage = `
Usage: rw1duel [OPTION | ROBOT | @LIST]...

Plays one battle of Robot Warfare 1. A ROBOT is a source (.rw1) or compiled (.rw0) file, or
the name of a bundled one; the extension is optional. One side alone fights the sparring robot.
On a terminal with a display it then shows the battle in rw1view.

The original's options, in any order and letter case:
  -gr      robots with the same AUTHOR are one side, and the radio works
  -dm      deathmatch: boxes and reactors come back
  -f2      no picture; other -fN and -sN are accepted and ignored
  -E/M     the robot before it starts with E energy and M missiles
  @LIST    the robots and options in the file LIST, one a line; % and # begin comments`

const examples = `
  rw1duel mine.rw1                                      fight the sparring robot
  rw1duel @robots/list.txt -gr                          five against five
  rw1duel robot1.rw0 -10/10 robot2.rw0 -13/50           set energy and missiles
  rw1duel --team old @old.txt --team new @new.txt -dm   two versions of one team
  rw1duel mine walker --seed 7 --log --trace 1          see why I lost
  rw1duel mine walker --seed 7 --profile=1              see where my ticks went
  rw1duel mine walker --record b.rw1r --html b.html     keep a battle, and share it
  rw1duel --replay b.rw1r --gif b.gif                   check a replay, and animate its end`

func main() { cli.Main("rw1duel", run) }

// program is one run of rw1duel.
type program struct {
	console *cli.Console
	duel    *duel.Duel

	json       bool
	commentary commentary
	bundled    bundledOption
	source     watch.Source
	exports    export.Options

	recorded *replay.Replay // once something has needed it
}

func run(console *cli.Console, args []string) error {
	flags := cli.NewFlags("rw1duel", usage, examples)
	p := program{console: console, duel: duel.New(flags, console)}
	flags.BoolVar(&p.json, "json", false, "print the result as JSON; any log, trace or profile goes to standard error")
	p.commentary.addFlags(flags)
	p.exports.AddMapFlag(flags.FlagSet)
	p.source.AddFlag(flags.FlagSet, "play the replay `FILE` again, with no picture, and check that it is the same battle")
	p.exports.AddFlags(flags.FlagSet)
	p.bundled.addFlags(flags)

	if p.bundled.asked(args) {
		return p.bundled.run(console, &p.duel.Loader, args)
	}
	if err := p.duel.Parse(p.source.Mark(args)); err != nil {
		return err
	}
	if flags.Asked() {
		return flags.Answer(console.Out)
	}
	setup, err := p.setup()
	if err != nil {
		return err
	}
	if err := p.play(setup); err != nil {
		return err
	}
	if p.watched() {
		p.show(setup, args)
	}
	return nil
}

func (p *program) setup() (arena.Setup, error) {
	if err := p.exports.Check(); err != nil {
		return arena.Setup{}, err
	}
	if !p.source.Given() {
		return p.duel.Setup()
	}
	if err := p.source.CheckAlone(p.duel.HasRobots()); err != nil {
		return arena.Setup{}, err
	}
	var err error
	if p.recorded, err = p.source.Read(&p.duel.Loader.Inputs); err != nil {
		return arena.Setup{}, err
	}
	return p.recorded.Setup(), nil
}

func (p *program) play(setup arena.Setup) error {
	battle, err := arena.New(setup)
	if err != nil {
		return err
	}
	if err := p.commentary.check(battle); err != nil {
		return err
	}
	if err := p.export(setup); err != nil {
		return err
	}
	if p.json {
		if err := p.commentary.runAside(battle, p.console.Err); err != nil {
			return err
		}
		return narrate.JSON(p.console.Out, battle)
	}
	p.commentary.run(battle, p.console.Out)
	narrate.Result(p.console.Out, setup, battle)
	return nil
}

func (p *program) export(setup arena.Setup) error {
	if !p.exports.Wanted() {
		return nil
	}
	if err := p.record(setup); err != nil {
		return err
	}
	return p.exports.Write(&p.duel.Loader.Inputs, p.recorded)
}

func (p *program) record(setup arena.Setup) (err error) {
	if p.recorded == nil {
		p.recorded, err = replay.Record(setup)
	}
	return err
}
