package duel

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/arena"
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

// teamsOfDefines returns, for each robot, the words before a colon in --define that stand for
// it. Such a word is a name that --team gives, or else that of a list or of a robot's file, as in a
// tournament, or else an AUTHOR.
func (d *Duel) teamsOfDefines() ([][]string, error) {
	teams := make([][]string, len(d.robots))
	for _, team := range d.defines.Teams() {
		var known []string
		var reached []int
		for _, nameOf := range [...]func(entrant) string{sideName, entryName, d.authorOf} {
			names := make([]string, len(d.robots))
			for i, robot := range d.robots {
				names[i] = nameOf(robot)
			}
			known, reached = append(known, names...), options.Named(team, names)
			if len(reached) > 0 {
				break
			}
		}
		if len(reached) == 0 {
			return nil, options.UnknownTeam(team, known)
		}
		for _, i := range reached {
			teams[i] = append(teams[i], team)
		}
	}
	return teams, nil
}

func sideName(robot entrant) string { return robot.team }

func entryName(robot entrant) string {
	name := path.Base(robot.entry.Name)
	return strings.TrimSuffix(name, path.Ext(name))
}

// authorOf is empty for a robot that does not compile without its team's defines.
func (d *Duel) authorOf(robot entrant) string {
	quiet := load.Loader{Options: d.loader.Options, Batch: d.loader.Batch}
	program, err := quiet.Robot(robot.file)
	if err != nil {
		return ""
	}
	return strings.TrimSpace(program.Bytecode().Author)
}
