// Package duel is the command line that rw1duel and rw1view share: it turns robots,
// lists and options into a battle's setup, and says what to print and write of it.
package duel

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/files"
	"github.com/rw1g/rw1/cmd/internal/options"
	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/robots/load"
)

// Files are what the command line can name.
var Files = cli.Files{Extensions: []string{".rw1", ".rw0", ".txt", ".rw1r"}, Bundled: true}

// Duel is a battle as a command line describes it.
type Duel struct {
	Disk      files.Disk
	NoPicture bool
	Args      []string // all that Parse has been given

	flags   *pflag.FlagSet
	loader  load.Loader
	defines *options.Defines
	setup   options.Setup
	findMap func(name string) (load.File, error) // as seen from where --map was written
	team    string
	robots  []entrant
	replay  string // the path that --replay gives
}

// entrant is an [arena.Entrant] that is not compiled yet.
type entrant struct {
	file     load.File
	lists    []load.File // that name it, innermost first
	team     string
	supplies *arena.Supplies
}

// New adds the options of a battle to a program, which must then call [Duel.Parse]:
// the order of the words matters, and lists hold more of them, so pflag cannot.
// replayHelp describes --replay.
func New(flags *pflag.FlagSet, console *cli.Console, replayHelp string) *Duel {
	d := &Duel{flags: flags, loader: load.Loader{Warn: console.Warn}}
	d.setup.Seed = uint64(rand.Uint32())
	flags.Func("seed", "play the battle that seed `N` gives (default: a fresh one)", d.setup.SetSeed)
	flags.Func("team", "make the robots after it the side `NAME`, whatever their AUTHOR; implies -gr", d.beginTeam)
	d.setup.AddFlags(flags)
	flags.BoolVar(&d.setup.Rules.Groups, load.OptionGroups, false, "the same as -gr")
	flags.BoolVar(&d.setup.Rules.Deathmatch, load.OptionDeathmatch, false, "the same as -dm")
	flags.BoolVar(&d.NoPicture, load.OptionNoPicture, false, "the same as -f2")
	d.defines = options.AddCompiler(flags, &d.loader.Options)
	flags.Func(replayOption, replayHelp, d.setReplay)
	cli.MarkPath(flags, replayOption, cli.Files{Extensions: []string{".rw1r"}})
	return d
}

func (d *Duel) beginTeam(name string) error {
	if strings.TrimSpace(name) == "" {
		return errors.New("a team needs a name")
	}
	d.team = name
	d.setup.Rules.Groups = true
	return nil
}

// HasRobots reports whether the command line names any robot.
func (d *Duel) HasRobots() bool { return len(d.robots) > 0 }

// Setup reads the map and compiles the robots, afresh at each call. If all the
// robots are one side, the sparring robot joins as their enemy.
func (d *Duel) Setup() (arena.Setup, error) {
	if !d.HasRobots() {
		return arena.Setup{}, cli.Usagef("name at least one robot")
	}
	setup, mapErr := d.setup.WithMap(&d.loader, d.findMap)
	entrants, robotsErr := d.compile()
	if err := errors.Join(mapErr, robotsErr); err != nil {
		return arena.Setup{}, err
	}
	setup.Robots = entrants
	if err := addSparring(&setup); err != nil {
		return arena.Setup{}, err
	}
	if setup.Field != nil && len(setup.Field.Starts) < len(setup.Robots) {
		return arena.Setup{}, fmt.Errorf("%s: the map has %s, too few for %s",
			d.setup.Map, cli.Count(len(setup.Field.Starts), "start"), d.describeRobots(&setup))
	}
	return setup, nil
}

func addSparring(setup *arena.Setup) error {
	if setup.Sides() > 1 {
		return nil
	}
	if len(setup.Robots) == arena.MaxRobots {
		return fmt.Errorf("all the robots are one side, and the sparring robot would pass the limit of %d robots", arena.MaxRobots)
	}
	var withoutOptions load.Loader // since nothing may change the sparring robot
	program, err := withoutOptions.Robot(load.Bundle().File(robots.Sparring))
	setup.Robots = append(setup.Robots, arena.Entrant{Program: program})
	return err
}

func (d *Duel) describeRobots(setup *arena.Setup) string {
	named := cli.Count(len(d.robots), "robot")
	if len(setup.Robots) > len(d.robots) {
		return named + " and the sparring robot"
	}
	return named
}
