package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/cmd/internal/duel"
	"github.com/rw1g/rw1/cmd/internal/entries"
	"github.com/rw1g/rw1/cmd/internal/load"
	"github.com/rw1g/rw1/tournaments"
)

const maxJobs = 1024

// contestSwitches are those of rw1duel that every contest has anyway.
var contestSwitches = []string{"-gr", "-dm", "-f2"}

// contest is the options that run and compare share.
type contest struct {
	console    *cli.Console
	conditions duel.Conditions
	loader     load.Loader

	seed         uint64
	jobs         int
	noDeathmatch bool
	skipInvalid  bool
	given        []string // those of the options that rw1duel has too
}

func (c *contest) addFlags(flags *cli.Flags, console *cli.Console) {
	c.console, c.loader.Warn, c.seed = console, console.Warn, 1
	flags.Func("seed", "play round r, from 0, with seed `S`+r (default 1)", func(text string) (err error) {
		c.seed, err = duel.ParseSeed(text)
		return err
	})
	flags.FuncP("jobs", "j", "play `N` battles at a time (default: one on each core)", setCount(&c.jobs, maxJobs))
	flags.BoolVar(&c.noDeathmatch, "no-dm", false, "play without -dm: boxes and reactors do not come back")
	flags.BoolVar(&c.skipInvalid, "skip-invalid", false, "play on without the teams that have problems")

	shared := pflag.NewFlagSet("rw1duel", pflag.ContinueOnError)
	shared.SortFlags = false
	c.conditions.AddFlags(shared)
	c.loader.AddFlags(shared)
	shared.VisitAll(func(flag *pflag.Flag) { flag.Value = echoed{flag.Value, flag.Name, &c.given} })
	flags.AddFlagSet(shared)
}

// setCount returns the setter of an option that counts from 1 to a limit.
func setCount(count *int, limit int) func(string) error {
	return func(text string) (err error) {
		if *count, err = strconv.Atoi(text); err != nil || *count < 1 || *count > limit {
			return fmt.Errorf("want a whole number within the limit of 1..%d", limit)
		}
		return nil
	}
}

func (c *contest) setup() (arena.Setup, error) {
	setup, err := c.conditions.Setup(&c.loader)
	setup.Seed, setup.Rules.Groups, setup.Rules.Deathmatch = c.seed, true, !c.noDeathmatch
	return setup, err
}

func (c *contest) reader() *entries.Reader { return entries.NewReader(&c.loader, !c.noDeathmatch) }

// admit returns the entries that can play, and the names of those that were
// skipped. Without --skip-invalid, an entry that cannot play is an error.
func (c *contest) admit(found []*entries.Entry) (admitted []*entries.Entry, skipped []string, _ error) {
	var problems []error
	for _, entry := range found {
		if len(entry.Problems) == 0 {
			admitted = append(admitted, entry)
		} else {
			skipped, problems = append(skipped, entry.Name), append(problems, entry.Problems...)
		}
	}
	slices.Sort(skipped)
	switch {
	case len(skipped) == 0:
	case c.skipInvalid:
		c.console.Warn(errors.Join(problems...).Error())
		for _, name := range skipped {
			c.console.Warn("notice: skipped the invalid team " + cli.Printable(name))
		}
	default:
		summary := fmt.Errorf("%d of %s cannot play; --skip-invalid plays on without them", len(skipped), cli.Count(len(found), "team"))
		return nil, nil, errors.Join(append(problems, summary)...)
	}
	return admitted, skipped, nil
}

func teamsOf(found []*entries.Entry) (teams []tournaments.Team) {
	for _, entry := range found {
		teams = append(teams, entry.Team)
	}
	return teams
}

// duelOptions returns the options that make rw1duel play under the same conditions.
func (c *contest) duelOptions() []string {
	if c.noDeathmatch {
		return c.given
	}
	return append([]string{"-dm"}, c.given...)
}

// echoed is an option that notes how it was given.
type echoed struct {
	pflag.Value
	name  string
	given *[]string
}

func (e echoed) Set(value string) error {
	*e.given = append(*e.given, "--"+e.name+"="+value)
	return e.Value.Set(value)
}
