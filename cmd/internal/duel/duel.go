// Package duel turns a command line in rw1duel's manner into a battle's setup.
package duel

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/load"
	"github.com/rw1g/rw1/vm"
)

// Duel is a battle as a command line describes it.
type Duel struct {
	Conditions
	Loader    load.Loader
	Seed      uint64 // fresh, unless the command line gives one
	NoPicture bool

	flags  *cli.Flags
	team   string
	robots []entry
}

type entry struct {
	file     load.File
	team     string
	supplies *arena.Supplies
}

// New adds the options of a battle to a program's flags.
func New(flags *cli.Flags, console *cli.Console) *Duel {
	d := &Duel{flags: flags, Seed: uint64(rand.Uint32())}
	d.Loader.Warn = console.Warn
	flags.Words = append(flags.Words, "-gr", "-dm", "-f2")
	flags.Func("seed", "play the battle that seed `N` gives (default: a fresh one)", func(text string) (err error) {
		d.Seed, err = ParseSeed(text)
		return err
	})
	flags.Func("team", "make the robots after it the side `NAME`, whatever their AUTHOR; implies -gr", d.beginTeam)
	d.AddFlags(flags.FlagSet)
	flags.BoolVar(&d.Rules.Groups, load.OptionGroups, false, "the same as -gr")
	flags.BoolVar(&d.Rules.Deathmatch, load.OptionDeathmatch, false, "the same as -dm")
	flags.BoolVar(&d.NoPicture, load.OptionNoPicture, false, "the same as -f2")
	d.Loader.AddFlags(flags.FlagSet)
	return d
}

func (d *Duel) beginTeam(name string) error {
	if strings.TrimSpace(name) == "" {
		return errors.New("a team needs a name")
	}
	d.team, d.Rules.Groups = name, true
	return nil
}

// Parse reads a command line, lists included, and sets the program's flags.
func (d *Duel) Parse(args []string) error {
	// Lists are text too, so their encoding must be known before any is read.
	if name, given := lastValue(args, "--encoding"); given {
		if err := d.set(load.Item{Option: "encoding", Value: name}); err != nil {
			return err
		}
	}
	items, err := d.Loader.Spread(args, d.flags.FlagSet)
	problems := []error{err}
	for _, item := range items {
		switch {
		case item.Robot != nil:
			d.robots = append(d.robots, entry{file: *item.Robot, team: d.team})
		case item.Supplies == nil:
			problems = append(problems, d.set(item))
		case len(d.robots) > 0:
			d.robots[len(d.robots)-1].supplies = item.Supplies
		case err == nil:
			problems = append(problems, item.Misuse(fmt.Errorf("-%d/%d must follow the robot that it is for",
				item.Supplies.Energy, item.Supplies.Missiles)))
		}
	}
	if d.flags.Asked() {
		return nil
	}
	return errors.Join(problems...)
}

func lastValue(args []string, option string) (value string, given bool) {
	for i, arg := range args {
		name, attached, isAttached := strings.Cut(arg, "=")
		if !strings.EqualFold(name, option) {
			continue
		}
		if isAttached {
			value, given = attached, true
		} else if i+1 < len(args) {
			value, given = args[i+1], true
		}
	}
	return value, given
}

func (d *Duel) set(item load.Item) error {
	if item.Option == "map" {
		d.mapOrigin = item.Origin
	}
	err := d.flags.Set(item.Option, item.Value)
	if err == nil {
		return nil
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		err = invalid.Unwrap()
	}
	return item.Misuse(fmt.Errorf("--%s %.60s: %w", item.Option, item.Value, err))
}

// HasRobots reports whether the command line names any robot.
func (d *Duel) HasRobots() bool { return len(d.robots) > 0 }

// Setup reads the map and compiles the robots, afresh at each call. If all the
// robots are one side, the sparring robot joins as their enemy.
func (d *Duel) Setup() (arena.Setup, error) {
	if !d.HasRobots() {
		return arena.Setup{}, cli.Usagef("name at least one robot")
	}
	setup, err := d.Conditions.Setup(&d.Loader)
	setup.Seed = d.Seed
	problems := []error{err}
	programs := map[load.File]*vm.Program{}
	for _, robot := range d.robots {
		program, loaded := programs[robot.file]
		if !loaded {
			program, err = d.Loader.Robot(robot.file)
			programs[robot.file], problems = program, append(problems, err)
		}
		setup.Robots = append(setup.Robots, arena.Entrant{Program: program, Team: robot.team, Supplies: robot.supplies})
	}
	if err := errors.Join(problems...); err != nil {
		return arena.Setup{}, err
	}
	if err := d.addSparring(&setup); err != nil {
		return arena.Setup{}, err
	}
	if setup.Field != nil && len(setup.Field.Starts) < len(setup.Robots) {
		return arena.Setup{}, fmt.Errorf("%s: the map has %s, too few for %s",
			d.Map, cli.Count(len(setup.Field.Starts), "start"), d.describeRobots(&setup))
	}
	return setup, nil
}

func (d *Duel) addSparring(setup *arena.Setup) error {
	if setup.Sides() > 1 {
		return nil
	}
	if len(setup.Robots) == arena.MaxRobots {
		return fmt.Errorf("all the robots are one side, and the sparring robot would pass the limit of %d robots", arena.MaxRobots)
	}
	program, err := d.Loader.Sparring()
	setup.Robots = append(setup.Robots, arena.Entrant{Program: program})
	return err
}

func (d *Duel) describeRobots(setup *arena.Setup) string {
	robots := cli.Count(len(d.robots), "robot")
	if len(setup.Robots) > len(d.robots) {
		return robots + " and the sparring robot"
	}
	return robots
}
