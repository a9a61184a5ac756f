package duel

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/options"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/vm"
)

// variant is a file, and the teams whose defines it is compiled with.
type variant struct {
	file  load.File
	teams string // joined by a line end, which no command line puts in a name
}

func (d *Duel) compile() ([]arena.Entrant, error) {
	teams, err := d.teamsOfDefines()
	if err != nil {
		return nil, err
	}
	var plain []load.File
	for i, robot := range d.robots {
		if teams[i] == nil && !slices.Contains(plain, robot.file) {
			plain = append(plain, robot.file)
		}
	}
	stop := d.loader.Preload(plain)
	defer stop()

	var entrants []arena.Entrant
	var problems []error
	programs := map[variant]*vm.Program{}
	for i, robot := range d.robots {
		key := variant{robot.file, strings.Join(teams[i], "\n")}
		if _, compiled := programs[key]; !compiled {
			programs[key], err = d.loaderFor(teams[i]).Robot(robot.file)
			problems = append(problems, err)
		}
		entrants = append(entrants, arena.Entrant{Program: programs[key], Team: robot.team, Supplies: robot.supplies})
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	d.defines.WarnUnused(d.loader.Warn)
	return entrants, nil
}

func (d *Duel) loaderFor(teams []string) *load.Loader {
	if own := d.defines.Options(teams); own != nil {
		return &load.Loader{Options: *own, Warn: d.loader.Warn}
	}
	return &d.loader
}

// teamsOfDefines returns, for each robot, the words before a colon in --define that stand for it.
func (d *Duel) teamsOfDefines() ([][]string, error) {
	teams := make([][]string, len(d.robots))
	for _, team := range d.defines.Teams() {
		reached, err := d.robotsOf(team)
		if err != nil {
			return nil, err
		}
		for _, i := range reached {
			teams[i] = append(teams[i], team)
		}
	}
	return teams, nil
}

// robotsOf returns the indexes of the robots that a word stands for. It is a name that --team gives,
// or else that of a list or of a robot's file, as in a tournament, or else an AUTHOR.
func (d *Duel) robotsOf(team string) ([]int, error) {
	var known []string
	for _, groupOf := range [...]func(entrant) group{bySide, byArgument, byInnermostList, d.byAuthor} {
		groups, names := make([]group, len(d.robots)), make([]string, len(d.robots))
		for i, robot := range d.robots {
			groups[i] = groupOf(robot)
			names[i] = groups[i].name
		}
		known = append(known, names...)
		reached := options.Named(team, names)
		apart := func(i int) bool {
			return groups[i].file != groups[reached[0]].file || d.robots[i].team != d.robots[reached[0]].team
		}
		if slices.ContainsFunc(reached, apart) {
			return nil, cli.Usagef("--define names the team %.60s, which could be several; give each a name of its own with --team", team)
		}
		if len(reached) > 0 {
			return reached, nil
		}
	}
	return nil, options.UnknownTeam(team, known)
}

// group is some robots that have a name in common, with the file that gives it, if one does.
type group struct {
	name string
	file load.File
}

func namedAfter(file load.File) group {
	name := path.Base(file.Name)
	return group{strings.TrimSuffix(name, path.Ext(name)), file}
}

func bySide(robot entrant) group { return group{name: robot.team} }

func byArgument(robot entrant) group {
	if len(robot.lists) == 0 {
		return namedAfter(robot.file)
	}
	return namedAfter(robot.lists[len(robot.lists)-1])
}

func byInnermostList(robot entrant) group {
	if len(robot.lists) == 0 {
		return group{}
	}
	return namedAfter(robot.lists[0])
}

// byAuthor has no name for a robot that does not compile without its team's defines.
func (d *Duel) byAuthor(robot entrant) group {
	quiet := load.Loader{Options: d.loader.Options, Batch: d.loader.Batch}
	program, err := quiet.Robot(robot.file)
	if err != nil {
		return group{}
	}
	return group{name: strings.TrimSpace(program.Bytecode().Author)}
}
