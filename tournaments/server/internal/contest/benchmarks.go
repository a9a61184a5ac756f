package contest

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
)

// SpareBenchmarks returns the names of the bundled teams that could still be entered.
func (s *State) SpareBenchmarks() (names []string) {
	lists, _ := fs.Glob(robots.FS, "teams/*.txt") // the pattern is well formed
	for _, list := range lists {
		if name := strings.TrimSuffix(path.Base(list), ".txt"); s.named(name) == nil {
			names = append(names, name)
		}
	}
	return names
}

// AddBenchmarks enters some of the [State.SpareBenchmarks], by the rules for any team.
func (c *Contest) AddBenchmarks(names []string) error {
	if len(names) == 0 {
		return refuse(Invalid, "Choose at least one bundled team.")
	}
	rules, spare := c.config.Intake, c.State().SpareBenchmarks()
	reader := admit.Reader{Loader: &load.Loader{Options: rules.Loader.Options}, Deathmatch: rules.Deathmatch, Only199: rules.Only199}
	var entries []*admit.Entry
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if !slices.Contains(spare, name) {
			return refuse(Conflict, "%.60q is not a bundled team, or its name is taken.", name)
		}
		entries = append(entries, reader.List(load.Bundle().File("teams/"+name+".txt")))
	}
	admitted, refused := reader.Admit(entries)
	if len(refused) > 0 {
		return refuse(Invalid, "The team %s cannot play here: %v.", refused[0].Team.Name, errors.Join(refused[0].Problems...))
	}
	var teams []tournaments.Team
	for _, entry := range admitted {
		teams = append(teams, entry.Team)
	}
	return c.organise("entered benchmarks", func(d *draft) error { return c.putBenchmarks(d, teams) }, slog.Any("names", names))
}

// putConfiguredBenchmarks passes over a team whose name or place an entrant has taken since
// it was removed, so that no entrant can keep the server from starting.
func (c *Contest) putConfiguredBenchmarks(d *draft) error {
	for _, team := range c.config.League.Teams {
		err := c.putBenchmarks(d, []tournaments.Team{team})
		if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.Reason != Invalid {
			c.config.Log.Warn("left out a benchmark", "name", team.Name, "cause", refusal.Message)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// putBenchmarks enters teams, each in the place of any benchmark of its name.
func (c *Contest) putBenchmarks(d *draft, teams []tournaments.Team) error {
	for _, team := range teams {
		if err := checkRoom(c.config.League, team); err != nil {
			return refuse(Invalid, "The team %s cannot play here: %v.", team.Name, err)
		}
		if err := d.putBenchmark(team, c.config.MaxEntrants); err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) putBenchmark(team tournaments.Team, mostEntrants int) error {
	name, err := cleanName(team.Name)
	if err != nil {
		return fmt.Errorf("cannot enter %q: %w", team.Name, err)
	}
	e := d.named(name)
	switch {
	case e == nil || !e.IsBenchmark():
		e, err = d.add(name, mostEntrants)
	case e.hasRobots(team.Robots):
		return nil
	default:
		e, err = d.edit(e.ID)
	}
	if err != nil {
		return fmt.Errorf("cannot enter %s as a benchmark: %w", name, err)
	}
	d.setTeam(e, team.Robots)
	return nil
}
