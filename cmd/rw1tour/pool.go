package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/options"
	"github.com/rw1g/rw1/cmd/rw1tour/internal/entries"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
)

// against is the option --against, which divides the arguments in two.
type against struct {
	given  bool
	before int // how many arguments stand before it
}

func (a *against) addFlag(flags *pflag.FlagSet, usage string) {
	flags.BoolFunc("against", usage, func(value string) error {
		if value != "true" {
			return errors.New("write a space, not =, before the entries")
		}
		if !a.given {
			a.given, a.before = true, flags.NArg()
		}
		return nil
	})
}

// split returns the arguments before the option, which are all of them without it, and those after it.
func (a *against) split(args []string) (teams, opponents []string) {
	if !a.given {
		return args, nil
	}
	return args[:a.before], args[a.before:]
}

// findOne returns the team that an argument must name.
func findOne(finder entries.Finder, arg, role string) (*admit.Entry, error) {
	found, err := finder.Find([]string{arg})
	if err != nil {
		return nil, err
	}
	if len(found) != 1 {
		return nil, fmt.Errorf("%s holds %d teams, and %s must be one", arg, len(found), role)
	}
	return found[0], nil
}

// admitEach admits teams that must all play, whatever --skip-invalid says.
func (c *contest) admitEach(finder entries.Finder, teams []*admit.Entry, roles ...string) error {
	if err := c.defines.give(teams, nil, roles...); err != nil {
		return err
	}
	var problems []error
	for _, team := range teams {
		finder.Reader.Admit([]*admit.Entry{team})
		problems = append(problems, team.Problems...)
	}
	return errors.Join(problems...)
}

// enterPool admits the opponents, or the bundled league if none is named. They come in
// order of name, so that the order of the arguments decides nothing.
func (c *contest) enterPool(finder entries.Finder, args []string) ([]*admit.Entry, error) {
	pool, _, err := c.enter(finder, args)
	if err == nil && len(pool) == 0 {
		err = errors.New("no team is left to play against")
	}
	slices.SortFunc(pool, func(a, b *admit.Entry) int { return strings.Compare(a.Team.Name, b.Team.Name) })
	return pool, err
}

// challenge is the options and arguments of a command that takes TEAM --against ENTRY...
type challenge struct {
	contest
	against against

	team *admit.Entry
	pool []*admit.Entry
}

// read admits the team and its opponents.
func (c *challenge) read(args []string) (tournaments.Gauntlet, error) {
	teams, opponents := c.against.split(args)
	if len(teams) != 1 {
		return tournaments.Gauntlet{}, cli.Usagef("name one team, and then any opponents after --against")
	}
	conditions, maps, conditionsErr := c.conditions()
	finder := c.newFinder()
	var teamErr, poolErr error
	c.team, teamErr = findOne(finder, teams[0], "TEAM")
	if teamErr == nil {
		teamErr = c.admitEach(finder, []*admit.Entry{c.team})
	}
	c.pool, poolErr = c.enterPool(finder, opponents)
	if err := errors.Join(conditionsErr, teamErr, poolErr); err != nil {
		return tournaments.Gauntlet{}, err
	}
	c.defines.WarnUnused(c.console.Warn)
	gauntlet := tournaments.Gauntlet{Opponents: teamsOf(c.pool), Conditions: conditions, Maps: maps}
	return gauntlet, gauntlet.Validate(c.team.Team)
}

// side is a team in a command line for rw1duel or rw1view.
type side struct {
	name  string
	entry *admit.Entry
}

// battleArgs returns the arguments with which rw1duel or rw1view plays one of the contest's battles.
func (c *contest) battleArgs(first, second side, onMap int, seed uint64) []string {
	setup := &c.setup
	if len(c.maps) > 0 {
		setup = c.maps.Setup(c.setup, onMap)
	}
	var teams []string
	for _, s := range [...]side{first, second} {
		teams = append(teams, "--team", s.name, entries.DuelArgument(c.disk.Working(), s.entry))
	}
	common := c.loader.Options
	return slices.Concat(teams, setup.Args(), options.CompilerArgs(common), options.TeamArgs(first.name, first.entry.Options, common),
		options.TeamArgs(second.name, second.entry.Options, common), []string{"--seed", fmt.Sprint(seed)})
}
