// Package program is all of rw1view but its window, so that it can also run
// where no window can open.
package program

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/duel"
	"github.com/rw1g/rw1/cmd/internal/export"
	"github.com/rw1g/rw1/cmd/internal/watch"
)

const usage = `
Usage: rw1view REPLAY
       rw1view [OPTION | ROBOT | @LIST]...

Shows a recorded battle, or the one that rw1duel would play with the same arguments; those
that print or write files are ignored. With no robots, two bundled teams fight. Click a robot to
debug it, and press H for the keys.

Robots named beside a replay are what the key R recompiles. Where it has no window, rw1view
opens the battle in the browser.`

const examples = `
  rw1view battle.rw1r                       watch a replay
  rw1view @robots/list.txt -gr              five against five
  rw1view mine walker --seed 7 --at 120     debug from tick 120; edit, then press R`

// demonstration is the battle of a command line with no robots.
var demonstration = []string{"@list", "-gr"}

// Battle converts to viewer.Battle, whose package this one must not import.
type Battle struct {
	Replay    *replay.Replay
	Tick      int
	Paused    bool
	Recompile func() (arena.Setup, error)
}

// Window shows a battle, and those that open makes of files dropped on it. It
// reports false if there is no window to be had.
type Window func(battle Battle, open func(paths []string) (Battle, error)) (shown bool, err error)

// Main runs the program and exits. With a nil window it makes a page instead.
func Main(window Window) {
	cli.Main("rw1view", func(console *cli.Console, args []string) error { return run(console, args, window) })
}

// request is one command line, or one drop of files on the window.
type request struct {
	flags   *cli.Flags
	duel    *duel.Duel
	source  watch.Source
	exports export.Options
}

func parse(console *cli.Console, args []string) (*request, error) {
	r := &request{flags: cli.NewFlags("rw1view", usage, examples)}
	r.duel = duel.New(r.flags, console)
	r.source.AddFlag(r.flags.FlagSet, "show the replay `FILE`, or with - the one on standard input")
	r.flags.Func("at", "pause at the end of `TICK`", r.exports.At.Set)
	r.ignoreOutputs()
	return r, r.duel.Parse(r.source.Mark(args))
}

// ignoreOutputs accepts the options that say what rw1duel prints and writes, so
// that one command line serves both programs.
func (r *request) ignoreOutputs() {
	for _, name := range [...]string{"json", "log", "profile", "strip"} {
		r.flags.String(name, "", "")
		r.flags.Lookup(name).NoOptDefVal, r.flags.Lookup(name).Hidden = "true", true
	}
	for _, name := range [...]string{"trace", "save-map", "record", "html", "png", "gif", "from", "to"} {
		r.flags.String(name, "", "")
		r.flags.Lookup(name).Hidden = true
	}
}

func run(console *cli.Console, args []string, window Window) error {
	r, err := parse(console, args)
	if err != nil {
		return err
	}
	if r.flags.Asked() {
		return r.flags.Answer(console.Out)
	}
	if !r.source.Given() && !r.duel.HasRobots() {
		if err := r.duel.Parse(demonstration); err != nil {
			return err
		}
	}
	battle, err := r.battle()
	if err != nil {
		return err
	}
	if window != nil {
		shown, err := window(battle, func(paths []string) (Battle, error) { return open(console, paths) })
		if shown {
			return err
		}
	}
	return r.browse(console, battle.Replay)
}

func (r *request) battle() (Battle, error) {
	recorded, err := r.record()
	if err != nil {
		return Battle{}, err
	}
	battle := Battle{Replay: recorded, Tick: r.exports.At.Value, Paused: r.exports.At.Given}
	if r.duel.HasRobots() {
		battle.Recompile = r.duel.Setup
	}
	return battle, r.exports.CheckTick(recorded)
}

func (r *request) record() (*replay.Replay, error) {
	if !r.source.Given() {
		setup, err := r.duel.Setup()
		if err != nil {
			return nil, err
		}
		return replay.Record(setup)
	}
	if !r.duel.HasRobots() {
		if err := r.source.CheckAlone(false); err != nil {
			return nil, err
		}
	}
	return r.source.Read(&r.duel.Loader.Inputs)
}

// open makes a battle of dropped files: a replay, or robots and lists.
func open(console *cli.Console, paths []string) (Battle, error) {
	var args []string
	for _, path := range paths {
		if strings.EqualFold(filepath.Ext(path), ".txt") {
			args = append(args, "@"+path, "-gr")
		} else {
			args = append(args, path)
		}
	}
	r, err := parse(console, args)
	if err != nil {
		return Battle{}, err
	}
	return r.battle()
}

func (r *request) browse(console *cli.Console, recorded *replay.Replay) error {
	console.Warn("rw1view cannot open a window here, so it is making a page for the browser.")
	page, err := r.exports.Page(recorded)
	if err != nil {
		return err
	}
	path, err := watch.SavePage(&r.duel.Loader.Inputs, page)
	if err != nil {
		return err
	}
	fmt.Fprintln(console.Out, "The battle is in", cli.Printable(path))
	if err := watch.Browse(path); err != nil {
		console.Warn("Open that file in a browser. None could be started: " + err.Error())
	}
	return nil
}
