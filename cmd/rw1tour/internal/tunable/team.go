// Package tunable is a team's source as a tuning sees it: which constants are to be tuned,
// the team that other values give, and the files with those values written in.
package tunable

import (
	"errors"
	"slices"

	"github.com/rw1g/rw1/lang"
	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/admit"
)

// Team is an admitted team with the sources of its robots.
type Team struct {
	entry  *admit.Entry
	quotas admit.Quotas
	robots []robot // the different ones, without those that came compiled
}

type robot struct {
	file     load.File
	template *lang.Template
	names    map[string]bool // of its settings
}

// Read reads the sources of an admitted team, with the options that it was compiled with.
func Read(loader *load.Loader, entry *admit.Entry, quotas admit.Quotas) (*Team, error) {
	t := &Team{entry: entry, quotas: quotas}
	if entry.Options != nil {
		loader = &load.Loader{Options: *entry.Options, Warn: loader.Warn}
	}
	var problems []error
	players := entry.Players()
	for i, file := range players {
		if slices.Contains(players[:i], file) {
			continue
		}
		template, err := loader.Template(file)
		problems = append(problems, err)
		if template == nil {
			continue
		}
		r := robot{file: file, template: template, names: map[string]bool{}}
		for _, setting := range template.Settings() {
			r.names[setting.Name] = true
		}
		t.robots = append(t.robots, r)
	}
	return t, errors.Join(problems...)
}

// Build returns the team with other values, unless it would not be admitted. It is safe for concurrent use.
func (t *Team) Build(values map[string]int) (tournaments.Team, error) {
	team := tournaments.Team{Name: t.entry.Team.Name, Robots: slices.Clone(t.entry.Team.Robots)}
	for _, r := range t.robots {
		if !r.hasAny(values) {
			continue
		}
		program, err := r.template.Compile(values)
		if err != nil {
			return team, &load.LocatedError{Err: err}
		}
		for i, file := range t.entry.Players() {
			if file == r.file {
				team.Robots[i] = program
			}
		}
	}
	return team, t.quotas.CheckCode(team)
}

func (r robot) hasAny(values map[string]int) bool {
	for name := range values {
		if r.names[name] {
			return true
		}
	}
	return false
}
