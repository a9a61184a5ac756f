// Package export saves a battle as a replay, a picture, an animation, a page or a map.
package export

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/replay"
	"github.com/rw1g/rw1/arena/scene"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/page"
	"github.com/rw1g/rw1/cmd/internal/page/playback"
)

// usualGIFTicks is how much of a battle a GIF shows unless it is told.
const usualGIFTicks = 150

// Tick is the value of an option that names a tick.
type Tick struct {
	Value int
	Given bool
}

// Set reads the option's value.
func (t *Tick) Set(text string) error {
	tick, err := strconv.Atoi(text)
	if err != nil || tick < 0 {
		return errors.New("want a tick, from 0")
	}
	*t = Tick{Value: tick, Given: true}
	return nil
}

func (t Tick) or(usual int) int {
	if t.Given {
		return t.Value
	}
	return usual
}

// Options are the files that a command line asks for.
type Options struct {
	At    Tick
	Debug int // the robot on which the debugger opens, or 0

	record, png, gif, html, startingMap string
	from, to                            Tick
	strip                               bool
}

// AddFlags adds --record, --png, --gif, --html and the options that adjust them.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	addFile := func(name, extension string, path *string, usage string) {
		flags.Func(name, usage, cli.SetPath(path))
		cli.MarkPath(flags, name, cli.Files{Extensions: []string{extension}})
	}
	addFile("record", ".rw1r", &o.record, "write the battle to the replay `FILE`, such as battle.rw1r")
	addFile("html", ".html", &o.html, "write a web page that plays the battle to `FILE`")
	flags.BoolVar(&o.strip, "strip", false, "leave the robots' source out of the replay and the page")
	addFile("png", ".png", &o.png, "write a picture of the battle's end to `FILE`")
	flags.Func("at", "take the picture, or pause the page or the viewer, at the end of `TICK`", o.At.Set)
	o.AddDebugFlag(flags)
	addFile("gif", ".gif", &o.gif, fmt.Sprintf("write an animation of the last %d ticks to `FILE`", usualGIFTicks))
	flags.Func("from", "begin the animation at `TICK`", o.from.Set)
	flags.Func("to", "end the animation at `TICK`", o.to.Set)
}

// AddDebugFlag adds --debug alone.
func (o *Options) AddDebugFlag(flags *pflag.FlagSet) {
	flags.Func("debug", "open the debugger of the page or the viewer on robot `N`", cli.SetCount(&o.Debug, arena.MaxRobots))
}

// AddMapFlag adds --save-map.
func (o *Options) AddMapFlag(flags *pflag.FlagSet) {
	flags.StringVar(&o.startingMap, "save-map", "", "write the battle's starting field to the map `FILE`")
	cli.MarkPath(flags, "save-map", cli.Files{Extensions: []string{".map"}})
}

// output is a file that is asked for, with the function that makes it.
type output struct {
	files.Output
	produce func(*Recording) ([]byte, error)
}

func (o *Options) outputs() []output {
	all := []output{
		{files.Output{Path: o.record, Kind: files.Replay}, o.fromReplay((*replay.Replay).Encode)},
		{files.Output{Path: o.png, Kind: files.PNG}, o.fromReplay(o.picture)},
		{files.Output{Path: o.gif, Kind: files.GIF}, o.fromReplay(o.animation)},
		{files.Output{Path: o.html, Kind: files.Page}, o.fromReplay(o.Page)},
		{files.Output{Path: o.startingMap, Kind: files.Map}, startingMap},
	}
	return slices.DeleteFunc(all, func(out output) bool { return out.Path == "" })
}

// Wanted reports whether any file is asked for.
func (o *Options) Wanted() bool { return len(o.outputs()) > 0 }

// Check reports options that make no sense together.
func (o *Options) Check() error {
	switch {
	case o.strip && o.record == "" && o.html == "":
		return cli.Usagef("--strip needs --record or --html")
	case (o.from.Given || o.to.Given) && o.gif == "":
		return cli.Usagef("--from and --to need --gif")
	case o.from.Given && o.to.Given && o.from.Value > o.to.Value:
		return cli.Usagef("--from %d comes after --to %d", o.from.Value, o.to.Value)
	}
	outputs := o.outputs()
	for i, out := range outputs {
		for _, earlier := range outputs[:i] {
			if files.SameDestination(out.Path, earlier.Path) {
				return cli.Usagef("%s is named for two outputs", out.Path)
			}
		}
	}
	return nil
}

// CheckStart reports an --at that the battle does not reach, and a --debug of a robot that it lacks.
func (o *Options) CheckStart(recorded *replay.Replay) error {
	if o.At.Value > recorded.Ticks() {
		return fmt.Errorf("--at %d: the battle ends at tick %d", o.At.Value, recorded.Ticks())
	}
	if robots := len(recorded.Setup().Robots); o.Debug > robots {
		return fmt.Errorf("--debug %d: the robots are 1..%d", o.Debug, robots)
	}
	return nil
}

// WarnUnshown is for a battle that no viewer shows. It warns of an --at or a
// --debug that no file uses either.
func (o *Options) WarnUnshown(warn func(message string)) {
	if o.At.Given && o.html == "" && o.png == "" {
		warn("warning: --at has no effect, because the battle is not shown and there is no --html or --png")
	}
	if o.Debug != 0 && o.html == "" {
		warn("warning: --debug has no effect, because the battle is not shown and there is no --html")
	}
}

// Write makes every file before it writes any.
func (o *Options) Write(disk *files.Disk, recording *Recording) error {
	var made []files.Output
	for _, out := range o.outputs() {
		// A page or an animation takes a while, and should not be made only to be refused.
		err := disk.Check(out.Output)
		if err != nil {
			return err
		}
		out.Data, err = out.produce(recording)
		if err != nil {
			return fmt.Errorf("cannot make %s: %w", out.Path, err)
		}
		made = append(made, out.Output)
	}
	return disk.Write(made...)
}

// fromReplay gives a function the battle's replay, stripped if that was asked for.
func (o *Options) fromReplay(produce func(*replay.Replay) ([]byte, error)) func(*Recording) ([]byte, error) {
	return func(recording *Recording) ([]byte, error) {
		recorded, err := recording.Replay()
		if err != nil {
			return nil, err
		}
		if err := o.CheckStart(recorded); err != nil {
			return nil, err
		}
		if o.strip {
			recorded = recorded.Strip()
		}
		return produce(recorded)
	}
}

func startingMap(recording *Recording) ([]byte, error) {
	field, err := recording.Setup.StartingField()
	if err != nil {
		return nil, err
	}
	return []byte(field.Map()), nil
}

func (o *Options) picture(recorded *replay.Replay) ([]byte, error) {
	var file bytes.Buffer
	err := scene.WritePNG(&file, recorded, o.At.or(recorded.Ticks()))
	return file.Bytes(), err
}

// animation lets --to pass the end, since few know beforehand when that comes.
func (o *Options) animation(recorded *replay.Replay) ([]byte, error) {
	to := recorded.Ticks()
	if o.from.Given {
		to = min(o.from.Value, to) + usualGIFTicks
	}
	to = min(o.to.or(to), recorded.Ticks())
	var file bytes.Buffer
	err := scene.WriteGIF(&file, recorded, o.from.or(max(to-usualGIFTicks, 0)), to)
	return file.Bytes(), err
}

// Page returns the web page that --html writes.
func (o *Options) Page(recorded *replay.Replay) ([]byte, error) {
	file, err := recorded.Encode()
	if err != nil {
		return nil, err
	}
	return page.Make(&playback.Request{Replay: file, Tick: o.At.Value, Paused: o.At.Given, Robot: o.Debug})
}
