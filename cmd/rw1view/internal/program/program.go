// Package program is all of rw1view but its window, so that it can also run
// where no window can open.
package program

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/duel"
	"github.com/rw1g/rw1/cmd/internal/export"
	"github.com/rw1g/rw1/cmd/internal/watch"
)

const name = "rw1view"

const usage = `
Usage: rw1view REPLAY
       rw1view [OPTION | ROBOT | LIST]...
       rw1view --playground FILE

Shows a recorded battle, or the one that rw1duel would play with the same arguments; those
that print or write files are ignored. With no robots, two bundled teams fight. Click a robot to
debug it, and press H for the keys.

The window recompiles the robots when you save one, also those named beside a replay. Where it
has no window, rw1view opens the battle in the browser.`

const examples = `
  rw1view battle.rw1r                       watch a replay
  rw1view robots/list.txt -gr               five against five
  rw1view mine walker --seed 7 --at 120     debug from tick 120; edit, then save
  rw1view --playground playground.html      an editor and an arena in one web page`

// demonstration is the battle of a command line with no robots.
var demonstration = []string{"@list", "-gr"}

// Playback converts to viewer.Battle, whose package this one must not import.
type Playback struct {
	Replay    *replay.Replay
	Tick      int
	Paused    bool
	Recompile func() (arena.Setup, error)
	Robot     int
	Revised   bool
	Watch     func(ctx context.Context, report func(error))
}

// Window shows a battle, and those that open makes of files dropped on it. It
// reports false if there is no window to be had.
type Window func(first Playback, open func(paths []string) (Playback, error)) (shown bool, err error)

// Completer serves a command line that is --completion or a shell's request.
type Completer func(console *cli.Console, help cli.Help, files cli.Files, args []string) error

// Main runs the program and exits. With a nil window it makes a page instead.
func Main(window Window, completer Completer) {
	cli.Main(name, func(console *cli.Console, args []string) error {
		r := newRequest(console)
		help := cli.Help{Program: name, Usage: usage, Examples: examples, Flags: r.flags}
		complete := func(args ...string) error { return completer(console, help, duel.Files, args) }
		if cli.IsCompletionRequest(args) {
			return complete(args...)
		}
		parseErr := r.duel.Parse(args)
		answered := help.Answer(console.Out, func(shell string) error { return complete("--completion=" + shell) })
		if err := cmp.Or(answered, parseErr); err != nil {
			return err
		}
		if r.playground != "" {
			return r.writePlayground()
		}
		return r.show(window)
	})
}

// request is one command line, or one drop of files on the window.
type request struct {
	console *cli.Console
	flags   *pflag.FlagSet
	duel    *duel.Duel
	exports export.Options
	madeAt  time.Time // before any file was read for it

	playground string
}

func newRequest(console *cli.Console) *request {
	r := &request{console: console, flags: pflag.NewFlagSet(name, pflag.ContinueOnError), madeAt: time.Now()}
	cli.AddCommonFlags(r.flags)
	r.duel = duel.New(r.flags, console, "show the replay `FILE`, or with - the one on standard input")
	r.flags.Func("at", "pause at the end of `TICK`", r.exports.At.Set)
	r.exports.AddDebugFlag(r.flags)
	duel.IgnoreOutputs(r.flags)
	r.flags.Func(playgroundFlag, "write the playground, a web page in which to write and fight robots, to `FILE`", cli.SetPath(&r.playground))
	cli.MarkPath(r.flags, playgroundFlag, cli.Files{Extensions: []string{".html"}})
	return r
}

func (r *request) show(window Window) error {
	if !r.duel.HasReplay() && !r.duel.HasRobots() {
		if err := r.duel.Parse(demonstration); err != nil {
			return err
		}
	}
	playback, err := r.playback()
	if err != nil {
		return err
	}
	if window != nil {
		shown, err := window(playback, func(paths []string) (Playback, error) { return open(r.console, paths) })
		if shown {
			return err
		}
	}
	return r.browse(playback.Replay)
}

func (r *request) playback() (Playback, error) {
	recorded, err := r.record()
	if err != nil {
		return Playback{}, err
	}
	playback := Playback{Replay: recorded, Tick: r.exports.At.Value, Paused: r.exports.At.Given, Robot: r.exports.Debug}
	if r.duel.HasRobots() {
		files := r.sources()
		playback.Recompile, playback.Watch = files.recompile, files.watch
	}
	return playback, r.exports.CheckStart(recorded)
}

func (r *request) sources() *sources {
	return &sources{console: r.console, args: r.duel.Args, readAt: r.madeAt}
}

func (r *request) record() (*replay.Replay, error) {
	if !r.duel.HasReplay() {
		setup, err := r.duel.Setup()
		if err != nil {
			return nil, err
		}
		return replay.Record(setup)
	}
	if !r.duel.HasRobots() {
		if err := r.duel.CheckReplayAlone(); err != nil {
			return nil, err
		}
	}
	return r.duel.ReadReplay()
}

// open makes a battle of dropped files: a replay, or robots and lists. If robots or lists
// give none, the playback has only a Watch, which tells when to try again.
func open(console *cli.Console, paths []string) (Playback, error) {
	var args []string
	for _, path := range paths {
		args = append(args, path)
		if strings.EqualFold(filepath.Ext(path), ".txt") {
			args = append(args, "-gr")
		}
	}
	r := newRequest(console)
	playback, err := r.parseAndPlay(args)
	if err != nil && !r.duel.HasReplay() {
		return Playback{Watch: r.sources().watch}, err
	}
	return playback, err
}

func (r *request) parseAndPlay(args []string) (Playback, error) {
	if err := r.duel.Parse(args); err != nil {
		return Playback{}, err
	}
	return r.playback()
}

func (r *request) browse(recorded *replay.Replay) error {
	r.console.Warn("rw1view cannot open a window here, so it is making a page for the browser.")
	page, err := r.exports.Page(recorded)
	if err != nil {
		return err
	}
	path, err := watch.SavePage(&r.duel.Disk, page)
	if err != nil {
		return err
	}
	fmt.Fprintln(r.console.Out, "The battle is in", cli.Printable(path))
	if err := watch.Browse(path); err != nil {
		r.console.Warn("Open that file in a browser. None could be started: " + err.Error())
	}
	return nil
}
